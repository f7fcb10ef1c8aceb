package graph

// A UnionFind divides vertices into disjoint sets, each of which is a tree that is known by its root. The entry of a
// vertex is its parent, or for a root, minus the size of its set. So a vertex that is alone has the entry -1.
type UnionFind []int32

// Find returns the root of the set that holds v.
func (f UnionFind) Find(v int32) int32 {
	root := v
	for f[root] >= 0 {
		root = f[root]
	}
	if v != root {
		f[v] = root
	}
	return root
}

// Union joins the sets of two different roots, and returns the root that remains, which is that of the larger.
func (f UnionFind) Union(a, b int32) int32 {
	if f[a] > f[b] {
		a, b = b, a
	}
	f[a] += f[b]
	f[b] = a
	return a
}

// Size returns the number of vertices in the set of a root.
func (f UnionFind) Size(root int32) int { return int(-f[root]) }

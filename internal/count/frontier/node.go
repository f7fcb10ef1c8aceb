package frontier

// A node is a state of a diagram.
type node struct {
	pattern uint64
	rank    uint64
}

// goldenRatio is 2^64 over the golden ratio. Multiplying by it spreads a number over the high bits (Fibonacci hashing).
const goldenRatio = 0x9e3779b97f4a7c15

func (n node) hash() uint64 {
	h := (n.pattern + n.rank*0xbf58476d1ce4e5b9) * goldenRatio
	return (h ^ h>>32) * 0x94d049bb133111eb
}

// A nodeIndex numbers nodes as they come. It is a hash table with open addressing.
// With a map, a random closed tour of 6x8 takes three times as long.
type nodeIndex struct {
	nodes []node
	sum   uint64  // of their hashes, which does not depend on their order
	slots []int32 // 0, or a node's number plus 1; at most half are taken
}

// reset empties the index, and makes room for about so many nodes.
func (x *nodeIndex) reset(expected int) {
	x.nodes = x.nodes[:0]
	x.sum = 0
	x.resize(4*expected + 16)
}

func (x *nodeIndex) resize(slots int) {
	x.slots = append(x.slots[:0], make([]int32, slots)...)
	for i, n := range x.nodes {
		*x.find(n) = int32(i + 1)
	}
}

// find returns the slot of a node, or the free one where it belongs.
func (x *nodeIndex) find(n node) *int32 {
	i := int(n.hash() >> 32 * uint64(len(x.slots)) >> 32)
	for x.slots[i] != 0 && x.nodes[x.slots[i]-1] != n {
		i++
		if i == len(x.slots) {
			i = 0
		}
	}
	return &x.slots[i]
}

// add returns the number of a node, which may be new.
func (x *nodeIndex) add(n node) int32 {
	slot := x.find(n)
	if *slot != 0 {
		return *slot - 1
	}
	x.nodes = append(x.nodes, n)
	x.sum += n.hash()
	*slot = int32(len(x.nodes))
	if 2*len(x.nodes) > len(x.slots) {
		x.resize(2 * len(x.slots))
	}
	return int32(len(x.nodes) - 1)
}

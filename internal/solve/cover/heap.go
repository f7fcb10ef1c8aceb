package cover

// A minHeap is a binary heap of keys. Unlike container/heap, it does not box them.
type minHeap []int64

func (h *minHeap) push(key int64) {
	keys := append(*h, key)
	i := len(keys) - 1
	for ; i > 0 && keys[(i-1)/2] > key; i = (i - 1) / 2 {
		keys[i] = keys[(i-1)/2]
	}
	keys[i] = key
	*h = keys
}

func (h *minHeap) pop() int64 {
	keys := *h
	n := len(*h) - 1
	least := keys[0]
	last := keys[n]
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		if keys[child+1] < keys[child] {
			child++
		}
		if keys[child] >= last {
			break
		}
		keys[i] = keys[child]
		i = child
	}
	keys[i] = last
	*h = keys[:n]
	return least
}

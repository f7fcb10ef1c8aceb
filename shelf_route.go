package knightstour

import "slices"

// A shelvedRoute is a page as one legend reads it.
type shelvedRoute struct {
	*legend
	page []byte
}

func (r *shelvedRoute) board() *Board { return &r.on }

func (l *legend) square(step byte) Square { return Square{l.rows[step], l.cols[step]} }

func (r *shelvedRoute) at(i int) Square { return r.square(r.page[i]) }

// read is most of the cost of a listed tour, and so is unrolled.
func (r *shelvedRoute) read(dst []Square, from int, backwards bool) {
	if backwards {
		from = len(r.page) - from - len(dst)
	}
	l, steps := r.legend, r.page[from:]
	for ; len(dst) >= 16 && len(steps) > 16; dst, steps = dst[16:], steps[16:] {
		dst[0] = l.square(steps[0])
		dst[1] = l.square(steps[1])
		dst[2] = l.square(steps[2])
		dst[3] = l.square(steps[3])
		dst[4] = l.square(steps[4])
		dst[5] = l.square(steps[5])
		dst[6] = l.square(steps[6])
		dst[7] = l.square(steps[7])
		dst[8] = l.square(steps[8])
		dst[9] = l.square(steps[9])
		dst[10] = l.square(steps[10])
		dst[11] = l.square(steps[11])
		dst[12] = l.square(steps[12])
		dst[13] = l.square(steps[13])
		dst[14] = l.square(steps[14])
		dst[15] = l.square(steps[15])
	}
	for i, step := range steps[:len(dst)] {
		dst[i] = l.square(step)
	}
}

func (r *shelvedRoute) index(s Square, from int) int {
	return slices.IndexFunc(r.page[from:], func(step byte) bool { return r.square(step) == s })
}

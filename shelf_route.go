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
		r.readBackwards(dst, r.page[:from+len(dst)])
		return
	}
	l, s := r.legend, r.page[from:]
	for ; len(dst) >= 16 && len(s) > 16; dst, s = dst[16:], s[16:] {
		dst[0], dst[1], dst[2], dst[3] = l.square(s[0]), l.square(s[1]), l.square(s[2]), l.square(s[3])
		dst[4], dst[5], dst[6], dst[7] = l.square(s[4]), l.square(s[5]), l.square(s[6]), l.square(s[7])
		dst[8], dst[9], dst[10], dst[11] = l.square(s[8]), l.square(s[9]), l.square(s[10]), l.square(s[11])
		dst[12], dst[13], dst[14], dst[15] = l.square(s[12]), l.square(s[13]), l.square(s[14]), l.square(s[15])
	}
	for i, step := range s[:len(dst)] {
		dst[i] = l.square(step)
	}
}

func (l *legend) readBackwards(dst []Square, steps []byte) {
	for ; len(dst) >= 16 && len(steps) >= 16; dst, steps = dst[16:], steps[:len(steps)-16] {
		s := (*[16]byte)(steps[len(steps)-16:])
		dst[0], dst[1], dst[2], dst[3] = l.square(s[15]), l.square(s[14]), l.square(s[13]), l.square(s[12])
		dst[4], dst[5], dst[6], dst[7] = l.square(s[11]), l.square(s[10]), l.square(s[9]), l.square(s[8])
		dst[8], dst[9], dst[10], dst[11] = l.square(s[7]), l.square(s[6]), l.square(s[5]), l.square(s[4])
		dst[12], dst[13], dst[14], dst[15] = l.square(s[3]), l.square(s[2]), l.square(s[1]), l.square(s[0])
	}
	for i := range dst {
		dst[i] = l.square(steps[len(steps)-1-i])
	}
}

func (r *shelvedRoute) index(s Square, from int) int {
	return slices.IndexFunc(r.page[from:], func(step byte) bool { return r.square(step) == s })
}

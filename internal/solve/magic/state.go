package magic

import "encoding/binary"

// A state is a point of the search. It is small, so that a step copies it and has nothing to undo.
type state struct {
	free  set // vertices with no index
	open  set // vertices that lack an edge: the free ones, and those beside an index with no vertex
	given set // indexes that have a vertex; search.at says which

	// Every index below low and above high is given, and those two are not. They cross when the answer is whole.
	low, high int

	// For each line: what its free vertices must still add up to, and two deadlines that follow from that.
	// Its least free index is at most due[0], and its greatest at least last - due[1].
	left [MaxLines]int16
	due  [2][MaxLines]uint8
}

// never is the deadline of a line with no free vertex.
const never = MaxVertices - 1

// place gives v an index, and follows up all that is then forced. It reports whether an answer is still possible.
func (s *search) place(st *state, v, index int) bool {
	if st.given.has(index) {
		return int(s.at[index]) == v
	}
	if !st.free.and(s.allowed[index]).has(v) || !s.joinUp(st, v, index) {
		return false
	}
	st.free = st.free.without(only[v])
	st.given = st.given.or(only[index])
	s.at[index] = uint8(v)
	for _, l := range s.linesOf[v] {
		st.left[l] -= int16(index)
	}
	if s.twin != nil && !s.place(st, int(s.image[v]), int(s.twin[index])) {
		return false
	}
	for _, l := range s.linesOf[v] {
		if !s.bound(st, int(l)) {
			return false
		}
	}
	return true
}

// joinUp reports whether v, at an index, is within reach of the given indexes on each
// side. It closes the vertices that this gives both their edges.
func (s *search) joinUp(st *state, v, index int) bool {
	joined := 0
	if before := st.given.and(below[index]); !before.empty() {
		i := before.last()
		if int(s.distance[v][s.at[i]]) > index-i {
			return false
		}
		if i == index-1 {
			joined++
			if i == 0 || st.given.has(i-1) {
				st.open = st.open.without(only[s.at[i]])
			}
		}
	}
	if after := st.given.without(below[index]); !after.empty() {
		i := after.first()
		if int(s.distance[v][s.at[i]]) > i-index {
			return false
		}
		if i == index+1 {
			joined++
			if i == s.last || st.given.has(i+1) {
				st.open = st.open.without(only[s.at[i]])
			}
		}
	}
	if joined == 2 || joined == 1 && (index == 0 || index == s.last) {
		st.open = st.open.without(only[v])
	}
	return true
}

// bound works out a line's deadlines, or places its last free vertex.
//
// If r free vertices must add up to a total, the least is at most (total - lead) / r. The lead is the least
// by which the others can pass it together: 1 + 2 + ... if they may be next to each other in the answer, and
// 2 + 4 + ... if not, plus the number of the rarer colour, since a gap between colours is odd.
func (s *search) bound(st *state, l int) bool {
	line := &s.lines[l]
	free := line.vertices.and(st.free)
	left := int(st.left[l])
	r := free.len()
	if r <= 1 {
		st.due[0][l], st.due[1][l] = never, never
		if r == 0 {
			return left == 0
		}
		return uint(left) <= uint(s.last) && s.place(st, free.first(), left)
	}
	lead := r * (r - 1) / 2
	if line.apart {
		ones := free.and(s.ones).len()
		lead = 2*lead + min(ones, r-ones)
	}
	fromLow, fromHigh := left-lead, r*s.last-left-lead
	if fromLow < r*st.low || fromHigh < r*(s.last-st.high) {
		return false
	}
	st.due[0][l], st.due[1][l] = uint8(uint32(fromLow)/uint32(r)), uint8(uint32(fromHigh)/uint32(r))
	return true
}

// advance moves low and high past the indexes that are given.
func (s *search) advance(st *state) {
	if missing := below[s.last+1].without(st.given); missing.empty() {
		st.low, st.high = 1, 0
	} else {
		st.low, st.high = missing.first(), missing.last()
	}
}

// options returns the vertices that may have the next index from one side: low for 0, and high for 1.
func (s *search) options(st *state, side int) set {
	index := st.low
	behind := st.low - 1
	steps := st.low
	if side == 1 {
		index = st.high
		behind = st.high + 1
		steps = s.last - st.high
	}
	options := st.free.and(s.allowed[index])
	if steps > 0 {
		head := s.at[behind]
		next := s.usable[head].and(st.free)
		options = options.and(next)
		if required := s.required[head].and(st.free); !required.empty() && (steps > 1 || !s.task.Cycle) {
			options = options.and(required)
		}
		// The head is about to close. A neighbour that has only one other way must come next, unless it can be an end.
		for next = next.without(s.endsLeft(st)); !next.empty(); next = next.rest() {
			if u := next.first(); s.usable[u].and(st.open).len() <= 2 {
				options = options.and(only[u])
			}
		}
	}

	// Eight deadlines at a time: a byte keeps its top bit unless it is less than what is taken from it.
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	for from := 0; from < len(s.lines); from += 8 {
		due := binary.LittleEndian.Uint64(st.due[side][from:]) | tops
		if (due-ones*uint64(steps+1))&tops == tops {
			continue
		}
		for l := from; l < min(from+8, len(s.lines)); l++ {
			if due := int(st.due[side][l]); due < steps {
				return set{}
			} else if due == steps && due != never {
				options = options.and(s.lines[l].vertices)
			}
		}
	}
	return options
}

// endsLeft returns the vertices that may yet be an end.
func (s *search) endsLeft(st *state) set {
	if st.high == s.last {
		return s.allowed[s.last]
	}
	return set{}
}

// branch returns the index to try next, and its options. The first index must be given.
// Taking the side with fewer options makes a third fewer nodes on 8x8 than taking the sides alternately.
func (s *search) branch(st *state) (index int, options set) {
	low := s.options(st, 0)
	if low.rest().empty() || s.oneSided {
		return st.low, low
	}
	if high := s.options(st, 1); high.len() < low.len() {
		return st.high, high
	}
	return st.low, low
}

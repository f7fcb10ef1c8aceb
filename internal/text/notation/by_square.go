package notation

import "slices"

// bySquare offers the readings of a list that has a number for each square, row by row: its step, or its successor.
// Each is turned into the indexes of the squares in order. On a board of 2x2, from 1:
//
//	steps       1 4 2 3    are the indexes 1 3 4 2
//	successors  3 1 4 2    are the indexes 1 3 4 2 1
func (s Settings) bySquare(l list, offer func(Reading)) {
	values := l.values[l.lead:]
	for _, first := range s.origins(nil) {
		if indexes := invert(values, int32(first)); indexes != nil && s.allows(Grid) {
			r := Reading{Form: Grid, Guess: AsSteps, First: first, Len: len(indexes)}
			s.atEachWidth(r, indexes, len(values), offer)
		}
		if indexes := follow(values, int32(first)); indexes != nil && s.Form == AnyForm {
			r, indexes := listed(Indexes, indexes, 1)
			r.Guess = AsSuccessors
			r.First = first
			r.Warning = Unreadable.at(l.line, "each number was taken for the index of its square's successor")
			s.atEachWidth(r, indexes, len(values), offer)
		}
	}
}

// invert returns where each step stands, or nil unless each step from first comes once.
func invert(steps []int32, first int32) []int32 {
	if len(steps) == 0 || slices.Min(steps) != first || int(slices.Max(steps)-first) != len(steps)-1 {
		return nil
	}
	indexes := slices.Repeat([]int32{-1}, len(steps))
	for i, step := range steps {
		indexes[step-first] = int32(i) + first
	}
	if slices.Contains(indexes, -1) {
		return nil
	}
	return indexes
}

// follow returns the path that the successors give, or nil if one is off the board. The path begins on the first
// square that follows no other, or else on the first of all. It ends with a repeated square, or on a square
// whose successor is itself or is below first. After a subtour it goes on with the other squares, so that their
// moves show the form of the text, while the repeated square is its fault.
func follow(successors []int32, first int32) (indexes []int32) {
	if len(successors) == 0 || int(slices.Max(successors)-first) >= len(successors) {
		return nil
	}
	seen := make([]bool, len(successors))
	for i, next := range successors {
		if next >= first && int(next-first) != i {
			seen[next-first] = true
		}
	}
	at := int32(max(slices.Index(seen, false), 0)) + first
	clear(seen)
	for unseen := 0; at >= first; {
		indexes = append(indexes, at)
		switch next := successors[at-first]; {
		case next == at:
			return indexes
		case !seen[at-first]:
			seen[at-first] = true
			at = next
		case slices.Contains(seen[unseen:], false):
			unseen += slices.Index(seen[unseen:], false)
			at = int32(unseen) + first
		default:
			return indexes
		}
	}
	return indexes
}

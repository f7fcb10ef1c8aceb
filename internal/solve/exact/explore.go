package exact

import "slices"

// What a visitor can return in place of a vertex to branch on.
const (
	backtrack int32 = -1
	halt      int32 = -2
)

// explore searches depth first from the present state, calling visit at each state that propagation does not refute.
// It reports whether it ran to the end, and leaves the state as visit last saw it if not.
func (s *state) explore(visit func() int32) bool {
	type frame struct {
		v              int32
		edges, choices int // the lengths of the trail and of choices on entry
	}
	var frames []frame
	var choices []choice // of all the frames, with each frame's next choice last
	for alive := true; s.meter.Err() == nil; {
		if alive {
			v := visit()
			if v == halt {
				return false
			}
			if v != backtrack {
				from := len(choices)
				frames = append(frames, frame{v, len(s.trail), from})
				choices = s.appendChoices(choices, v)
				if s.arrange != nil {
					s.arrange(v, choices[from:])
				}
				slices.Reverse(choices[from:])
			}
		}
		for len(frames) > 0 && frames[len(frames)-1].choices == len(choices) {
			frames = frames[:len(frames)-1]
		}
		if len(frames) == 0 {
			return s.meter.Err() == nil
		}
		top := frames[len(frames)-1]
		next := choices[len(choices)-1]
		choices = choices[:len(choices)-1]
		s.undo(top.edges)
		alive = s.choose(top.v, next)
	}
	return false
}

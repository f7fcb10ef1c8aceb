package sample

// A choice is a way to continue a state: the slots to which the step's vertex takes new edges.
type choice struct {
	score float64
	way
}

// A way leads from a state before a step to one after it.
type way struct {
	parent int32
	edges  uint8
	to     [2]uint8
}

// cutFor returns a cut at which no more than so many of the choices are kept, and not many fewer.
// It starts from the cut for equal scores. Each round sets aside those that are over the cut, and shares
// the other places among the rest.
func cutFor(choices []choice, population int, total float64) float64 {
	const nearlyAll, mostRounds = 0.9, 12
	cut := total / float64(population)
	for range mostRounds {
		over, under := 0, 0.0
		for i := range choices {
			score := choices[i].score
			isOver := 0
			if score >= cut {
				isOver = 1
			}
			over, under = over+isOver, under+score*float64(1-isOver)
		}
		if over >= population {
			break
		}
		lower := under / float64(population-over)
		if lower > nearlyAll*cut {
			return lower
		}
		cut = lower
	}
	return cut
}

// thin keeps each choice with chance score/cut, if that is under 1. The scores are laid end to end, and those are kept
// that a comb with teeth one cut apart falls on. Relatives lie together, so each family gets very nearly its share.
// The offset of the comb is uniform in [0, 1).
func thin(choices []choice, cut, offset float64) []choice {
	const point = 52 // lengths are in fixed point, so that a carry is a tooth
	const one = 1 << point
	kept := 0
	perCut := 1 / cut
	teeth := int64(offset * one)
	for _, c := range choices {
		teeth += int64(min(c.score*perCut, 1) * one)
		c.score = max(c.score, cut)
		choices[kept] = c
		kept += int(teeth >> point)
		teeth &= one - 1
	}
	return choices[:kept]
}

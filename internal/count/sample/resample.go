package sample

// A choice is a way to continue a state.
type choice struct {
	score  float64
	parent int32    // the index of the state
	edges  uint8    // how many new edges the step's vertex takes
	to     [2]uint8 // the slots that they go to
}

// thresholdFor returns a threshold at which no more than so many of the choices are kept, and not
// many fewer. It starts from the threshold for equal scores. Each iteration sets aside those that
// are over the threshold, and shares the other places among the rest.
func thresholdFor(choices []choice, population int, total float64) float64 {
	const (
		nearlyAll     = 0.9
		maxIterations = 12
	)
	threshold := total / float64(population)
	for range maxIterations {
		over := 0    // choices
		under := 0.0 // the total score of the others
		for i := range choices {
			score := choices[i].score
			isOver := 0
			if score >= threshold {
				isOver = 1
			}
			over += isOver
			under += score * float64(1-isOver)
		}
		if over >= population {
			break
		}
		lower := under / float64(population-over)
		if lower > nearlyAll*threshold {
			return lower
		}
		threshold = lower
	}
	return threshold
}

// resample is systematic resampling. It keeps each choice with probability score/threshold, if that is
// under 1. The scores are laid end to end, under a comb whose teeth are one threshold apart, and a choice
// is kept if a tooth falls on it. The choices of one state lie together, so very nearly the expected
// number of them are kept. The offset of the comb is uniform in [0, 1).
func resample(choices []choice, threshold, offset float64) []choice {
	const point = 52 // lengths are in fixed point, so that a carry is a tooth
	const one = 1 << point
	kept := 0
	inverse := 1 / threshold
	teeth := int64(offset * one)
	for _, c := range choices {
		teeth += int64(min(c.score*inverse, 1) * one)
		c.score = max(c.score, threshold)
		choices[kept] = c
		kept += int(teeth >> point)
		teeth &= one - 1
	}
	return choices[:kept]
}

// Package explain solves a puzzle one number at a time, and gives the reason for each in words.
//
// A position holds only the numbers that are on the board, with no pencil marks. A technique looks at one square of
// it, and makes an inference: a list of options, each a number on a square, of which one must be true. A single option
// is a step. Two are something to suppose, and none is the contradiction that ends a supposition. The ladder lists
// the techniques from the easiest, and Next takes the first step that it finds.
//
// No technique records what it reads. To find what a step rests on, Next erases every number that it can, as long as
// the technique still says the same. So a step stands alone, because it was made from those numbers alone.
//
// A worked case, for a piece that steps to the next square:
//
//	2  1  .      The only empty square that is a move from 2 is a1, so 3 goes there.
//	.  .  5      Without 5, the technique says the same. Without 1, it has two options.
//	             So the step rests on 1 and 2.
//
// The files:
//
//	explain.go     steps, and what they rest on
//	techniques.go  the ladder
//	position.go    the numbers on the board, and the routes between them
package explain

import (
	"fmt"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// BySearch is the difficulty of a step that no technique finds.
const BySearch = 6

// A Step places one number.
type Step struct {
	graph.Clue
	Difficulty int
	Because    []int32 // the numbered squares that it rests on, ascending
	Reason     string
}

// Next makes an easiest step, and returns it. Some number must be missing. The solution
// must be the position's only one. Next fails only if the context ends.
func (p *Position) Next(solution []int32) (Step, error) {
	missing := slices.Index(p.squares, graph.None)
	step := Step{Clue: graph.Clue{Index: missing, Vertex: solution[missing]}, Difficulty: BySearch}
	if found, r, v := p.easiest(); found != nil {
		step = p.clone().justify(found, r, v)
	} else {
		step.Because = p.numbered()
		step.Reason = p.either(step.Clue) + ". No short reason shows it, but a search finds no tour with it elsewhere."
	}
	p.place(step.Clue)
	p.meter.Look()
	return step, p.meter.Err()
}

// Difficulty returns that of the hardest step that Next would make, or 0 if no number is missing.
// It fails only if the context ends.
func (p *Position) Difficulty() (int, error) {
	p = p.clone()
	hardest := 0
	for !p.Solved() {
		found, r, _ := p.easiest()
		if found == nil {
			return BySearch, p.meter.Err()
		}
		hardest = max(hardest, r.difficulty)
		p.place(found.options[0])
	}
	return hardest, p.meter.Err()
}

// With returns a copy of p with more clues, and with every step made whose difficulty is within its limit.
// It fails only if the context ends.
func (p *Position) With(clues []graph.Clue) (*Position, error) {
	p = p.clone()
	for _, c := range clues {
		p.place(c)
	}
	for i := 0; i < len(p.ladder) && !p.Solved(); {
		r := p.ladder[i]
		i++
		for v := range int32(p.Len()) {
			if found := p.apply(r, v); found.isStep() {
				p.place(found.options[0])
				i = 0
			}
		}
	}
	return p, p.meter.Err()
}

// easiest returns a step of the lowest rung that has one, that rung, and the square that it looked at.
// The step is nil if there is none.
func (p *Position) easiest() (*inference, rung, int32) {
	for _, r := range p.ladder {
		for v := range int32(p.Len()) {
			if found := p.apply(r, v); found.isStep() {
				return found, r, v
			}
		}
	}
	return nil, rung{}, graph.None
}

// justify words a step that a rung found at v. It erases from p the numbers that the step does not rest on.
func (p *Position) justify(found *inference, r rung, v int32) Step {
	reason := found.reason()
	holds := func() bool {
		again := p.apply(r, v)
		return again.isStep() && again.options[0] == found.options[0] && again.reason() == reason
	}
	p.eraseUnneeded(p.numbered(), holds)
	step := Step{found.options[0], r.difficulty, p.numbered(), reason}
	if r.difficulty < supposing {
		step.Reason = fmt.Sprintf("%s, because %s.", p.either(step.Clue), reason)
	}
	p.choices = graph.Numbers{}
	if !holds() {
		step.Reason += " A square with choices counts only for those numbers."
	}
	return step
}

// eraseUnneeded erases each of the squares without which a test still holds. Most can go, so it tries them by halves.
func (p *Position) eraseUnneeded(squares []int32, holds func() bool) {
	var erased []graph.Clue
	for _, v := range squares {
		erased = append(erased, p.on(v))
		p.erase(p.on(v))
	}
	if holds() {
		return
	}
	for _, c := range erased {
		p.place(c)
	}
	if half := len(squares) / 2; half > 0 {
		p.eraseUnneeded(squares[:half], holds)
		p.eraseUnneeded(squares[half:], holds)
	}
}

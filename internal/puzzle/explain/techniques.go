package explain

import (
	"fmt"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// An inference says that every tour with the numbers of a position has one of the options.
type inference struct {
	options []graph.Clue

	// reason returns a clause that says why, or why there is no option. Few are ever read, so it is worded on demand,
	// while the position is still the same.
	reason func() string
}

func (f *inference) isStep() bool { return f != nil && len(f.options) == 1 }

// A technique looks at one square. It returns nil if it has nothing to say.
type technique func(p *Position, v int32) *inference

// A rung is a technique and its difficulty.
type rung struct {
	difficulty int
	technique  technique
	label      string // stands for its reason within a supposition
}

// supposing is the difficulty of a supposition.
const supposing = 5

var (
	// quick are the techniques that a person can use within a supposition, without writing numbers in.
	quick = []rung{
		{1, nextNumber(up, 1), "its only square"},
		{1, nextNumber(down, 1), "its only square"},
		{1, moveToUse, "a move to use"},
		{2, twoMovesLeft, "two moves left"},
		{2, deadEnd, "one move left"},
		{3, nextNumber(up, 2), "its only route"},
		{3, nextNumber(down, 2), "its only route"},
	}
	// slow are the other techniques that suppose nothing.
	slow = []rung{
		{difficulty: 3, technique: nextNumber(up, 3)},
		{difficulty: 3, technique: nextNumber(down, 3)},
		{difficulty: 4, technique: onlyNumber},
	}
	// ladder has every technique, from the easiest.
	ladder = slices.Concat(quick, slow, suppositions(quick), suppositions(slow))
)

// suppositions returns the rungs that suppose an option of some others, from the shortest.
func suppositions(premises []rung) (rungs []rung) {
	const maxSteps = 3
	for steps := range maxSteps + 1 {
		rungs = append(rungs, rung{difficulty: supposing, technique: suppose(premises, steps)})
	}
	return rungs
}

// apply returns what a rung infers at v, or nil once the context has ended. An inference during which the context ends
// may be wrong, so whoever draws a conclusion looks at meter.Err first.
func (p *Position) apply(r rung, v int32) *inference {
	if !p.meter.Spend(1) {
		return nil
	}
	return r.technique(p, v)
}

// nextNumber finds the squares for the missing number next to that on v. If at most maxGap numbers are missing
// there, each square must begin a route across the gap.
func nextNumber(direction, maxGap int) technique {
	return func(p *Position, v int32) *inference {
		next := p.beside(p.indexes[v], direction)
		if p.empty(v) || !p.missing(next) {
			return nil
		}
		var options []graph.Clue
		for _, u := range p.Neighbours(v) {
			if option := (graph.Clue{Index: next, Vertex: u}); p.empty(u) && p.fits(option, direction, maxGap) {
				options = append(options, option)
			}
		}
		return &inference{options, func() string {
			from := p.name(p.on(v))
			noSquare := "no other empty square is a move from "
			routes := "every route of %d moves from %s to %s goes there first"
			if len(options) == 0 {
				noSquare = fmt.Sprint(next+1, " has nowhere to go: no empty square is a move from ")
				routes = "there is no route of %d moves from %s to %s"
			}
			switch goal, gap := p.nearest(next, direction, maxGap); gap {
			case 0:
				return noSquare + from
			case 1:
				return noSquare + "both " + from + " and " + p.name(p.on(goal))
			default:
				return fmt.Sprintf(routes, gap+1, from, p.name(p.on(goal)))
			}
		}}
	}
}

// moveToUse finds the numbers for an empty square that the problem joins to a numbered one.
func moveToUse(p *Position, v int32) *inference {
	if p.Required == nil || !p.empty(v) {
		return nil
	}
	return p.joined(v, p.Required[v][:], func() string { return p.Name(v) + " has a move that the tour must use" })
}

// twoMovesLeft finds the numbers for an empty square that has only two moves, and so must use both.
func twoMovesLeft(p *Position, v int32) *inference {
	exits, few := p.exits(v)
	if !few || exits[1] == graph.None || len(p.missingEnds(v)) > 0 {
		return nil
	}
	return p.joined(v, exits[:], func() string {
		return fmt.Sprintf("%s has only two moves left, to %s and %s", p.Name(v), p.Name(exits[0]), p.Name(exits[1]))
	})
}

// deadEnd finds the numbers for an empty square that the tour cannot both enter and leave.
func deadEnd(p *Position, v int32) *inference {
	if exits, few := p.exits(v); !few || exits[1] != graph.None {
		return nil
	}
	options := p.missingEnds(v)
	return &inference{options, func() string {
		if len(options) == 0 {
			return p.Name(v) + " has no way both in and out, and cannot be an end of the tour"
		}
		return p.Name(v) + " has only one move left, so it is an end of the tour"
	}}
}

// exits returns the neighbours that v may still be joined to: the empty ones, and those next to a missing number.
// It reports false if there are more than two, or if v is not empty.
func (p *Position) exits(v int32) (exits graph.Pair, few bool) {
	if !p.empty(v) {
		return exits, false
	}
	exits = graph.Pair{graph.None, graph.None}
	count := 0
	for _, u := range p.Neighbours(v) {
		if i := p.indexes[u]; p.empty(u) || p.missing(p.beside(i, down)) || p.missing(p.beside(i, up)) {
			if count == 2 {
				return exits, false
			}
			exits[count] = u
			count++
		}
	}
	return exits, true
}

// missingEnds returns the ends of an open tour that are missing, each on v.
func (p *Position) missingEnds(v int32) []graph.Clue {
	if p.closed {
		return nil
	}
	return p.options(v, 0, p.Len()-1)
}

// joined infers the numbers for an empty square v, which the tour must join to each of some others for the given
// reason. It goes by the one whose number leaves the fewest options.
func (p *Position) joined(v int32, others []int32, reason func() string) (best *inference) {
	for _, u := range others {
		if u == graph.None || p.empty(u) {
			continue
		}
		options := p.options(v, p.beside(p.indexes[u], down), p.beside(p.indexes[u], up))
		if best == nil || len(options) < len(best.options) {
			best = &inference{options, func() string {
				text := reason() + ", so it comes just before or after " + p.name(p.on(u))
				for _, taken := range p.placedBeside(p.indexes[u]) {
					text += fmt.Sprint(", and ", p.indexes[taken]+1, " is already on ", p.Name(taken))
				}
				return text
			}}
		}
	}
	return best
}

// onlyNumber finds the missing numbers that can reach an empty square, if there are at most two.
func onlyNumber(p *Position, v int32) *inference {
	const maxMoves = 4 // a number that is further than this from those on the board may be anywhere
	if !p.empty(v) {
		return nil
	}
	var options []graph.Clue
	for i := range p.Len() {
		option := graph.Clue{Index: i, Vertex: v}
		if p.missing(i) && p.fits(option, down, maxMoves) && p.fits(option, up, maxMoves) {
			options = append(options, option)
		}
		if len(options) > 2 {
			return nil
		}
	}
	return &inference{options, func() string {
		return p.Name(v) + " needs a number, and counting moves from the ends of each gap rules out the others"
	}}
}

// suppose takes an inference with two options, and rules one out by a contradiction that comes within so many steps.
// Its reason is in whole sentences.
func suppose(premises []rung, maxSteps int) technique {
	return func(p *Position, v int32) *inference {
		for _, r := range premises {
			found := p.apply(r, v)
			if found == nil || len(found.options) != 2 {
				continue
			}
			for i, wrong := range found.options {
				right := found.options[1-i]
				if failure := p.refute(wrong, maxSteps); failure != "" {
					return &inference{[]graph.Clue{right}, func() string {
						return fmt.Sprintf("%s, because %s. Suppose %s.%s So %s.",
							p.either(found.options...), found.reason(), p.either(wrong), failure, p.either(right))
					}}
				}
			}
		}
		return nil
	}
}

// refute returns the sentences that lead from c to a contradiction within so many steps, or "" if it finds none.
// Each step is close to the one before, so that a person can follow the chain.
func (p *Position) refute(c graph.Clue, maxSteps int) string {
	p.place(c)
	defer p.erase(c)
	var tried []graph.Clue
	for _, v := range p.around(c) {
		for _, r := range quick {
			found := p.apply(r, v)
			if found != nil && len(found.options) == 0 {
				return " But then " + found.reason() + "."
			}
			if maxSteps == 0 || !found.isStep() || slices.Contains(tried, found.options[0]) {
				continue
			}
			next := found.options[0]
			tried = append(tried, next)
			if failure := p.refute(next, maxSteps-1); failure != "" {
				return fmt.Sprintf(" Then %s (%s).%s", p.either(next), r.label, failure)
			}
		}
	}
	return ""
}

// around returns the squares that a number on the board bears on: its own, and the neighbours of that and of the
// numbers next to it.
func (p *Position) around(c graph.Clue) []int32 {
	squares := append([]int32{c.Vertex}, p.Neighbours(c.Vertex)...)
	for _, v := range p.placedBeside(c.Index) {
		squares = append(squares, p.Neighbours(v)...)
	}
	return squares
}

package quotient

import (
	"maps"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// projectNumbers gives s, the spec of the domain, what the clues and choices say about the vertices. It leaves them out
// if required edges say it all. What they say about sheets is left for the Lifter to check.
func (c *Case) projectNumbers(s *compile.Spec) error {
	const projected = constraint.Graph | constraint.Clues | constraint.Symmetry | constraint.Distinct
	c.exact = !c.trivial() && c.spec.Constraints().Within(projected)
	if c.spec.Closed && oneRun(c.spec) {
		return nil
	}
	c.numbered = true
	allowed, err := c.allowedIndexes()
	if err != nil {
		return err
	}
	at := map[int]grid.Point{}
	for _, v := range slices.Sorted(maps.Keys(allowed)) {
		indexes := allowed[v]
		if len(indexes) > 1 {
			s.Choices = append(s.Choices, compile.Choice{At: c.Point(v), Indexes: indexes})
		} else if _, taken := at[indexes[0]]; taken {
			return graph.Exhausted
		} else {
			at[indexes[0]] = c.Point(v)
		}
	}
	s.Clues = sortedClues(at)
	for _, link := range cluedMoves(s) {
		if !c.Adjacent(c.Vertex(link[0]), c.Vertex(link[1])) {
			return graph.Exhausted
		}
	}
	if c.slides || !c.spec.Closed {
		c.numbered = !oneRun(s)
	}
	// The clues of an open tour come with their images, so a run in the quotient is a run of required moves.
	c.exact = c.exact && !c.spec.Closed && !c.numbered
	return nil
}

// allowedIndexes returns the indexes that a vertex may have in an answer, for each vertex with a clue or a choice.
func (c *Case) allowedIndexes() (map[int32][]int, error) {
	choices := slices.Clone(c.spec.Choices)
	for _, clue := range c.spec.Clues {
		choices = append(choices, compile.Choice{At: clue.At, Indexes: []int{clue.Index}})
	}
	allowed := map[int32][]int{}
	for _, choice := range choices {
		v := c.orbit(choice.At)
		earlier, restricted := allowed[v]
		var indexes []int
		for _, index := range choice.Indexes {
			index = c.projectIndex(index)
			_, kept := slices.BinarySearch(earlier, index)
			if (kept || !restricted) && c.fixedAt(index) == slices.Index(c.fixed, choice.At) {
				indexes = append(indexes, index)
			}
		}
		if len(indexes) == 0 {
			return nil, graph.Exhausted
		}
		if v != graph.None {
			slices.Sort(indexes)
			allowed[v] = slices.Compact(indexes)
		}
	}
	return allowed, nil
}

// projectIndex turns an index of the tour into one of the answer. A fixed square gets -1 or the length of the answer.
func (c *Case) projectIndex(index int) int {
	if c.slides {
		return index % c.Len()
	}
	n := c.spec.Grid.Len()
	index = (index-c.shift+n)%n - c.leading()
	if index < c.Len() {
		return index
	}
	return n - c.leading() - 1 - index
}

// fixedAt returns which of the fixed squares is at an index from projectIndex, or -1.
func (c *Case) fixedAt(index int) int {
	switch index {
	case -1:
		return 0
	case c.Len():
		return c.leading()
	}
	return -1
}

// oneRun reports whether s has no choices, and at most one run of consecutive clues. On an open tour the run must be
// its opening. Required moves can then stand for the clues.
func oneRun(s *compile.Spec) bool {
	if !s.Closed {
		return len(s.Choices) == 0 && s.Opening() == len(s.Clues)
	}
	breaks := 0
	for i, clue := range s.Clues {
		if s.Clues[(i+1)%len(s.Clues)].Index != (clue.Index+1)%s.Grid.Len() {
			breaks++
		}
	}
	return len(s.Choices) == 0 && breaks <= 1
}

// cluedMoves returns the moves between consecutive clues.
func cluedMoves(s *compile.Spec) (links []compile.Link) {
	for i, clue := range s.Clues {
		if next := s.Clues[(i+1)%len(s.Clues)]; s.Consecutive(clue.Index, next.Index) {
			links = append(links, compile.Link{clue.At, next.At})
		}
	}
	return links
}

func sortedClues(at map[int]grid.Point) (clues []compile.Clue) {
	for _, index := range slices.Sorted(maps.Keys(at)) {
		clues = append(clues, compile.Clue{Index: index, At: at[index]})
	}
	return clues
}

// meetsNumbers reports whether a tour has the clues, choices and sums that s asks for.
func meetsNumbers(s *compile.Spec, at Tour) bool {
	for _, clue := range s.Clues {
		if at(clue.Index) != clue.At {
			return false
		}
	}
	for _, choice := range s.Choices {
		if !slices.ContainsFunc(choice.Indexes, func(i int) bool { return at(i) == choice.At }) {
			return false
		}
	}
	return s.AddsUp(at)
}

package notation

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// choices matches the numbers that one square of a problem may have, such as 2/3/5.
var choices = regexp.MustCompile(`\d{1,9}(/\d{1,9})+`)

func (s Settings) isChoices(text string) bool {
	return s.hasChoices && text != "" && choices.FindString(text) == text
}

// chosen takes the place of a cell of choices. Like a clue, it is no hole and no empty square.
const chosen cell = math.MaxInt32

// maxChosen bounds the cells of choices, since each takes some 100 bytes however short it is.
const maxChosen = 1 << 16

// takeChoices moves the choices of t to p, raised by shift, and leaves their cells chosen.
func (p *Problem[P]) takeChoices(s Settings, t *table, shift int) error {
	for i, c := range t.cells {
		if c >= 0 || !s.isChoices(t.text(c)) {
			continue
		}
		if p.Choices == nil {
			p.Choices = map[P][]int{}
		} else if len(p.Choices) == maxChosen {
			return TooLarge.at(t.line(i), "at most %d squares of a grid can have choices", maxChosen)
		}
		var steps []int
		for text := range strings.SplitSeq(t.text(c), "/") {
			n, _ := number(text)
			steps = append(steps, n+shift)
		}
		slices.Sort(steps)
		p.Choices[P(t.point(i))] = slices.Compact(steps)
		t.cells[i] = chosen
	}
	return nil
}

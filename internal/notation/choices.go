package notation

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// choices matches the numbers that one square of a problem may have, such as 2/3/5.
var choices = regexp.MustCompile(`\d{1,9}(/\d{1,9})+`)

func (s Settings) isChoices(text string) bool {
	return s.hasChoices && strings.Contains(text, "/") && only(text, digits+"/") && choices.FindString(text) == text
}

// chosen takes the place of a cell of choices. Like a clue, it is no hole and no empty square.
const chosen cell = math.MaxInt32

// maxChosen bounds the cells of choices, since each takes some 100 bytes however short it is.
const maxChosen = 1 << 16

// takeChoices visits each cell of choices, with its numbers ascending and raised by shift, and makes it chosen.
func (s Settings) takeChoices(t *table, shift int, visit func(i int, numbers []int)) error {
	lists := make([][]int, len(t.marks))
	for m, mark := range t.marks {
		if s.isChoices(mark) {
			for text := range strings.SplitSeq(mark, "/") {
				n, _ := strconv.Atoi(text)
				lists[m] = append(lists[m], n+shift)
			}
			slices.Sort(lists[m])
			lists[m] = slices.Compact(lists[m])
		}
	}
	left := maxChosen
	for i, c := range t.cells {
		if c < 0 && lists[^c] != nil {
			if left--; left < 0 {
				return TooLarge.at(t.line(i), "at most %d squares of a grid can have choices", maxChosen)
			}
			visit(i, slices.Clone(lists[^c]))
			t.cells[i] = chosen
		}
	}
	return nil
}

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
	return s.hasChoices && strings.Contains(text, "/") && choices.FindString(text) == text
}

// chosen takes the place of a cell of choices. Like a clue, it is no hole and no empty square.
const chosen cell = math.MaxInt32

// takeChoices visits each cell of choices, with its numbers ascending and raised by shift, and makes it chosen.
func (s Settings) takeChoices(t *table, shift int, visit func(i int, numbers []int)) {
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
	for i, c := range t.cells {
		if c < 0 && lists[^c] != nil {
			visit(i, slices.Clone(lists[^c]))
			t.cells[i] = chosen
		}
	}
}

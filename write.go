package knightstour

import (
	"fmt"
	"strconv"
)

// String returns the numbered grid, with # for a hole and no final newline. [ParseTour] reads it back.
// Where [Tour.Grid] would refuse, String returns a one-line summary.
func (t Tour) String() string {
	numbers, err := t.Grid()
	if err != nil {
		b, kind := t.Board(), "open"
		if t.Closed() {
			kind = "closed"
		}
		return fmt.Sprintf("%s tour of %s, %s to %s", kind, b.size(), b.Name(t.At(0)), b.Name(t.At(t.n-1)))
	}
	width := len(strconv.Itoa(t.n))
	text := make([]byte, 0, len(numbers)*t.Board().Cols()*(width+1))
	for row := range numbers {
		separator := byte('\n')
		for _, number := range numbers[row] {
			cell := "#"
			if number > 0 {
				cell = strconv.Itoa(number)
			}
			text = append(append(append(text, separator), "        "[:width-len(cell)]...), cell...)
			separator = ' '
		}
	}
	return string(text[min(1, len(text)):])
}

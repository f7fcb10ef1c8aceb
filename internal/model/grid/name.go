package grid

import (
	"math"
	"strconv"
	"strings"
)

// Name returns the chess name of a cell inside the rectangle: a1 is bottom left.
func (g *Grid) Name(p Point) string { return File(p.Col) + strconv.Itoa(g.Rows-p.Row) }

// File returns the letters of a column: a to z, then aa.
func File(col int) string { return string(AppendFile(nil, col)) }

// AppendFile appends the letters of a column to text.
func AppendFile(text []byte, col int) []byte {
	if col >= 26 {
		text = AppendFile(text, col/26-1)
	}
	return append(text, byte('a'+uint(col)%26))
}

// ParseName reads a chess name in either case: its column from 0 and its rank as written.
// It reports false for anything else, and for a name too long for an int.
func ParseName(name string) (col, rank int, ok bool) {
	letters := strings.TrimRight(name, "0123456789")
	rank, err := strconv.Atoi(name[len(letters):])
	if err != nil || letters == "" {
		return 0, 0, false
	}
	for _, c := range []byte(letters) {
		digit := int(c|0x20) - 'a' + 1
		if digit < 1 || digit > 26 || col > (math.MaxInt-digit)/26 {
			return 0, 0, false
		}
		col = col*26 + digit
	}
	return col - 1, rank, true
}

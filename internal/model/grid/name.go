package grid

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Name returns the chess name of a cell inside the rectangle: a1 is bottom left.
// In a box, c3@2 is c3 of the second layer.
func (g *Grid) Name(p Point) string {
	cell := g.Cell(p)
	name := File(p.Col) + strconv.Itoa(g.Size()[1]-cell[1])
	if g.LayerRows > 0 {
		name += "@" + strconv.Itoa(cell[0]+1)
	}
	return name
}

// SizeName returns the size as the user writes it: "8x8", or "3x4x4" with the layers first.
func (g *Grid) SizeName() string {
	size := g.Size()
	if g.LayerRows > 0 {
		return fmt.Sprintf("%dx%dx%d", size[0], size[1], size[2])
	}
	return fmt.Sprintf("%dx%d", g.Rows, g.Cols)
}

// Named returns the cell with a column from 0, and a rank and a layer as written. It reports false if there is none.
func (g *Grid) Named(col, rank, layer int) (Point, bool) {
	size := g.Size()
	inside := col < g.Cols && 1 <= rank && rank <= size[1] && 1 <= layer && layer <= size[0]
	return Point{layer*size[1] - rank, col}, inside
}

// CutLayer splits a name such as c3@2 into c3 and 2. It returns any other text whole, with the layer 0.
func CutLayer(text string) (name string, layer int) {
	name, digits, found := strings.Cut(text, "@")
	if !found { // an error from ParseUint would allocate for each name of a long list
		return text, 0
	}
	n, err := strconv.ParseUint(digits, 10, strconv.IntSize-1)
	if err != nil || n == 0 {
		return text, 0
	}
	return name, int(n)
}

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

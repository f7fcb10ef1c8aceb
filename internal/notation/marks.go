package notation

import "strings"

// MarkHoles rewrites a tour or a problem as a clean grid in which each character of marks,
// alone or repeated, has become a hole. If one other mark is left, whichever it is, it becomes
// the empty square; if several are, they keep their usual meanings. Blanks stay holes.
// Rows keep their line numbers where they can, and a list of names comes back as it is.
func MarkHoles(text, marks string) (string, error) {
	lines, err := splitLines(text)
	if err != nil {
		return "", err
	}
	if isList(lines) {
		return text, nil
	}
	t, err := readTable(lines, nil)
	if err != nil {
		return "", err
	}
	if t.doubt != nil {
		return "", t.doubt
	}
	marks = strings.Map(plain, marks)
	isHole := func(c cell) bool { return c == blank || t.isOneOf(c, marks) }
	other, several := blank, false
	for _, c := range t.cells {
		if c <= 0 && c != other && !isHole(c) {
			other, several = c, several || other != blank
		}
	}

	var clean strings.Builder
	number := int32(1)
	for i, c := range t.cells {
		if i%t.cols > 0 {
			clean.WriteByte(',')
		} else {
			for ; number < t.line(i); number++ {
				clean.WriteByte('\n')
			}
		}
		switch {
		case isHole(c), several && t.isHole(c):
			clean.WriteByte('#')
		case c < 0 && !several:
			clean.WriteByte('.')
		default:
			clean.WriteString(t.text(c))
		}
		if i%t.cols == t.cols-1 {
			clean.WriteByte('\n')
			number++
		}
	}
	return clean.String(), nil
}

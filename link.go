package knightstour

import "regexp"

// A Link is the move between two squares, in either direction. Its text form, in JSON too, is "0,0-1,2".
type Link struct{ A, B Square }

// String returns the text form.
func (l Link) String() string {
	text, _ := l.MarshalText()
	return string(text)
}

// AppendText appends the text form to text. The error is always nil.
func (l Link) AppendText(text []byte) ([]byte, error) {
	text, _ = l.A.AppendText(text)
	return l.B.AppendText(append(text, '-'))
}

// MarshalText returns the text form. The error is always nil.
func (l Link) MarshalText() ([]byte, error) { return l.AppendText(nil) }

var linkPattern = regexp.MustCompile(`^([^,]*,\s*-?\d+\s*)-(.*)$`)

// UnmarshalText reads the text form, with or without spaces around the numbers.
func (l *Link) UnmarshalText(text []byte) error {
	var read Link
	if ends := linkPattern.FindSubmatch(text); ends == nil || read.A.UnmarshalText(ends[1]) != nil || read.B.UnmarshalText(ends[2]) != nil {
		return invalid("%.40q is not a move between two squares: write row,col-row,col, such as 0,0-1,2", text)
	}
	*l = read
	return nil
}

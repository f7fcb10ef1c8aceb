package notation

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean leaves none of these characters in a text, so the later steps can give them a meaning.
const (
	rowBreak = "\r" // ends a row, but not a line of the text as written
	wasLabel = "\v" // stands where a row's label did, so that the row counts even if it is blank
	wasLine  = "\f" // stands where a line did, so that it does not pass for an empty one
)

// Clean returns text as the other functions need it: in keyboard characters, without code fences, LaTeX,
// or the ways of NumPy, MATLAB and MiniZinc.
func Clean(text string) (string, error) {
	if len(text) > MaxText {
		return "", TooLarge.at(0, "the text has %d bytes, and the limit is %d (256 MiB)", len(text), MaxText)
	}
	text = Plain(strings.ReplaceAll(text, "\r\n", "\n"))
	if i := strings.IndexByte(text, 0); i >= 0 {
		return "", Unreadable.at(lineAt(text, i), "a zero byte is not text: save the file as UTF-8")
	}
	if i := strings.Index(text, `[FEN "`); i >= 0 {
		return "", Unreadable.at(lineAt(text, i), "this is a PGN game, whose FEN tag cannot be read: "+
			"write the squares alone, beginning with the one that the piece starts on")
	}
	// A regular expression is slow, and copies the text. To run them all would make a large grid 8 times as slow.
	if strings.Contains(text, "d(") {
		text = miniZincSize.ReplaceAllString(text, "")
	}
	if strings.Contains(text, "```") {
		text = fence.ReplaceAllString(text, "")
	}
	if strings.Contains(text, "np.") {
		text = numpyScalar.ReplaceAllString(text, "$1")
	}
	if strings.Contains(text, ";") && strings.Count(text, "[") == 1 {
		text = matlabMatrix.ReplaceAllStringFunc(text, func(rows string) string {
			return "[[" + strings.ReplaceAll(strings.Trim(rows, "[; \n]"), ";", "],[") + "]]"
		})
	}
	if strings.Contains(text, "&") && strings.Contains(text, `\\`) {
		text = latexCommand.ReplaceAllString(latexBreak.ReplaceAllString(latexMarks.Replace(text), rowBreak), "")
	}
	return text, nil
}

var (
	fence        = regexp.MustCompile("(?m)^[ \t]*```[\\w +#-]*$|```")
	numpyScalar  = regexp.MustCompile(`\bnp\.\w+\((-?[\d.]+)\)`)
	miniZincSize = regexp.MustCompile(`\barray\dd\(( *\d+\.\.\d+ *,)+`)
	matlabMatrix = regexp.MustCompile(`\[\s*\d+([ ,]+\d+){2,}\s*;[\d\s,;]+\]`)
	latexMarks   = strings.NewReplacer("&", ";", "$", "", `\\`, `\\`,
		`\cdot`, ".", `\times`, "x", `\blacksquare`, "#", `\#`, "#", `\_`, "_")
	latexBreak   = regexp.MustCompile(`\\\\(\[.*?\])?|\\begin(\{[^{}\n]*\}|\[\w*\])*|\\end\{.*`)
	latexCommand = regexp.MustCompile(`\\(cline\{.*?\}|[a-zA-Z]+|.)`)
)

// Plain maps the characters that typesetting and box drawing bring to the ones on a keyboard.
func Plain(text string) string { return strings.Map(plain, text) }

func plain(r rune) rune {
	switch {
	case r == '\r':
		return '\n'
	case r < utf8.RuneSelf && r != '\f' && r != '\v':
		return r
	case unicode.Is(unicode.Cf, r): // invisible, as the byte-order mark is
		return -1
	case unicode.IsSpace(r):
		return ' '
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦", r):
		return '|'
	case '─' <= r && r <= '╿':
		return '+'
	case '←' <= r && r <= '⇿', '⟵' <= r && r <= '⟿', '➔' <= r && r <= '➾':
		return '>'
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case unicode.Is(unicode.Pd, r), r == '−':
		return '-'
	case unicode.In(r, unicode.Pi, unicode.Pf):
		return '"'
	case r == '·':
		return '.'
	case r == '×':
		return 'x'
	}
	return r
}

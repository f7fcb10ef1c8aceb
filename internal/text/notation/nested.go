package notation

import "strings"

const opening, closing = "[{(", "]})"

// findNested returns the offset of the first list of lists of cells, or -1.
func findNested(text string) int {
	for from := 0; ; {
		i := strings.IndexAny(text[from:], opening)
		if i < 0 {
			return -1
		}
		i += from
		rest := strings.TrimLeft(text[i:], opening+" \t\n")
		for strings.HasPrefix(rest, "//") {
			_, rest, _ = strings.Cut(rest, "\n")
			rest = strings.TrimLeft(rest, opening+" \t\n")
		}
		from = len(text) - len(rest)
		if strings.ContainsAny(text[i+1:from], opening) {
			head := rest[:min(len(rest), 40)]
			if end := strings.IndexAny(head, opening+closing); end >= 0 {
				head = head[:end]
			}
			if n := tallyOf(head); 2*n.words <= n.tokens {
				return i
			}
		}
	}
}

// unnest returns the innermost lists of a nested list, each as a row of cells between commas.
// What stands around the nested list is its title. A text without one comes back as it is.
func unnest(text string) (string, error) {
	from := findNested(text)
	if from < 0 {
		return text, nil
	}
	var rows strings.Builder
	var (
		done            int  // rows has the line ends of text[:done]
		depth, rowDepth int  // how many brackets are open: here, and in the last row
		start           int  // of what follows the last bracket
		opened          bool // that bracket was an opening one
	)
	for i := from; i < len(text); i++ {
		opens := strings.IndexByte(opening, text[i]) >= 0
		if !opens && strings.IndexByte(closing, text[i]) < 0 {
			continue
		}
		switch between := text[start:i]; {
		case depth == 0:
		case opened && !opens:
			rows.WriteString(strings.Repeat(wasLine+"\n", strings.Count(text[done:start], "\n")))
			rows.WriteString(withCommas(between) + rowBreak)
			done = start
			rowDepth = depth
		case !only(between, ",; \t\n") && depth >= rowDepth-1 && !isComment(between):
			return "", Unreadable.at(lineAt(text, i),
				"%.20q stands between the lists: put every cell inside its row's brackets",
				strings.Trim(between, ",; \t\n"))
		case opens && depth < rowDepth-1:
			return "", secondBoard(lineAt(text, i))
		}
		start = i + 1
		opened = opens
		if opens {
			depth++
			continue
		}
		depth--
		if depth == 0 {
			if next := findNested(text[i:]); next >= 0 {
				return "", secondBoard(lineAt(text, i+next))
			}
			if rest := strings.TrimLeft(text[start:], ", \t\n"); strings.HasPrefix(rest, "[") {
				return "", Unreadable.at(lineAt(text, i),
					"the list closes here, but another row follows: check the brackets")
			}
			return rows.String(), nil
		}
	}
	return "", Unreadable.at(lineAt(text, from), "the list that opens here never closes: copy all of it")
}

func secondBoard(line int) error {
	return Unreadable.at(line, "a second board begins here: give one board at a time")
}

func isComment(between string) bool {
	between = strings.TrimLeft(between, ",; \t\n")
	return strings.HasPrefix(between, "//") || strings.HasPrefix(between, "# ")
}

// withCommas puts a list on one line, with commas even if it had spaces: its columns need not line up.
func withCommas(list string) string {
	if strings.Contains(list, ",") {
		return strings.ReplaceAll(list, "\n", " ")
	}
	return strings.Join(strings.Fields(list), ",")
}

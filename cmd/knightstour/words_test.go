package main

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"
)

const (
	corners     = "3x4 --start a3 --end d1 " // which have one tour between them
	letterGrid  = "k g s u\nt r n h\ni t o s\n"
	letterMoves = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1"
)

func TestSpell(t *testing.T) {
	wantOutput(t, "", corners+"--spell knight's,tours!", letterGrid)
	wantOutput(t, "", "list "+corners+"--spell knightstours", letterGrid)
	wantOutput(t, "", corners+"--spell Twin-kle,twin-kle,lit-tle-star;how-I'd-won-der-what?",
		"Twin  kle star  won\n how  der  kle  lit\ntwin  tle  I'd what\n")
	wantOutput(t, "", "3 --without b2 --played a3,c2 --spell e\u0301騎士bcdef", " é  b  e\n d  # 騎\n士  f  c\n")

	wantFailure(t, "", "5 --spell knight", exitBadInput, "the board has 25 squares, but the text has 6 letters")
	wantFailure(t, "", "3x4 --spell knights-tours", exitBadInput, "has 2 syllables, since it has hyphens")
	wantFailure(t, "", "count 3x4 --spell knightstours", exitBadInput, "needs --words")
	wantFailure(t, "", "3x4 --spell knightstours --format moves", exitBadInput, "fills a grid")
	wantFailure(t, "", "3x4 --words", exitBadInput, "needs a file")
}

func TestWordPictures(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, says := range map[string]string{
		corners + "--spell knightstours":           "A labelled 3x4",
		corners + "--spell knightstours --numbers": "from a3 to d1",
		"- --words --spell knightstours":           "from a3 to d1",
		"draw - --words":                           "A labelled 3x4",
	} {
		wantOutput(t, letterGrid, args+" -o p.svg", "")
		wantInFile(t, "p.svg", says)
		if got := labelsIn(t, "p.svg"); got != strings.Join(strings.Fields(letterGrid), " ") {
			t.Errorf("%s has the labels %q", args, got)
		}
	}
}

// Whatever the pattern, --spell must keep just the readings that fit it.
func TestSpellFiltersTheReadings(t *testing.T) {
	for _, c := range []struct{ grid, flags string }{
		{"abab\nbbaa\nabba\n", ""},
		{"aba\nb#a\nbba\n", " --closed"},
	} {
		readings := strings.Fields(output(t, c.grid, "list - --words"+c.flags))
		if len(readings) != 16 {
			t.Fatalf("%q has %d readings, want 16", c.grid, len(readings))
		}
		for i, reading := range readings {
			pattern := []byte(reading)
			for j := range pattern {
				if j%3 != i%4 {
					pattern[j] = '?'
				}
			}
			want := slices.DeleteFunc(slices.Clone(readings), func(r string) bool {
				fits, _ := path.Match(string(pattern), r)
				return !fits
			})
			wantOutput(t, c.grid, fmt.Sprintf("count - --words --spell %s%s", pattern, c.flags), fmt.Sprintln(len(want)))
		}
	}
}

func TestWords(t *testing.T) {
	wantOutput(t, letterGrid, "list - --words --spell KN??ht'stours", "knightstours\t"+letterMoves+"\n")
	wantOutput(t, letterGrid, "list - --words --spell knightstours --format moves", letterMoves+"\n")
	wantOutput(t, letterGrid, "- --words --spell knightstours", " 1  4  7 10\n 8 11  2  5\n 3  6  9 12\nknightstours\n")
	wantOutput(t, "One four, sev-\nsix # two\nthree en five.", "list - --words --spell one-two-?-four-?-?-sev-en --start a3",
		"One two three four, five. six sev- en\ta3 c2 a1 b3 c1 a2 c3 b1\n")
	wantOutput(t, "a d g\nf # !\nc x e", "count - --words --hole-marks # --spell a!cdefgx", "1\n")
	wantFailure(t, letterGrid, "- --words --spell knightstourz", exitNo, `the text has 1 of "z", and the grid 0 (read as 3x4)`)
	wantFailure(t, letterGrid, "- --words --spell knightstours?", exitBadInput, "has 13 letters, counting each ?")
}

func TestWordGridsAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{
		"kgsu\ntrnh\nitos",
		"sep=,\nk,g,s,u\nt,r,n,h\n,,,\ni,t,o,s",
		"A tour of words\n\n\x1b[32mk\x1b[0m g s u\n  \nt r n h\ni t o s",
		"\ufeffk,g,s,u\r\nt,r,n,h\r\ni,t,o,s\r\n,,,\r\n",
		"Puzzle 7;;;;\n;;;;\n;\"k\";\"g\";\"s\";\"u\"\n;t;r;n;h\n;i;t;o;s",
		"k\tg\ts\tu\t\rt\tr\tn\th\ri\tt\to\ts",
		"A word tour\n\n```\n| k | g | s | u |\n|---|---|---|---|\n| t | r | n | h |\n| i | t | o | s |\n```\n\nFind it.",
		"┌───┬───┬───┬───┐\n│ k │ g │ s │ u │\n├───┼───┼───┼───┤\n│ t │ r │ n │ h │\n│ i │ t │ o │ s │\n└───┴───┴───┴───┘",
		"3 | k g s u\n2 | t r n h\n1 | i t o s\n    a b c d",
		",0,1,2,3\n0,k,g,s,u\n1,t,r,n,h\n2,i,t,o,s",
		"  k  g\u00a0s u \n\n t r n h\n\n i t o s",
	} {
		wantOutput(t, text, "list - --words --start a3 --end d1", "knightstours\n")
	}
	for text, says := range map[string]string{
		"":                               "holds no grid",
		"k g s u\nt r h\ni t o s":        "line 2: the other rows have 4 cells, and this has 3",
		"Puzzle 7\n" + letterGrid:        "line 1: the other rows have 4",
		"Puzzle,,,\nk,g,s,u\nt,r,n,h":    `line 1: "Puzzle,,," is not one letter`,
		letterGrid + "\n" + letterGrid:   "line 5: \"k g s u\" may be a row",
		"k g s u\nt * n h\ni t o s":      "(--hole-marks)",
		"k g s u\nt \xe9 n h\ni t o s":   "UTF-8",
		"A tour of words\n" + letterGrid: `line 1: "A tour of words" is not one letter`,
		"Tour\n\nkgsu\ntrnh\nitos":       `line 1: "Tour" may be a row`,
		"k,g,,s,u\nt,r,,n,h":             "a blank column",
		"k,g,s,u\nt,r r,n,h\ni,t,o,s":    "line 2",
	} {
		wantFailure(t, text, "list - --words", exitBadInput, says)
	}
	wantFailure(t, strings.Repeat("a", maxWordText+1), "list - --words", exitUnanswered, "at most 1 MiB")
	wantFailure(t, strings.Repeat("ab\n", maxSpellSquares), "list - --words --spell ab", exitUnanswered, "at most 2500 squares")
}

func FuzzWordGrid(f *testing.F) {
	for _, text := range []string{letterGrid, "ab\n\ncd", "3,a,b\n2,c,\n1,d,e\n,a,b", "|a|\n|-|\n|b|", "\"\t\n1 2 3"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if b, words, err := readWordGrid(text, ""); err == nil && (len(words) != b.Len() || b.Len() == 0) {
			t.Errorf("%v has the words %q", b, words)
		}
	})
}

func TestSpellSuggestsBoardsThatFit(t *testing.T) {
	for _, n := range []int{12, 23, 30, 31} {
		spell := " --spell " + strings.Repeat("a", n)
		_, boards, found := strings.Cut(runWith("", "5"+spell).stderr, "; it fits ")
		if !found {
			t.Fatalf("no board is suggested for %d letters", n)
		}
		for board := range strings.SplitSeq(boards, ", or ") {
			output(t, "", board+spell)
		}
	}
}

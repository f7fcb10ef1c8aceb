package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/knightstour/knightstour"
)

// rulesLine matches the words in which a printed problem says what its grid cannot.
var rulesLine = regexp.MustCompile(`Find a (closed )?tour of \d+x\d+.*\.`)

// rulesLineOf returns those words for p, or nothing if its grid says it all.
func rulesLineOf(p knightstour.Problem) string { return rulesLine.FindString(p.String()) }

// warnOfRules says so if the file asks in words for more than p has.
func (a *problemArgs) warnOfRules(con *console, p knightstour.Problem) {
	if a.rules == "" {
		return
	}
	words := func(line string) []string {
		return strings.Fields(strings.NewReplacer(", ", " ", ".", "").Replace(line))
	}
	has := words(fmt.Sprintf("Find a tour of %v. %s", p.Board, rulesLineOf(p)))
	if slices.ContainsFunc(words(a.rules), func(word string) bool { return !slices.Contains(has, word) }) {
		con.note("%v: %.80q is not read: give the flags for it, or store the problem as JSON", a.Problem, a.rules)
	}
}

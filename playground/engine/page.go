package main

import (
	"fmt"

	"github.com/knightstour/knightstour"
)

// A page is what the controls show.
type page struct {
	Settings map[string]string `json:"settings"`
	Notice   string            `json:"notice,omitempty"` // what was wrong with the address, or what a change took away
	Extras   string            `json:"extras,omitempty"` // what the problem asks that no control shows

	// Question is the same for two states that have the same answer, and Problem for two with the same problem.
	Question string `json:"question"`
	Problem  string `json:"problem"`

	Next   int    `json:"next,omitempty"`   // the number to play
	Puzzle bool   `json:"puzzle,omitempty"` // the numbers may be played in any order
	Read   string `json:"read,omitempty"`   // what the text turned out to be: "tour" or "puzzle"
}

// open applies a change, and returns all that can be shown without a search.
func (s state) open(c change, faults []error) (reply, error) {
	before := s
	s, err := s.apply(c)
	if err != nil {
		return reply{}, err
	}
	question := s
	question.numbered = false
	question.tally = ""
	question.step = 0
	question.speed = 0
	question.difficulty = 0
	pg := &page{
		Settings: s.settings(),
		Extras:   extras(s.Problem, s.mode == playMode),
		Question: question.address(),
		Problem:  storedJSON(s.Problem),
		Notice:   lossNotice(before, s, c),
	}
	if len(faults) > 0 && c.Action == "" {
		pg.Notice = addressNotice(faults)
	}

	r := reply{Scene: newScene(s.Problem)}
	switch s.mode {
	case playMode:
		g := s.game()
		pg.Puzzle = s.isPuzzle()
		pg.Next = g.next
		r = g.show()
	case readMode:
		text := s.readText()
		pg.Read = text.kind
		r = text.reply
	}
	r.Address = new(s.address())
	r.Page = pg
	return r, nil
}

func addressNotice(faults []error) string {
	const maxCauses = 3
	causes := join(faults[:min(len(faults), maxCauses)], "; ", cause)
	if len(faults) > maxCauses {
		causes += fmt.Sprintf("; and %d more", len(faults)-maxCauses)
	}
	return "Part of the address could not be read, and the rest is shown (" + causes + ")."
}

// lossNotice names what a change took away besides what it was meant to, if anything.
func lossNotice(before, after state, c change) string {
	const back = " The browser’s Back button undoes this."
	reshaped := !after.Board.Equal(before.Board)
	lostStart := before.Start != nil && after.Start == nil && c.Action != "start"
	lostEnd := before.End != nil && after.End == nil && c.Action != "end"
	switch {
	case c.Squares != "" && lostStart:
		return "That removed the start from " + before.Board.Name(*before.Start) + "." + back
	case c.Squares != "" && lostEnd:
		return "That removed the end from " + before.Board.Name(*before.End) + "." + back
	case len(before.played) > 0 && storedJSON(after.Problem) != storedJSON(before.Problem):
		return "A new problem starts a new game." + back
	case reshaped && extras(before.Problem, false) != "" && extras(after.Problem, false) == "":
		return "The clues were for the board as it was." + back
	case reshaped && c.Action == "set" && (len(after.holes) < len(before.holes) || lostStart || lostEnd):
		return "The smaller board has no room for all the holes and ends." + back
	}
	return ""
}

// extras lists what p asks beyond the settings that have controls. Some modes have none for the ends.
func extras(p knightstour.Problem, withEnds bool) string {
	var parts []string
	if withEnds && p.Start != nil {
		parts = append(parts, "a start on "+p.Board.Name(*p.Start))
	}
	if withEnds && p.End != nil {
		parts = append(parts, "an end on "+p.Board.Name(*p.End))
	}
	add := func(n int, noun, rest string) {
		if n > 0 {
			parts = append(parts, plural(n, noun)+rest)
		}
	}
	add(len(p.Clues), "clue", "")
	add(len(p.Choices), "square", " with choices")
	add(len(p.Use), "move", " to use")
	add(len(p.Avoid), "move", " to avoid")
	p.Choices = nil
	p.Use, p.Avoid = nil, nil
	if hasRules(p) {
		parts = append(parts, "further rules from its JSON")
	}
	return list(parts, "and")
}

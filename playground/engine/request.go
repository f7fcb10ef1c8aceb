// Engine is the half of the playground that knows about tours. It runs in a web worker, as WebAssembly.
//
// The page's whole state is its address. The page sends that with a request, in JSON, and shows the reply:
//
//	open     apply a change, and give the new address and what can be shown at once
//	answer   search, for what the mode shows: a tour, a step of a search, the fate of a game, a grade
//	tally    count or estimate
//	puzzle   set a puzzle, and give its address
//	save     make a file of a scene
//	code     write the Go program and the command that ask the same
//
// A busy worker cannot hear the page, which stops a search by ending the worker.
// So a long request sends what it has from time to time, in replies that are not the last.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"
)

// A request and a reply are described again, for the page, in web/types.d.ts.
type request struct {
	Op      string `json:"op"`
	Address string `json:"address"`
	Change  change `json:"change"` // open
	Step    *int64 `json:"step"`   // answer, in place of the address's
	Seed    uint64 `json:"seed"`   // puzzle
	Format  string `json:"format"` // save
	Scene   *scene `json:"scene"`  // save
	Kind    kind   `json:"kind"`   // code: that of the answer which the page shows
}

type reply struct {
	Last  bool   `json:"last,omitempty"`
	Error string `json:"error,omitempty"`

	Address  *string  `json:"address,omitempty"`
	Page     *page    `json:"page,omitempty"`
	Scene    *scene   `json:"scene,omitempty"`
	Verdict  *verdict `json:"verdict,omitempty"`
	Progress float64  `json:"progress,omitempty"` // from 0 to 1
	Kind     kind     `json:"kind,omitempty"`
	Search   *search  `json:"search,omitempty"`
	Rewind   *int     `json:"rewind,omitempty"` // how many moves of a lost game to keep, for it to be won
	Next     int      `json:"next,omitempty"`   // the number to put in the player's hand, for a hint to be about it
	File     string   `json:"file,omitempty"`
	Code     *code    `json:"code,omitempty"`
}

// A kind tells apart the answers that one address can have, where they need different code.
type kind string

const (
	longestKind  kind = "longest"  // a longest path, and no tour
	reasonedKind kind = "reasoned" // a hint with its reason
)

// endless is the context of every search, since the page stops one by ending the worker. Tests replace it.
var endless = context.Background()

// A reporter sends a reply that is not the last.
type reporter func(reply)

// reportGap is short enough for progress to look alive, and long enough to cost the page nothing.
// Tests set it to 0, to get every report.
var reportGap = 200 * time.Millisecond

// reportClock returns a function that is true once in each reportGap, but not in the first.
func reportClock() (due func() bool) {
	last := time.Now()
	return func() bool {
		if time.Since(last) < reportGap {
			return false
		}
		last = time.Now()
		return true
	}
}

// respond reads one request, and sends replies to it until the last.
func respond(message string, send func(string)) {
	report := func(r reply) { send(storedJSON(r)) }
	var req request
	var last reply
	err := json.Unmarshal([]byte(message), &req)
	if err == nil {
		last, err = req.run(report)
	}
	if err != nil {
		last = reply{Error: sentence(err)}
	}
	last.Last = true
	report(last)
}

func (req request) run(report reporter) (reply, error) {
	s, faults := parseAddress(req.Address)
	switch req.Op {
	case "open":
		return s.open(req.Change, faults)
	case "answer":
		return s.answer(*cmp.Or(req.Step, &s.step), report), nil
	case "tally":
		tally := s.count
		if s.tally == "estimate" {
			tally = s.estimate
		}
		return reply{Verdict: tally(report)}, nil
	case "puzzle":
		return s.setPuzzle(req.Seed)
	case "save":
		return s.save(req.Scene, req.Format)
	case "code":
		return reply{Code: s.code(req.Kind)}, nil
	}
	return reply{}, fmt.Errorf("there is no request %q", req.Op)
}

func (s state) answer(step int64, report reporter) reply {
	switch s.mode {
	case watchMode:
		return s.watch(step, report)
	case playMode:
		return s.game().judge(report)
	case readMode:
		return s.gradeText()
	}
	return s.solve(report)
}

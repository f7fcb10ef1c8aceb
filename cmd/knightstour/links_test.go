package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestUseAndAvoid(t *testing.T) {
	with, all := 0, strings.Split(strings.TrimSpace(output(t, "", "list 4x5")), "\n")
	for _, tour := range all {
		if strings.Contains(tour, "b2 d3") || strings.Contains(tour, "d3 b2") || strings.Contains(tour, "a1 b3") || strings.Contains(tour, "b3 a1") {
			with++
		}
	}
	for _, moves := range []string{"b2-d3,a1-b3", "D3–B2;b3->a1", "2,1-1,3,3,0-1,1", "(3,2)-(2,4),(4,1)-(2,2) --origin 1"} {
		wantOutput(t, "", "count 4x5 --avoid "+moves, fmt.Sprintln(len(all)-with))
	}
	wantOutput(t, "", "count 5 --use a1-b3-c5", output(t, "", "count 5 --use a1-b3,b3-c5"))
	wantOutput(t, "", "3 --without b2 --start a3 --use a3-c2", ringGrid)
	wantOutput(t, `{"board":{"rows":3,"cols":3,"holes":["1,1"]},"start":"0,0","use":["0,0-1,2"]}`, "- --use a1-b3", ringGrid)
	wantFailure(t, ringGrid, "check - --avoid a3-c2", exitNo, "must not move between a3 and c2")

	for args, says := range map[string]string{
		"--use a1":                  "--use: \"a1\" is not a list of moves",
		"--use a1b3":                "not a list of moves",
		"--avoid a1-b3,c5":          "--avoid: \"a1-b3,c5\" is not a list of moves",
		"--use a1-b3,c5,d4-e6":      "not a list of moves",
		"--use a1-":                 "not a list of moves",
		"--use a1-i2":               "off the 8x8 board",
		"--use a1-a2":               "not a knight's move",
		"--use a1-b3 --avoid b3-a1": "both",
	} {
		wantFailure(t, "", "8 "+args, exitBadInput, says)
	}
}

package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/knightstour/knightstour"
)

var dash = regexp.MustCompile(`[\p{Pd}−]+`)

// addLinks appends moves such as "d4-e6,a1-b3-c5" or "0,0-1,2 2,1-0,2". A dash joins the squares on its two sides.
func addLinks(links *[]knightstour.Link, text string, n knightstour.Notation) error {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	var from knightstour.Square
	segments := dash.Split(text, -1)
	for i, segment := range segments {
		squares, err := n.ParseSquares(segment)
		if err != nil {
			return err
		}
		// A segment holds at most one square for each dash beside it.
		dashes := min(i, 1) + min(len(segments)-1-i, 1)
		if len(squares) == 0 || len(squares) > dashes {
			return fmt.Errorf("%.40q is not a list of moves: "+
				"join the two squares of each with a dash, as in d4-e6,a1-b3", text)
		}
		if i > 0 {
			*links = append(*links, knightstour.Link{A: from, B: squares[0]})
		}
		from = squares[len(squares)-1]
	}
	return nil
}

package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/knightstour/knightstour"
)

var dash = regexp.MustCompile(`[\p{Pd}−]+`)

// parseLinks reads moves such as "d4-e6,a1-b3-c5" or "0,0-1,2 2,1-0,2". A dash joins the squares on its two sides.
func parseLinks(n knightstour.Notation, text string) (links []knightstour.Link, err error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	var from knightstour.Square
	parts := dash.Split(text, -1)
	for i, part := range parts {
		squares, err := n.ParseSquares(part)
		if err != nil {
			return nil, err
		}
		if dashes := min(i, 1) + min(len(parts)-1-i, 1); len(squares) == 0 || len(squares) > dashes {
			return nil, fmt.Errorf("%.40q is not a list of moves: join the two squares of each with a dash, as in d4-e6,a1-b3", text)
		}
		if i > 0 {
			links = append(links, knightstour.Link{A: from, B: squares[0]})
		}
		from = squares[len(squares)-1]
	}
	return links, nil
}

package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/knightstour/knightstour"
)

type drawCommand struct {
	problemArgs
	pictureFlags `group:"The picture:"`
}

func (c *drawCommand) checkFlags() error {
	return refuseIf(c.Output == nil, "draw needs a file to draw in: add -o FILE")
}

func (c *drawCommand) answer(ctx context.Context, con *console, p knightstour.Problem) error {
	given := givenSquares(p)
	game := gameSoFar(p.Board, given)
	if (len(game) < len(given) || len(p.Choices) > 0) && c.Played == "" {
		game = nil // a puzzle's first clues are clues like the rest
	}
	c.labels = c.clueLabels(p)
	for _, s := range game {
		delete(c.labels, s)
	}
	if c.Words {
		c.labels = c.words
	}
	if isPuzzle := len(c.labels) > 0 && !c.Words; isPuzzle || rulesLineOf(p) != "" {
		c.rule = ruleOf(p, c.Origin)
	}
	if c.isLine() && len(game) < 2 {
		return errors.New("--style line is a path alone, and there is no game so far to draw")
	}
	if err := c.checkPicture(p.Board); err != nil {
		return err
	}
	c.origin = c.Origin
	return c.draw(ctx, con, p.Board, game)
}

// clueLabels returns the text of each square that has a clue or choices.
func (f *boardFlags) clueLabels(p knightstour.Problem) wordGrid {
	labels := wordGrid{}
	for s, numbers := range p.Choices {
		var texts []string
		for _, number := range slices.Compact(slices.Sorted(slices.Values(numbers))) {
			texts = append(texts, stepNumber(number, f.Origin))
		}
		labels[s] = cmp.Or(strings.Join(texts, "/"), "none")
	}
	for number, s := range givenSquares(p) {
		labels[s] = stepNumber(number, f.Origin)
	}
	return labels
}

// givenSquares returns the square of each number that p fixes.
func givenSquares(p knightstour.Problem) map[int]knightstour.Square {
	given := make(map[int]knightstour.Square, len(p.Clues)+2)
	for s, number := range p.Clues {
		given[number] = s
	}
	if p.Start != nil {
		given[1] = *p.Start
	}
	if p.End != nil {
		given[p.Board.Len()] = *p.End
	}
	return given
}

// gameSoFar returns the squares given the numbers 1, 2, 3 and so on, as far as they make legal moves.
func gameSoFar(b knightstour.Board, given map[int]knightstour.Square) (game []knightstour.Square) {
	for s, ok := given[1]; ok; s, ok = given[len(game)+1] {
		game = append(game, s)
	}
	_, err := knightstour.Problem{Board: b}.After(game...)
	if fault := faultIn(err); fault != nil {
		return game[:fault.Number-1]
	}
	return game
}

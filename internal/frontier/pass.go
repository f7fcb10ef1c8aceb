package frontier

import (
	"math"
	"math/big"
)

// A pass counts the tours of one share of the middle patterns. If its tables or its sets of patterns outgrow the memory,
// it splits the share and makes a pass for each piece. Those start from the last tables that were small enough to save,
// and so repeat no step before them.

const (
	savedShare = 3 // a third of the memory is for the saved tables of all the passes that are under way
	mostPieces = 8 // at one split; further splits can save later tables
)

// countShare counts a share from a division, which it releases. It may save tables in so many bytes, and brings the progress to a goal.
// The share is about one in so many of the whole count.
func (c *counter) countShare(d *division, s share, room int64, goal, oneIn float64) (*big.Int, error) {
	saved, passes, made := d.copied(), c.passesFor(d, s), c.made
	defer func() { c.releaseDivision(saved) }()
	total, err := c.pass(d, s, c.progress.toward(goal, 1/passes), func() {
		if d.bytes() <= room/2 {
			c.releaseDivision(saved)
			saved = d.copied()
		}
	})
	if c.releaseDivision(d); err != ErrMemory || c.refuting {
		return total, err
	}
	if c.maxSeconds > 0 && float64(c.made-made)*secondsAState*oneIn > c.maxSeconds { // passes this small would never be done
		return nil, ErrMemory
	}
	c.dropScratch()

	total, pieces := new(big.Int), int(max(2, min(math.Ceil(passes), mostPieces)))
	left := s.weight()
	for i := range pieces {
		piece := d.band.piece(s, i, pieces)
		if len(piece) == 0 {
			continue
		} else if piece.weight() == s.weight() {
			return nil, ErrMemory
		}
		next := c.progress.toward(goal, float64(piece.weight())/float64(left))
		n, err := c.countShare(saved.copied(), piece, room-saved.bytes(), next, oneIn*s.fraction()/piece.fraction())
		if err != nil {
			return nil, err
		}
		total, left = total.Add(total, n), left-piece.weight()
	}
	return total, nil
}

// pass prunes for a share, takes all the steps that are left, and joins. It brings the progress to a goal.
func (c *counter) pass(d *division, s share, goal float64, stepped func()) (*big.Int, error) {
	const pruning = 0.15 // of a pass
	c.passes++
	c.progress.plan(c.progress.toward(goal, pruning), float64(2*(len(d.stem.steps)+len(d.near.steps)+len(d.far.steps))))
	if err := c.lookAhead(d, s); err != nil {
		return nil, err
	}
	if err := c.prune(d, s); err != nil {
		return nil, err
	}
	d.reprice()
	c.progress.plan(goal, d.cost())
	for half := c.next(d); half != nil; half = c.next(d) {
		if err := c.advance(half); err != nil {
			return nil, err
		}
		stepped()
	}
	return c.join(d.band, s, d.near.table, d.far.table, d.joinCost)
}

// dropScratch gives every worker a fresh start, since one that failed may have left sums behind.
func (c *counter) dropScratch() {
	for _, w := range c.workers {
		for _, s := range []*[]uint32{&w.chunk, &w.sums.touched, &w.sums.results} {
			free(c.memory, s)
		}
		free(c.memory, &w.sums.totals)
		free(c.memory, &w.sums.seen)
		free(c.memory, &w.sorted)
		free(c.memory, &w.blocks)
		freeAll(c.memory, w.merging[:])
		for i := range w.levels {
			free(c.memory, &w.levels[i].ranks)
			free(c.memory, &w.levels[i].counts)
		}
	}
}

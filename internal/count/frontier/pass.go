package frontier

import (
	"math"
	"math/big"
)

// maxSubregions limits one split, since the forecast may be far too high. A subregion can be split again.
const maxSubregions = 8

// countRegion counts the tours whose middle patterns are in a region, and brings the progress to a goal.
// It tries one pass. If that runs out of memory, it splits the region, and each subregion starts again from d.
func (c *counter) countRegion(d *division, r region, goal float64) (*big.Int, error) {
	madeBefore := c.made
	total, err := c.pass(d, r, goal)
	if err != ErrMemory || c.refuting {
		return total, err
	}
	c.dropScratch()
	seconds := secondsPerByteMade * stateBytes * float64(c.made-madeBefore)
	hopeless := c.maxSeconds > 0 && seconds*c.wanted.fraction()/r.fraction() > c.maxSeconds // in passes this small
	subregions := d.band.split(r, int(max(2, min(math.Ceil(c.passesFor(d, r)), maxSubregions))))
	if hopeless || len(subregions) < 2 {
		return nil, ErrMemory
	}
	total = new(big.Int)
	left := r.fraction()
	for _, subregion := range subregions {
		n, err := c.countRegion(d, subregion, c.progress.toward(goal, subregion.fraction()/left))
		if err != nil {
			return nil, err
		}
		total.Add(total, n)
		left -= subregion.fraction()
	}
	return total, nil
}

// pass prunes for a region, takes all the steps that are left, and joins. It leaves the division as it was.
func (c *counter) pass(d *division, r region, goal float64) (*big.Int, error) {
	const pruning = 0.15 // the fraction of a pass that comes before its steps
	d = d.copied()
	defer c.releaseDivision(d)
	c.passes++
	passes := c.passesFor(d, r)
	c.progress.plan(c.progress.toward(goal, pruning/passes), float64(2*d.steps()))
	if err := c.lookAhead(d, r); err != nil {
		return nil, err
	}
	if err := c.prune(d, r); err != nil {
		return nil, err
	}
	c.progress.plan(goal, d.cost()*math.Pow(passes, 1-shrinkage))
	for s := c.next(d); s != nil; s = c.next(d) {
		if err := c.advance(s); err != nil {
			return nil, err
		}
	}
	c.progress.plan(goal, 1)
	return c.join(d.band, r, d.near.table, d.far.table)
}

// dropScratch gives every worker a fresh start, since one that failed may have left sums behind.
func (c *counter) dropScratch() {
	for _, w := range c.workers {
		w.sums.release(c.memory)
		free(c.memory, &w.chunk)
		free(c.memory, &w.sorted)
		free(c.memory, &w.blocks)
		freeAll(c.memory, w.merging[:])
		for i := range w.levels {
			free(c.memory, &w.levels[i].ranks)
			free(c.memory, &w.levels[i].counts)
		}
	}
}

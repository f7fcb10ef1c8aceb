package frontier

import (
	"math"
	"math/big"
	"slices"
)

// A pass counts the tours of one region of the middle patterns. If its tables or its sets of patterns
// outgrow the memory, or are about to, the region is split and each subregion gets a pass. Those start from the
// last tables that were small enough to save, and so repeat no step before them.
type pass struct {
	*counter
	region region
	goal   float64 // of the progress

	saved  *division
	room   int64   // for its tables, and for those that its subregions save
	need   float64 // the passes that the region is expected to need
	atRisk bool    // of running out of memory. If not, nothing is saved, since a table that is saved cannot be freed as the next is made.
}

const (
	savedShare    = 2 // half the memory is for the saved tables of all the passes that are under way, and each takes half of what is left
	maxSubregions = 8 // at one split; further splits can save later tables
)

// countRegion counts a region from a division, which it releases. It may save tables in so many bytes, and
// brings the progress to a goal. The region is about one in so many of the whole count.
func (c *counter) countRegion(d *division, s region, room int64, goal, oneIn float64) (*big.Int, error) {
	p := &pass{counter: c, region: s, goal: goal, saved: d.copied(), room: room, need: c.passesFor(d, s)}
	start := d.steps()
	made := c.made
	defer func() { c.releaseDivision(p.saved) }()
	total, err := p.run(d)
	c.releaseDivision(d)
	if err != ErrMemory || c.refuting {
		return total, err
	}
	if c.maxSeconds > 0 && float64(c.made-made)*secondsAState*oneIn > c.maxSeconds { // passes this small would never be done
		return nil, ErrMemory
	}
	c.dropScratch()

	subregions := d.band.split(s, int(max(2, min(math.Ceil(p.need), maxSubregions))))
	if subregions == nil {
		return nil, ErrMemory
	}
	if p.saved.steps() < start { // otherwise the tables are those that it started from, which are paid for
		room -= p.saved.bytes()
	}
	total, left := new(big.Int), s.weight()
	for _, subregion := range subregions {
		next := c.progress.toward(goal, float64(subregion.weight())/float64(left))
		n, err := c.countRegion(p.saved.copied(), subregion, room, next, oneIn*s.fraction()/subregion.fraction())
		if err != nil {
			return nil, err
		}
		total, left = total.Add(total, n), left-subregion.weight()
	}
	return total, nil
}

// run prunes, takes all the steps that are left, and joins.
func (p *pass) run(d *division) (*big.Int, error) {
	const pruning = 0.15 // of a pass
	p.passes++
	p.progress.plan(p.progress.toward(p.goal, pruning/p.need), float64(2*d.steps()))
	if err := p.lookAhead(d, p.region); err != nil {
		return nil, err
	}
	if err := p.prune(d, p.region); err != nil {
		return nil, err
	}
	for half := p.next(d); half != nil; half = p.next(d) {
		if !p.mayGoOn(d) {
			return nil, ErrMemory
		}
		if err := p.advanceLearning(d, half); err != nil {
			return nil, err
		}
		if p.atRisk && d.bytes() <= p.room/2 {
			p.releaseDivision(p.saved)
			p.saved = d.copied()
		}
	}
	p.progress.plan(p.goal, 1)
	return p.join(d.band, p.region, d.near.table, d.far.table, 1)
}

// mayGoOn plans the rest of the pass. It is false if the tables are expected to outgrow the memory before any
// more can be saved, so that every further step would be wasted, and the region can be split.
func (p *pass) mayGoOn(d *division) bool {
	const held = 1.5 // tables, by a step that frees the one before as it goes
	ahead := d.expect()
	free := float64(max(1, p.memory.limit-p.memory.live+d.bytes()))
	load := held * slices.Max(ahead) / free
	p.need = max(1, math.Pow(load, 1/shrinkage))
	p.atRisk = load > 0.25
	p.progress.plan(p.goal, d.cost()*math.Pow(p.need, 1-shrinkage))
	for _, bytes := range ahead {
		if held*bytes > free {
			return p.refuting || d.band.split(p.region, 2) == nil
		} else if bytes <= float64(p.room/2) {
			break
		}
	}
	return true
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

package frontier

import "math"

// A progress turns the forecast costs of steps into the fraction of a count that is done.
type progress struct {
	report     func(done, total int64)
	done, goal float64 // of 1
	rate       float64 // the fraction for each unit of cost
	reported   int64
}

const progressUnits = 1 << 20

// plan says that work of some cost will bring the count to a goal.
func (p *progress) plan(goal, cost float64) {
	p.goal = goal
	p.rate = max(0, goal-p.done) / max(cost, math.SmallestNonzeroFloat32)
}

// toward returns the point that is a fraction of the way to a goal.
func (p *progress) toward(goal, fraction float64) float64 { return p.done + fraction*(goal-p.done) }

// add counts some work as done.
func (p *progress) add(cost float64) {
	p.done = max(p.done, min(p.done+cost*p.rate, p.goal))
	if now := int64(p.done * progressUnits); p.report != nil && now > p.reported {
		p.reported = now
		p.report(now, progressUnits)
	}
}

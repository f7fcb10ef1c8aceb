package branch

import (
	"cmp"
	"slices"

	"github.com/knightstour/knightstour/internal/longest/simplex"
)

// Most shares that are not whole could as well be, and a branch on one only doubles the work. So a few
// are probed first, each way, to see how far the bound falls. Tuned on BenchmarkLongest.
const (
	mostProbes = 24 // shares to probe for one branch
	luckless   = 6  // probes in a row that find none better end it sooner
	probeSwaps = 30
	leastFall  = 1e-3 // so that a fall on one side counts for something

	unprobedScore = 0.01 // that of a variable with no record
	forcedScore   = 0.1  // the least for one that a probe has forced
	vertexWeight  = 4    // a vertex settles more than an edge
)

// A record is what probes have shown of a variable.
type record struct {
	probed bool
	score  float64 // the product of the two falls, with the latest probe counting for half
}

// choose returns a free variable, or none, and the value to try first. Forced means that the other is proved useless.
// Unless the programme is solved, its shares mean nothing and are not probed.
func (s *Search) choose(solved bool) (best, first int32, forced bool) {
	type candidate struct {
		j       int32
		promise float64
	}
	var split []candidate
	best = none
	for j := range int32(len(s.history)) {
		if !s.lp.IsFree(j) {
			continue
		}
		best = j // if rounding has spoilt the solve, any will do
		if share := s.lp.Value(j); solved && isSplit(share) {
			promise := s.history[j].score
			if !s.history[j].probed {
				promise = unprobedScore
			}
			if int(j) < s.part.Len() {
				promise *= vertexWeight
			}
			split = append(split, candidate{j, promise * min(share, 1-share) * (1 + s.rng.Float64())})
		}
	}
	slices.SortFunc(split, func(a, b candidate) int { return cmp.Compare(b.promise, a.promise) })

	total := s.lp.Total()
	most := 0.0
	since := 0
	for _, c := range split[:min(len(split), mostProbes)] {
		var fall [2]float64
		h := &s.history[c.j]
		for value := range int32(2) {
			result, after := s.lp.Probe(c.j, value, s.goal(), probeSwaps)
			if result == simplex.Short {
				h.probed = true
				h.score = max(h.score, forcedScore)
				return c.j, 1 - value, true
			}
			fall[value] = max(total-after, 0)
		}
		score := (leastFall + fall[0]) * (leastFall + fall[1])
		h.probed = true
		h.score = (h.score + score) / 2
		since++
		if score > most {
			best = c.j
			first = 0
			most = score
			since = 0
			if fall[1] <= fall[0] {
				first = 1
			}
		}
		if since >= luckless || s.halted() {
			break
		}
	}
	return best, first, false
}

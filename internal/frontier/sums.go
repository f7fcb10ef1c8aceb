package frontier

import (
	"math"
)

// A sums adds up counts by the result of an op. Each limb is summed in 64 bits, and carries wait
// until the end. Between uses all of its totals and seen are zero. Where it is plain, a total that is not zero stands for seen.
type sums struct {
	limbs   int
	totals  []uint64 // by place, a run of limbs
	seen    []uint8  // by place
	touched []uint32 // the places with a total
	n       int      // of touched
	top     uint64   // the highest limbs of the totals, ored together
	results []uint32 // scratch for the caller

	// A place is a result, unless there are too many of those; then these number the ones that occur.
	sparse   bool
	placeOf  map[uint32]uint32
	resultAt []uint32
}

// fewAdditions are not worth an array with a place for each pairing of maxTabledEnds, which takes 18 MB or more.
const fewAdditions = 1 << 10

// begin prepares for at most the given number of additions, of pairings with that many ends.
func (s *sums) begin(memory *budget, ends, additions, limbs int) error {
	if ends > maxEnds {
		return ErrTooWide
	}
	places := firstRank + int(pairings[ends/2])
	if s.sparse = ends > maxTabledEnds || ends == maxTabledEnds && additions < fewAdditions; s.sparse {
		places = firstRank + additions
		s.placeOf, s.resultAt = map[uint32]uint32{closesLoop: closesLoop}, append(s.resultAt[:0], unknown, closesLoop)
	}
	s.limbs, s.n, s.top = limbs, 0, 0
	if len(s.totals) < places*limbs || len(s.seen) < places || min(len(s.results), len(s.touched)) <= additions {
		for _, err := range [...]error{
			reserve(memory, &s.totals, places*limbs), reserve(memory, &s.seen, places),
			reserve(memory, &s.touched, additions+1), reserve(memory, &s.results, additions+1),
		} {
			if err != nil {
				return err
			}
		}
	}
	s.seen[closesLoop] = 1 // so that it is never listed
	return nil
}

// plain reports whether the case is the usual one, with one limb and a place for each result.
func (s *sums) plain() bool { return s.limbs == 1 && !s.sparse }

// toPlaces turns results into places.
func (s *sums) toPlaces(results []uint32) {
	if s.sparse {
		for i, result := range results {
			place, ok := s.placeOf[result]
			if !ok {
				place, s.resultAt = uint32(len(s.resultAt)), append(s.resultAt, result)
				s.placeOf[result] = place
			}
			results[i] = place
		}
	}
}

// touch turns results into places, and lists those that are new.
func (s *sums) touch(results []uint32) {
	s.toPlaces(results)
	seen, touched, n := s.seen, s.touched, s.n
	for _, place := range results {
		touched[n] = place
		n += 1 - int(seen[place])
		seen[place] = 1
	}
	s.n = n
}

// rankAt returns the rank that a touched place stands for.
func (s *sums) rankAt(place uint32) uint32 {
	if s.sparse {
		place = s.resultAt[place]
	}
	return place - firstRank
}

// addEntries adds the count of each entry of a group to the total of its result.
func (s *sums) addEntries(results []uint32, group run) {
	s.touch(results)
	totals, limbs, top := s.totals, s.limbs, s.top
	for i, place := range results {
		total := totals[int(place)*limbs:][:limbs]
		for l, limb := range group.count(i) {
			total[l] += uint64(limb)
		}
		top |= total[limbs-1]
	}
	s.top = top
}

// addPlain is addEntries for plain sums. On its own, it keeps everything in registers.
//
//go:noinline
func (s *sums) addPlain(results, words []uint32) {
	totals, touched, n, top := s.totals, s.touched, s.n, s.top
	for i, place := range results {
		total := totals[place]
		touched[n] = place
		n += oneIf(total == 0) // no count is 0
		total += uint64(words[2*i+1])
		totals[place], top = total, top|total
	}
	s.n, s.top = n, top
}

// addUnchanged is addPlain for pairings that stay as they are.
//
//go:noinline
func (s *sums) addUnchanged(words []uint32) {
	totals, touched, n, top := s.totals, s.touched, s.n, s.top
	for ; len(words) >= 2; words = words[2:] {
		place := words[0] + firstRank
		total := totals[place]
		touched[n] = place
		n += oneIf(total == 0)
		total += uint64(words[1])
		totals[place], top = total, top|total
	}
	s.n, s.top = n, top
}

// limbsNeeded returns enough limbs to hold every total.
func (s *sums) limbsNeeded() int {
	const carry = 1 << 16 // from below. It is less than the additions to one place: under maxEnds for each choice.
	return s.limbs + oneIf(s.top+carry > math.MaxUint32)
}

// drainEntries writes the totals as entries of the limbs needed, and returns the words written.
func (s *sums) drainEntries(dst []uint32, limbs int) (n int) {
	totals, touched := s.totals, s.touched[:s.n]
	clear(totals[closesLoop*s.limbs:][:s.limbs])
	if limbs == 1 && !s.sparse {
		for i, place := range touched {
			entry := dst[2*i : 2*i+2]
			entry[0], entry[1], totals[place] = place-firstRank, uint32(totals[place]), 0
		}
		return 2 * len(touched)
	}
	for _, place := range touched {
		entry, total := dst[n:][:limbs+1], totals[int(place)*s.limbs:][:s.limbs]
		entry[0], s.seen[place] = s.rankAt(place), 0
		carry := uint64(0)
		for l := range total {
			carry += total[l]
			entry[l+1], total[l], carry = uint32(carry), 0, carry>>32
		}
		if limbs > s.limbs {
			entry[limbs] = uint32(carry)
		}
		n += limbs + 1
	}
	return n
}

// merge returns the distinct ranks among the results with their total counts, in the memory of dst.
// It stands for all that comes after begin, with one limb. No count may be 0.
func (s *sums) merge(dst weighted, results []uint32, counts []uint64) weighted {
	s.toPlaces(results)
	totals, touched, n := s.totals, s.touched, 0
	totals[closesLoop] = 1 // so that it is never listed
	for i, place := range results {
		total := totals[place]
		touched[n] = place
		n += oneIf(total == 0)
		totals[place] = total + counts[i]
	}
	s.n = n
	dst = weighted{dst.ranks[:s.n], dst.counts[:s.n]}
	for i, place := range s.touched[:s.n] {
		dst.ranks[i], dst.counts[i] = s.rankAt(place), totals[place]
		totals[place] = 0
	}
	totals[closesLoop] = 0
	return dst
}

// forget ends a use with one limb whose totals are not wanted.
func (s *sums) forget() {
	for _, place := range s.touched[:s.n] {
		s.totals[place], s.seen[place] = 0, 0
	}
}

package frontier

import (
	"cmp"
	"math"
	"math/bits"
)

// A sums adds up counts by the result of an op. Each limb is summed in 64 bits, and carries wait until the end.
// Between uses all of its totals, seen and keys are zero. Where it is plain, a total that is not zero stands for
// seen.
type sums struct {
	limbs   int
	totals  []uint64 // by place, a run of limbs
	seen    []uint8  // by place
	touched []uint32 // the places with a total
	n       int      // of touched
	top     uint64   // the highest limbs of the totals, ored together
	places  []uint32 // scratch for the caller

	// A place is a result, unless the ends are too many to table; then it is where the
	// result hashes to, with open addressing.
	keys     []uint64 // by place, the result
	hashBits int      // 0 if there is no hashing
	long     bool     // the ranks take two words
}

// begin prepares for at most the given number of additions, of pairings with that many ends.
func (s *sums) begin(memory *budget, ends, additions, limbs int) error {
	s.limbs = limbs
	s.n = 0
	s.top = 0
	s.hashBits = 0
	s.long = ends > maxShortEnds
	places := firstRank + int(pairings[min(ends, maxTabledEnds)/2])
	if ends > maxTabledEnds {
		s.hashBits = bits.Len(uint(additions + additions/2 + 1))
		places = firstRank + 1<<s.hashBits
		if err := reserve(memory, &s.keys, places); err != nil {
			return err
		}
	}
	if len(s.totals) < places*limbs || len(s.seen) < places || min(len(s.places), len(s.touched)) <= additions {
		if err := cmp.Or(
			reserve(memory, &s.totals, places*limbs), reserve(memory, &s.seen, places),
			reserve(memory, &s.touched, additions+1), reserve(memory, &s.places, additions+1),
		); err != nil {
			return err
		}
	}
	s.seen[closesSubtour] = 1 // so that it is never listed
	return nil
}

// release gives back the memory, and with it whatever a use that failed has left behind.
func (s *sums) release(memory *budget) {
	free(memory, &s.totals)
	free(memory, &s.seen)
	free(memory, &s.touched)
	free(memory, &s.places)
	free(memory, &s.keys)
}

// plain reports whether the case is the usual one, with a word for each rank and for each count.
func (s *sums) plain() bool { return s.limbs == 1 && !s.long }

// place returns the place of a result.
func (s *sums) place(result uint64) uint32 {
	if s.hashBits == 0 || result == closesSubtour {
		return uint32(result)
	}
	const goldenRatio = 0x9e3779b97f4a7c15 // 2^64 over that ratio, for Fibonacci hashing
	keys := s.keys[firstRank:][:1<<s.hashBits]
	i := int(result * goldenRatio >> (64 - s.hashBits))
	for keys[i] != result && keys[i] != unknown {
		i = (i + 1) & (len(keys) - 1)
	}
	keys[i] = result
	return uint32(firstRank + i)
}

// toPlaces turns short results into places.
func (s *sums) toPlaces(results []uint32) {
	if s.hashBits != 0 {
		for i, result := range results {
			results[i] = s.place(uint64(result))
		}
	}
}

// touch lists the places that are new.
func (s *sums) touch(places []uint32) {
	seen := s.seen
	touched := s.touched
	n := s.n
	for _, place := range places {
		touched[n] = place
		n += 1 - int(seen[place])
		seen[place] = 1
	}
	s.n = n
}

// takeRank returns the rank that a touched place stands for, and frees the place.
func (s *sums) takeRank(place uint32) uint64 {
	result := uint64(place)
	if s.hashBits != 0 {
		result = s.keys[place]
		s.keys[place] = unknown
	}
	return result - firstRank
}

// addEntries adds the count of each entry of a group to the total of its place.
func (s *sums) addEntries(places []uint32, group run) {
	s.touch(places)
	totals := s.totals
	limbs := s.limbs
	top := s.top
	for i, place := range places {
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
func (s *sums) addPlain(places []uint32, group run) {
	if len(places) == 0 {
		return
	}
	counts := group.words[group.stride-1:]
	stride := group.stride
	totals := s.totals
	touched := s.touched
	n := s.n
	top := s.top
	for i, place := range places {
		total := totals[place]
		touched[n] = place
		n += oneIf(total == 0) // no count is 0
		total += uint64(counts[i*stride])
		totals[place] = total
		top |= total
	}
	s.n = n
	s.top = top
}

// addUnchanged is addPlain for pairings that stay as they are, and are not hashed.
// Closed 8x8 takes 7% longer without it.
//
//go:noinline
func (s *sums) addUnchanged(words []uint32) {
	totals := s.totals
	touched := s.touched
	n := s.n
	top := s.top
	for ; len(words) >= 2; words = words[2:] {
		place := words[0] + firstRank
		total := totals[place]
		touched[n] = place
		n += oneIf(total == 0)
		total += uint64(words[1])
		totals[place] = total
		top |= total
	}
	s.n = n
	s.top = top
}

// limbsNeeded returns enough limbs to hold every total.
func (s *sums) limbsNeeded() int {
	const carry = 1 << 16 // from below. It is less than the additions to one place: under maxEnds for each choice.
	return s.limbs + oneIf(s.top+carry > math.MaxUint32)
}

// drainEntries writes the totals as entries of the limbs needed, and returns the words written.
func (s *sums) drainEntries(dst []uint32, limbs int) (n int) {
	totals := s.totals
	touched := s.touched[:s.n]
	clear(totals[closesSubtour*s.limbs:][:s.limbs])
	if limbs == 1 && s.hashBits == 0 {
		for i, place := range touched {
			entry := dst[2*i : 2*i+2]
			total := totals[place]
			totals[place] = 0
			entry[0] = place - firstRank
			entry[1] = uint32(total)
		}
		return 2 * len(touched)
	}
	for _, place := range touched {
		rank := s.takeRank(place)
		dst[n] = uint32(rank)
		s.seen[place] = 0
		n++
		if s.long {
			dst[n] = uint32(rank >> 32)
			n++
		}
		count := dst[n:][:limbs]
		total := totals[int(place)*s.limbs:][:s.limbs]
		carry := uint64(0)
		for l := range total {
			carry += total[l]
			count[l] = uint32(carry)
			total[l] = 0
			carry >>= 32
		}
		if limbs > s.limbs {
			count[s.limbs] = uint32(carry)
		}
		n += limbs
	}
	return n
}

// merge returns the distinct ranks among the results with their total counts, in the memory of dst.
// It stands for all that comes after begin, with one limb. No count may be 0.
func (s *sums) merge(dst weighted, results []uint32, counts []uint64) weighted {
	s.toPlaces(results)
	totals := s.totals
	touched := s.touched
	n := 0
	totals[closesSubtour] = 1 // so that it is never listed
	for i, place := range results {
		total := totals[place]
		touched[n] = place
		n += oneIf(total == 0)
		totals[place] = total + counts[i]
	}
	dst = weighted{dst.ranks[:n], dst.counts[:n]}
	for i, place := range touched[:n] {
		dst.ranks[i] = uint32(s.takeRank(place))
		dst.counts[i] = totals[place]
		totals[place] = 0
	}
	totals[closesSubtour] = 0
	return dst
}

// forget ends a use with one limb whose totals are not wanted.
func (s *sums) forget() {
	for _, place := range s.touched[:s.n] {
		s.takeRank(place)
		s.totals[place] = 0
		s.seen[place] = 0
	}
}

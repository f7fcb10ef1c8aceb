package frontier

// A sums adds up counts by the result of an op. Each limb is summed in 64 bits, and carries wait
// until the end. Between uses all of its totals and seen are zero.
type sums struct {
	limbs   int
	totals  []uint64 // by place, a run of limbs
	seen    []uint8  // by place
	touched []uint32 // the places with a total
	n       int      // of touched
	results []uint32 // scratch for the caller

	// A place is a result, unless there are too many of those; then these number the ones that occur.
	sparse   bool
	placeOf  map[uint32]uint32
	resultAt []uint32
}

// begin prepares for at most the given number of additions, of pairings with that many ends.
func (s *sums) begin(memory *budget, ends, additions, limbs int) error {
	if ends > maxEnds {
		return ErrTooWide
	}
	places := firstRank + int(pairings[ends/2])
	if s.sparse = ends > maxTabledEnds; s.sparse {
		places = firstRank + additions
		s.placeOf, s.resultAt = map[uint32]uint32{closesLoop: closesLoop}, append(s.resultAt[:0], unknown, closesLoop)
	}
	s.limbs, s.n = limbs, 0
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

// touch turns results into places, and lists those that are new.
func (s *sums) touch(results []uint32) {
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
func (s *sums) addEntries(results, group []uint32) {
	s.touch(results)
	totals, limbs := s.totals, s.limbs
	if limbs == 1 {
		for i, place := range results {
			totals[place] += uint64(group[2*i+1])
		}
		return
	}
	for i, place := range results {
		count := group[i*(limbs+1)+1:][:limbs]
		total := totals[int(place)*limbs:][:len(count)]
		for l, limb := range count {
			total[l] += uint64(limb)
		}
	}
}

// drainEntries writes the totals as entries of the given limbs, which are enough to hold them.
// It returns the words written, and the highest limbs ored together.
func (s *sums) drainEntries(dst []uint32, limbs int) (n int, top uint32) {
	for _, place := range s.touched[:s.n] {
		entry, total := dst[n:][:limbs+1], s.totals[int(place)*s.limbs:][:s.limbs]
		entry[0], s.seen[place] = s.rankAt(place), 0
		carry := uint64(0)
		for l := range total {
			carry += total[l]
			entry[l+1], total[l], carry = uint32(carry), 0, carry>>32
		}
		if limbs > s.limbs {
			entry[limbs] = uint32(carry)
		}
		n, top = n+limbs+1, top|entry[limbs]
	}
	clear(s.totals[closesLoop*s.limbs:][:s.limbs])
	return n, top
}

// merge returns the distinct ranks among the results with their total counts, in the memory of dst.
// It stands for all that comes after begin, with one limb.
func (s *sums) merge(dst weighted, results []uint32, counts []uint64) weighted {
	s.touch(results)
	totals := s.totals
	for i, place := range results {
		totals[place] += counts[i]
	}
	dst = weighted{dst.ranks[:s.n], dst.counts[:s.n]}
	for i, place := range s.touched[:s.n] {
		dst.ranks[i], dst.counts[i] = s.rankAt(place), totals[place]
		totals[place], s.seen[place] = 0, 0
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

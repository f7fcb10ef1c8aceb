package main

import (
	"strconv"
	"strings"
	"testing"
)

func TestPartsOfACountSumToTheWhole(t *testing.T) {
	sum := 0
	for _, part := range []string{"1/3", "02/03", "3/3"} {
		n, err := strconv.Atoi(strings.TrimSpace(output(t, "", "count 6 --closed --part "+part)))
		if sum += n; err != nil || n == 0 {
			t.Errorf("part %s: %d, %v", part, n, err)
		}
	}
	if sum != 9862 {
		t.Errorf("the parts sum to %d", sum)
	}
	for _, part := range []string{"0/3", "4/3", "3", "1/", "1/2/3", "a/b"} {
		wantFailure(t, "", "count 5 --part "+part, exitBadInput, "is not a part")
	}
	wantFailure(t, "", "count 5 --part 1/2 --estimate", exitBadInput, "leave one out")
}

package main

import (
	"strings"
	"testing"
)

func TestErrorsKeepTheUsersWords(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, words := range []string{"raise the limit.txt", "or allow more", "use the default solver", "knightstour", "knightstour: a", "knightstour: invalid input"} {
		type usage struct {
			args []string
			want string
		}
		usages := []usage{
			{[]string{"8", "--start", words}, `--start: invalid input: "` + words + `" is not a square`},
			{[]string{words + "?"}, `"` + words + `?" is neither a size`},
		}
		if canName(words) {
			writeFile(t, words, "1 4 7\n6 # 3\n2 8 5")
			usages = append(usages, usage{[]string{"check", words}, words + ": faulty tour: 1 to 2"})
		}
		for _, u := range usages {
			var stderr strings.Builder
			run(t.Context(), u.args, &console{stderr: &stderr})
			if !strings.HasPrefix(stderr.String(), "knightstour: "+u.want) {
				t.Errorf("knightstour %q said %q, want %q", u.args, &stderr, u.want)
			}
		}
	}
}

func TestErrorsNameTheFlagOfTheirRemedy(t *testing.T) {
	wantFailure(t, "", "count 8 --closed --max-memory 1M", exitUnanswered,
		"estimate it (--estimate), or allow more (--max-memory)\n")
	wantFailure(t, "", "8 --solver tiling --piece zebra", exitBadInput, "(--solver auto)\n")
	wantFailure(t, "", "8 --solver warnsdorff-textbook --start e3", exitUnanswered, "will tell (--solver auto)\n")
}

package main

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/alecthomas/kong"
	"github.com/google/go-cmp/cmp"
	"github.com/schollz/progressbar/v3"

	"github.com/knightstour/knightstour"
)

type outcome struct {
	status         exitStatus
	stdout, stderr string
}

// runOn runs the command in this process, and captures the streams that con leaves nil.
func runOn(ctx context.Context, con *console, args string) outcome {
	var stdout, stderr strings.Builder
	if con.stdout == nil {
		con.stdout = &stdout
	}
	if con.stderr == nil {
		con.stderr = &stderr
	}
	status := run(ctx, strings.Fields(args), con)
	return outcome{status, stdout.String(), stderr.String()}
}

func runWith(stdin, args string) outcome {
	return runOn(context.Background(), &console{stdin: strings.NewReader(stdin)}, args)
}

// runTimeless is runWith on a fake clock, which moves only while the command is blocked.
// So the command's own deadlines never cut its work short, however busy the machine is.
func runTimeless(t *testing.T, stdin, args string) (got outcome) {
	synctest.Test(t, func(*testing.T) { got = runWith(stdin, args) })
	return got
}

// ticking returns a clock that is always due.
func ticking() <-chan time.Time {
	ticks := make(chan time.Time)
	close(ticks)
	return ticks
}

// output runs a command that must succeed, and say nothing on standard error.
func output(t *testing.T, stdin, args string) string {
	t.Helper()
	got := runTimeless(t, stdin, args)
	if got.status != exitDone || got.stderr != "" {
		t.Fatalf("knightstour %s: status %d, %q", args, got.status, got.stderr)
	}
	return got.stdout
}

func wantOutput(t *testing.T, stdin, args, want string) {
	t.Helper()
	if diff := cmp.Diff(want, output(t, stdin, args)); diff != "" {
		t.Errorf("knightstour %s on %q (-want +got):\n%s", args, stdin, diff)
	}
}

// wantFailure demands one line of error in the command's own terms, and no output.
func wantFailure(t *testing.T, stdin, args string, status exitStatus, says string) {
	t.Helper()
	got := runTimeless(t, stdin, args)
	if got.status != status || !strings.Contains(got.stderr, says) || got.stdout != "" ||
		strings.Count(got.stderr, "\n") != 1 || strings.LastIndex(got.stderr, "knightstour: ") != 0 ||
		strings.Contains(got.stderr, "Board.") || strings.Contains(got.stderr, "Solve") {
		t.Errorf("knightstour %s on %q = %+v, want status %d and an error with %q", args, stdin, got, status, says)
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(data []byte) (int, error) { return f(data) }

func TestHelpAndVersion(t *testing.T) {
	for args, want := range map[string]string{
		"--help":        "knightstour 8x8 --start c3 --closed",
		"solve --help":  "--at 4",
		"list -h":       "knightstour list 5x5",
		"count --help":  "knightstour count 5x5",
		"check --help":  "knightstour check tour.txt",
		"draw --help":   "knightstour draw puzzle.txt",
		"split --help":  "parallel --pipe",
		"puzzle --help": "--solution answer.png",
		"grade --help":  "knightstour grade puzzle.txt",
		"hint --help":   "--played a1 --counts",
		"--version":     "knightstour ",
	} {
		if got := output(t, "", args); !strings.Contains(got, want) {
			t.Errorf("knightstour %s = %q, want it to hold %q", args, got, want)
		}
	}
}

func TestHelpOffersOnlyTheFlagsThatApply(t *testing.T) {
	for _, command := range strings.Fields("solve list count check draw split puzzle grade hint explain") {
		help := output(t, "", command+" --help")
		if got, want := strings.Contains(help, "--distinct"), command == "list" || command == "count"; got != want {
			t.Errorf("%s offers --distinct: %t", command, got)
		}
		if got, want := strings.Contains(help, "--words"), command != "check" && command != "puzzle"; got != want {
			t.Errorf("%s offers --words: %t", command, got)
		}
	}
}

// A script may pass the same flags to every command, and switch off those that do not apply.
func TestHiddenDistinctFlagMayBeFalse(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, args := range []string{"5", "split 5 --parts 2", "puzzle 5", "hint 3x4", "draw 5 -o p.svg"} {
		wantOutput(t, "", args+" --distinct=false", output(t, "", args))
	}
}

func TestWazir(t *testing.T) {
	wantOutput(t, "", "count 4 --piece Wazir --closed", "6\n") // the Hamiltonian cycles of the 4x4 grid graph
	if help := output(t, "", "solve --help"); !strings.Contains(help, "wazir") {
		t.Errorf("the help does not name the wazir:\n%s", help)
	}
}

func TestBadUsage(t *testing.T) {
	for args, says := range map[string]string{
		"":                         "give a board",
		"list":                     "expected",
		"8x":                       "neither a size",
		"0x8":                      "at least one row",
		"8 8":                      "unexpected argument",
		"8 --start a1 --start b2":  "--start is given twice",
		"8 --start=":               "not a square",
		"8 --start i1":             "--start: invalid input: i1 is off the 8x8 board",
		"8 --start a1 --end a1":    "both a1",
		"8 --played a1,a2":         "1 to 2 is not a knight's move",
		"8 --played a1 --start b1": "1 is on a1, but must be on b1",
		"8 --without a1-a4":        "--without: invalid input: cannot read",
		"8 --piece queen":          "not a piece",
		"8 --piece 0,0":            "not a move",
		"8 --wrap sideways":        "left-right",
		"8 --at 0":                 "whole number from 1",
		"8 --at 65":                "has 64 squares",
		"8 --timeout 5":            "not a length of time",
		"count 5 --max-memory 1X":  "not an amount of memory",
		"list 5 --limit 0":         "whole number from 1",
		"split 5":                  "--parts",

		// A flag that does not apply.
		"8 --limit 1":                              "unknown flag",
		"8 --at 1 --format grid":                   "can't be used together",
		"list 5 --seed 0":                          "add --limit",
		"list 5 --seed 0 --limit 1 --workers 1":    "takes no",
		"8 --seed 0 --solver tiling":               "--seed needs",
		"8 --solver tiling --wrap both":            "use the default solver (--solver auto)",
		"8 --hole-marks x":                         "only to a grid",
		"8 --numbers":                              "add -o FILE",
		"count 5 --format json":                    "unknown flag",
		"list 5 -o x.svg":                          "unknown flag",
		"list 5 --solver warnsdorff":               "must be one of",
		"list 5 --solver backtracking --workers 2": "does not apply",
	} {
		wantFailure(t, "", args, exitBadInput, says)
	}
}

func TestByteSize(t *testing.T) {
	for text, want := range map[string]byteSize{
		"100": 100, "100B": 100, "2k": 2048, "512M": 512 << 20, "1.5GiB": 3 << 29, "8 GB": 8e9, "1T": 1 << 40,
		"": 0, "0": 0, "-1G": 0, "1,5G": 0, "99999999T": 0,
	} {
		var got byteSize
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q = %d, %v; want %d", text, got, err, want)
		}
	}
}

// runBlocked runs a command on a fake clock, with streams that call atBlock and then never return to it.
func runBlocked(t *testing.T, args string, atBlock func(interrupt func())) (got outcome) {
	synctest.Test(t, func(t *testing.T) {
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		block := func([]byte) (int, error) {
			atBlock(interrupt)
			<-t.Context().Done()
			return 0, io.ErrClosedPipe
		}
		got = runOn(ctx, &console{stdin: readerFunc(block), stdout: writerFunc(block)}, args)
	})
	return got
}

func TestTimeout(t *testing.T) {
	got := runBlocked(t, "count - --timeout 1h", func(func()) {})
	if want := (outcome{exitUnanswered, "", "knightstour: stopped: timed out after 1h0m0s\n"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestInterruptWhileBlocked(t *testing.T) {
	for _, args := range []string{"check -", "8"} {
		got := runBlocked(t, args, func(interrupt func()) { interrupt() })
		if want := (outcome{exitUnanswered, "", "knightstour: stopped: interrupted\n"}); got != want {
			t.Errorf("knightstour %s = %+v, want %+v", args, got, want)
		}
	}
}

// Each job is far too long to finish, and is stopped once its bar appears.
func TestProgress(t *testing.T) {
	t.Parallel()
	for args, label := range map[string]string{
		"count 8 --closed --workers 1": "counting",
		"40000 --format moves":         "writing",
		"list 8 --workers 1":           " tours",
	} {
		ctx, interrupt := context.WithCancel(t.Context())
		var shown atomic.Bool
		stderr := writerFunc(func(data []byte) (int, error) {
			if strings.Contains(string(data), label) {
				shown.Store(true)
				interrupt()
			}
			return len(data), nil
		})
		con := &console{stdout: io.Discard, stdoutIsFile: true, stderr: stderr, stderrIsTerminal: true, ticks: ticking()}
		got := runOn(ctx, con, args)
		interrupt()
		if !shown.Load() || got.status != exitUnanswered {
			t.Errorf("knightstour %s: status %d, showed %q: %t", args, got.status, label, shown.Load())
		}
	}
}

func TestSeedIsDecimal(t *testing.T) {
	for text, want := range map[string]uint64{"0": 0, "000": 0, "010": 10, "09": 9, "0_10": 10, "1_000": 1000, "0x10": 16, "18446744073709551615": 1<<64 - 1} {
		var got seedFlag
		if err := got.UnmarshalText([]byte(text)); got.seed != want || err != nil {
			t.Errorf("%q = %d, %v; want %d", text, got.seed, err, want)
		}
	}
	wantOutput(t, "", "8 --solver warnsdorff --seed 010", output(t, "", "8 --solver warnsdorff --seed 10"))
	wantFailure(t, "", "8 --solver warnsdorff --seed=-1", exitBadInput, "whole number from 0")
}

func TestDumbTerminalGetsNoEscapeCodes(t *testing.T) {
	t.Setenv("NO_COLOR", "")
	for term, want := range map[string]bool{"dumb": false, "xterm": true} {
		t.Setenv("TERM", term)
		con := systemConsole()
		con.stdout, con.stdoutIsTerminal = nil, true
		if grid := runOn(t.Context(), con, ring).stdout; strings.Contains(grid, "\x1b") != want {
			t.Errorf("TERM=%s: the grid is %q", term, grid)
		}

		var bar strings.Builder
		con.stderr, con.stderrIsTerminal = &bar, true
		ticks := make(chan time.Time)
		con.ticks = ticks
		hide := show(con, 10, func(b *progressbar.ProgressBar) { _ = b.Set(1) })
		ticks <- time.Time{}
		hide()
		if strings.Contains(bar.String(), "\x1b") != want {
			t.Errorf("TERM=%s: the bar is %q", term, &bar)
		}
	}
}

// A command that is left behind says the same as one that stops, so this calls it directly.
func TestSplitStopsWhenTold(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	split := splitCommand{Parts: 100}
	p := knightstour.Problem{Board: knightstour.MustBoard(8, 8)}
	if err := split.answer(ctx, &console{stdout: io.Discard}, p); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want %v", err, context.Canceled)
	}
}

func TestEveryFlagHasItsHelp(t *testing.T) {
	app := kong.Must(&commandLine{}, kong.PostBuild(fillHelp))
	for _, command := range app.Model.Children {
		for _, flag := range command.Flags {
			if flag.Help == "" && !flag.Hidden {
				t.Errorf("%s --%s has no help", command.Name, flag.Name)
			}
		}
	}
}

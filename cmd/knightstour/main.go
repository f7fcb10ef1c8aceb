// Knightstour finds, lists, counts, checks and draws knight's tours.
//
//	knightstour 8x8 --start c3 --closed
//	knightstour count 6x6 --closed
//	knightstour check tour.txt -o tour.svg
//
// Run "knightstour --help" for the rest, or read docs/reference/command.md.
//
// The program uses only the public API of the library. Each subcommand is a struct of flags, in the file of its name,
// and kong fills it from the arguments. problem.go has the flags that state a problem, and runs every subcommand but
// check. The flags for a picture are in picture.go. print.go writes tours, and errors.go chooses the message and the
// exit status.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"reflect"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Solve solveCommand `cmd:"" default:"withargs" help:"Find one tour (the default command)."`
	List  listCommand  `cmd:"" help:"Print every tour."`
	Count countCommand `cmd:"" help:"Count the tours."`
	Check checkCommand `cmd:"" help:"Say what a tour is, or name its first fault."`
	Draw  drawCommand  `cmd:"" help:"Draw a problem with its clues, or a game so far."`
	Split splitCommand `cmd:"" help:"Cut a listing into independent parts."`

	Puzzle  puzzleCommand  `cmd:"" help:"Set puzzles that have one solution."`
	Grade   gradeCommand   `cmd:"" help:"Say whether a puzzle has one solution, and its level."`
	Hint    hintCommand    `cmd:"" help:"Say where the next number can go."`
	Explain explainCommand `cmd:"" help:"Solve a puzzle step by step, with reasons."`

	Timeout duration    `placeholder:"TIME" help:"Stop after this long, such as 30s or 5m."`
	Version versionFlag `help:"Print the version."`
}

// A versionFlag is kong's, except that it reports a failed write.
type versionFlag bool

func (versionFlag) BeforeReset(app *kong.Kong) error {
	version := "(unknown)"
	if build, ok := debug.ReadBuildInfo(); ok {
		version = build.Main.Version
	}
	if _, err := fmt.Fprintln(app.Stdout, "knightstour", version); err != nil {
		return err
	}
	app.Exit(0)
	return nil
}

func main() {
	signals := []os.Signal{syscall.SIGTERM}
	if !signal.Ignored(os.Interrupt) { // as it is for a script's job in the background
		signals = append(signals, os.Interrupt)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	status := run(ctx, os.Args[1:], systemConsole())
	stop()
	os.Exit(int(status))
}

// run is the whole program.
func run(ctx context.Context, args []string, con *console) exitStatus {
	var line commandLine
	command, err := line.parse(args, con)
	if command != nil {
		err = execute(ctx, command, time.Duration(line.Timeout), con)
	}
	if err != nil {
		con.note("%s", wording(err, ""))
	}
	return statusOf(err)
}

// kongMisuse is the code by which kong tells bad usage from a failure to print the help or version.
const kongMisuse = 80

// parse returns the command to run, or nil after an error, --help or --version.
func (line *commandLine) parse(args []string, con *console) (*kong.Context, error) {
	if len(args) == 0 {
		return nil, errors.New("give a board, as in knightstour 8x8, or see knightstour --help")
	}
	answered := false
	command, err := kong.Must(line,
		kong.Name("knightstour"),
		kong.Description(description),
		kong.PostBuild(fillHelp),
		kong.KindMapper(reflect.String, kong.MapperFunc(decodeString)),
		kong.HelpOptions{Compact: true, WrapUpperBound: 100},
		kong.Writers(con.stdout, con.stderr),
		kong.Exit(func(int) { answered = true }),
	).Parse(args)
	if answered {
		return nil, nil
	}
	misuse, ok := errors.AsType[*kong.ParseError](err)
	if ok && misuse.ExitCode() == kongMisuse && misuse.Context.Selected() != nil {
		return nil, fmt.Errorf("%w (see knightstour %s --help)", err, misuse.Context.Selected().Name)
	}
	if err != nil {
		return nil, err
	}

	// Kong would let the last of two values win.
	given := map[*kong.Flag]bool{}
	for _, step := range command.Path {
		if step.Flag != nil && given[step.Flag] {
			return nil, fmt.Errorf("--%s is given twice", step.Flag.Name)
		}
		given[step.Flag] = true
	}
	return command, nil
}

// These are how long a command has to finish once it is told to stop.
const (
	grace     = 500 * time.Millisecond // to end its line and clear its progress bar
	longGrace = 10 * time.Second       // to print or draw a partial result
)

// execute runs a command until it ends, or is stopped by a signal or the timeout.
func execute(ctx context.Context, command *kong.Context, timeout time.Duration, con *console) error {
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	command.BindTo(ctx, (*context.Context)(nil))

	// A blocked read or write cannot be cancelled, so the command runs where it can be left behind.
	result := make(chan error, 1)
	go func() { result <- con.explain(command.RunNode(command.Selected(), con)) }()
	var err error
	select {
	case err = <-result:
	case <-ctx.Done():
		wait := grace
		if con.hasPartialResult.Load() {
			wait = longGrace
		}
		select {
		case err = <-result:
		case <-time.After(wait):
			con.saving.Lock()
			defer con.saving.Unlock()
			err = ctx.Err()
		}
	}

	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("%w: timed out after %v", errStopped, timeout)
	case errors.Is(err, context.Canceled):
		return fmt.Errorf("%w: interrupted", errStopped)
	}
	return err
}

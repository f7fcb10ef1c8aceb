//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"testing"
)

// asProgram makes the test binary run as the command, for what only a process can show.
const asProgram = "KNIGHTSTOUR_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

// streaming starts the command, and returns once it has printed a line.
func streaming(t *testing.T, args string) (process *exec.Cmd, stdout io.ReadCloser, stderr *strings.Builder) {
	return streamingAfter(t, "", args)
}

// streamingAfter is streaming from a shell that has first run some commands.
func streamingAfter(t *testing.T, setup, args string) (process *exec.Cmd, stdout io.ReadCloser, stderr *strings.Builder) {
	// The tests may have been started with SIGINT ignored. A child inherits that only if they do not catch it.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, os.Interrupt)
	defer signal.Stop(caught)

	process = exec.CommandContext(t.Context(), "sh", "-c", setup+`exec "$0" `+args, os.Args[0])
	stderr = new(strings.Builder)
	process.Env, process.Stderr = append(os.Environ(), asProgram+"=1"), stderr
	stdout, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err == nil {
		_, err = bufio.NewReader(stdout).ReadString('\n')
	}
	if err != nil {
		t.Fatal(err)
	}
	return process, stdout, stderr
}

var endless = []string{"40000 --format moves", "40000 --format grid", "list 8"}

func TestClosedPipeEndsQuietly(t *testing.T) {
	for _, args := range endless {
		process, stdout, stderr := streaming(t, args)
		stdout.Close()
		if err := process.Wait(); err == nil || err.Error() != "signal: broken pipe" || stderr.Len() > 0 {
			t.Errorf("knightstour %s ended with %v, and said %q", args, err, stderr)
		}
	}
}

func TestInterruptWhileStreaming(t *testing.T) {
	for _, args := range endless {
		process, stdout, stderr := streaming(t, args)
		if err := process.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		rest, _ := io.ReadAll(stdout)
		err := process.Wait()
		if process.ProcessState.ExitCode() != int(exitUnanswered) || stderr.String() != "knightstour: stopped: interrupted\n" {
			t.Errorf("knightstour %s ended with %v, and said %q", args, err, stderr)
		}
		if !strings.HasSuffix(args, "grid") && !strings.HasSuffix(string(rest), "\n") {
			t.Errorf("knightstour %s stopped in the middle of a line", args)
		}
	}
}

func TestIgnoredInterruptStaysIgnored(t *testing.T) {
	process, stdout, stderr := streamingAfter(t, "trap '' INT;", endless[0])
	if err := process.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	_, readErr := io.CopyN(io.Discard, stdout, 8<<20)
	stdout.Close()
	if err := process.Wait(); readErr != nil || stderr.Len() > 0 {
		t.Errorf("it ended with %v, and said %q", err, stderr)
	}
}

package main

import (
	"context"
	"image/gif"
	"image/png"
	"os"
	"runtime"
	"strings"
	"testing"
)

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantInFile(t *testing.T, name string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(readFile(t, name), part) {
			t.Errorf("%s lacks %q", name, part)
		}
	}
}

func TestPictures(t *testing.T) {
	t.Chdir(t.TempDir())
	wantOutput(t, "", ring+" -o ring.svg --title R&D --numbers", "")
	wantInFile(t, "ring.svg", "<svg", "R&amp;D", "from a3 to b1", ">8<")
	wantOutput(t, "", ring+" -o moving.svg --title R&D --numbers --animate", "")
	if readFile(t, "moving.svg") == readFile(t, "ring.svg") {
		t.Error("--animate changed nothing")
	}

	wantOutput(t, "", "3x12 --start a1 -o wide.PNG --at 1", "a1\n")
	if size, err := png.DecodeConfig(strings.NewReader(readFile(t, "wide.PNG"))); err != nil || size.Width < 2*size.Height {
		t.Errorf("the PNG of 3x12 is %dx%d, %v", size.Width, size.Height, err)
	}

	wantOutput(t, ringGrid, "check - -o ring.gif", ringIs)
	if film, err := gif.DecodeAll(strings.NewReader(readFile(t, "ring.gif"))); err != nil || len(film.Image) < 8 {
		t.Errorf("the GIF lacks a frame for each square: %v", err)
	}

	wantFailure(t, "", "8 --solver warnsdorff-textbook --start e3 -o stuck.svg", exitUnanswered, "drawn in stuck.svg")
	wantInFile(t, "stuck.svg", "dead end", "60 of 64")
}

func TestFailureLeavesTheFile(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "old.gif", "precious")
	if err := os.Mkdir("folder.svg", 0o700); err != nil {
		t.Fatal(err)
	}
	wantFailure(t, "", "4 -o old.gif", exitNo, "no tour")
	wantFailure(t, "", "1001 -o old.gif", exitUnanswered, "at most 1000 squares a side")
	wantFailure(t, "", "26 -o old.gif --numbers", exitUnanswered, "at most 25 squares a side")
	wantFailure(t, "1 end", "check - -o old.gif", exitBadInput, "invalid input")
	wantFailure(t, "", "5 -o new.txt", exitBadInput, "must end in")
	wantFailure(t, "", "5 -o new.png --animate", exitBadInput, "--animate needs")
	wantFailure(t, "", "5 -o absent/new.svg", exitBadInput, "cannot write absent/new.svg")
	wantFailure(t, "", "5 -o folder.svg", exitBadInput, "cannot write folder.svg")

	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if got := runOn(ctx, &console{stdin: strings.NewReader(ringGrid)}, "check - -o old.gif"); got.status != exitUnanswered {
		t.Errorf("interrupted: %+v", got)
	}

	if files, _ := os.ReadDir("."); len(files) != 2 || readFile(t, "old.gif") != "precious" {
		t.Errorf("the folder holds %v, and old.gif %.20q", files, readFile(t, "old.gif"))
	}
}

func TestReplaceKeepsLinkAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links and permissions")
	}
	t.Chdir(t.TempDir())
	writeFile(t, "private.svg", "old")
	if err := os.Symlink("private.svg", "link.svg"); err != nil {
		t.Fatal(err)
	}
	wantOutput(t, "", "5 -o link.svg", "")
	wantInFile(t, "private.svg", "<svg")
	if info, err := os.Stat("private.svg"); err != nil || info.Mode() != 0o600 {
		t.Errorf("private.svg is %v, %v; want mode 0600", info, err)
	}
}

func TestStyles(t *testing.T) {
	t.Chdir(t.TempDir())
	wantOutput(t, "", "6 --closed --style LINE -o p.svg", "")
	wantInFile(t, "p.svg", "<polygon")
	wantOutput(t, "", "5 --style print --caption Mine -o p.svg", "")
	wantInFile(t, "p.svg", `class="rule"`)
	wantInFile(t, "p.svg", ">Mine<")
	wantFailure(t, "", "5 --style line --numbers -o p.svg", exitBadInput, "the path alone")
	wantFailure(t, "", "5 --style print", exitBadInput, "add -o FILE")
	wantFailure(t, "", "5 --style sepia -o p.svg", exitBadInput, "color, print, line")
}

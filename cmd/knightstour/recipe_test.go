//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// recipe returns the block of shell in a page of the docs that has some words.
func recipe(t *testing.T, page, words string) string {
	blocks := regexp.MustCompile("(?s)```(?:ba)?sh\n(.*?)```")
	for _, block := range blocks.FindAllStringSubmatch(readFile(t, filepath.Join("../../docs", page)), -1) {
		if strings.Contains(block[1], words) {
			return block[1]
		}
	}
	t.Fatalf("%s has no recipe with %q", page, words)
	return ""
}

// kitchen returns an empty folder, and a function that runs scripts there with this program as knightstour.
func kitchen(t *testing.T) (folder string, cook func(script string) (string, error)) {
	if testing.Short() {
		t.Skip("it starts many processes")
	}
	for _, tool := range []string{"bash", "parallel", "bc"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" {
			t.Skip(err)
		}
	}
	t.Parallel()
	folder, home := t.TempDir(), t.TempDir()
	self, err := os.Executable()
	if err == nil {
		err = os.Symlink(self, filepath.Join(home, "knightstour"))
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder, func(script string) (string, error) {
		shell := exec.CommandContext(t.Context(), "bash", "-c", script)
		shell.Dir = folder
		shell.Env = []string{asProgram + "=1", "HOME=" + home, "PATH=" + home + ":" + os.Getenv("PATH")}
		out, err := shell.Output()
		return strings.Join(strings.Fields(string(out)), " "), err
	}
}

func TestRecipeForListingInParts(t *testing.T) {
	script := recipe(t, "guides/research.md", "--resume-failed")
	folder, cook := kitchen(t)
	obstacle := filepath.Join(folder, "tours", "2.txt") // a folder, so that the second part cannot write its file
	if err := os.MkdirAll(obstacle, 0o777); err != nil {
		t.Fatal(err)
	}
	if out, err := cook(script); out != "" || err == nil {
		t.Errorf("with a file that cannot be written, it printed %q and ended with %v", out, err)
	}
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	if out, err := cook(script); out != "9862" || err != nil {
		t.Errorf("run again, it printed %q and ended with %v", out, err)
	}
}

func TestRecipeForCountingInParts(t *testing.T) {
	const hours = "'9x10 --closed' parts=32"
	script := strings.Replace(recipe(t, "guides/research.md", hours), hours, "'6x6 --closed' parts=3", 1)
	_, cook := kitchen(t)
	if out, err := cook(script); out != "9862" || err != nil {
		t.Errorf("it printed %q and ended with %v", out, err)
	}
}

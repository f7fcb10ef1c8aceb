//go:build unix

package main

// These tests keep the manual true. The language of a fenced block says how it is checked:
//
//	console  Each line that begins with "$ " is run, and must print the lines below it, where "..." stands for the
//	         rest of a line. A picture that it draws must equal the one of that name in docs, if there is one.
//	go       It is the body of an example, which go test runs.
//	sh       A comment in it says whether the tests run it.

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const repository = "../../"

var fencedBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")

// files returns the paths that match some patterns, from the root of the repository. Each pattern must match.
func files(t *testing.T, patterns ...string) []string {
	var paths []string
	for _, pattern := range patterns {
		matches, err := filepath.Glob(repository + pattern)
		if len(matches) == 0 {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		paths = append(paths, matches...)
	}
	return paths
}

func pages(t *testing.T) []string { return files(t, "README.md", "docs/*/*.md") }

// blocks returns the text of each block of a page that is in a language.
func blocks(t *testing.T, page, language string) []string {
	var texts []string
	for _, block := range fencedBlock.FindAllStringSubmatch(readFile(t, page), -1) {
		if block[1] == language {
			texts = append(texts, block[2])
		}
	}
	return texts
}

func TestManualShowsWhatItsCommandsPrint(t *testing.T) {
	for _, page := range pages(t) {
		session := strings.Join(blocks(t, page, "console"), "")
		if session == "" {
			continue
		}
		t.Run(strings.TrimPrefix(page, repository), func(t *testing.T) {
			folder, cook := kitchen(t)
			if err := os.CopyFS(folder, os.DirFS(repository+"docs/guides")); err != nil { // for the input files
				t.Fatal(err)
			}
			for _, step := range strings.Split("\n"+session, "\n$ ")[1:] {
				command, shown, _ := strings.Cut(step, "\n")
				printed, err := cook("exec 2>&1; " + command)
				if !shows(shown, printed) {
					t.Errorf("%s\nprinted\n%s\nand ended with %v, but the page shows\n%s", command, printed, err, shown)
				}
			}
			for _, picture := range files(t, "docs/*.svg") {
				drawn, err := os.ReadFile(filepath.Join(folder, filepath.Base(picture)))
				if err == nil && string(drawn) != readFile(t, picture) {
					t.Errorf("%s is not what the page's command draws; run go generate ./...", picture)
				}
			}
		})
	}
}

// shows reports whether the output on a page stands for what was printed.
func shows(shown, printed string) bool {
	pattern := regexp.QuoteMeta(strings.TrimSpace(shown))
	pattern = strings.ReplaceAll(pattern+"\n", ` \.\.\.`+"\n", " .*\n")
	return regexp.MustCompile("^" + pattern + "$").MatchString(printed + "\n")
}

func TestManualProgramsAreExamples(t *testing.T) {
	var examples string
	for _, file := range files(t, "example*_test.go") {
		examples += strings.ReplaceAll(readFile(t, file), "\t", "")
	}
	for _, page := range pages(t) {
		for _, program := range blocks(t, page, "go") {
			program = strings.ReplaceAll(program, "\t", "")
			want := "() {\n" + program + "}\n"
			if _, body, whole := strings.Cut(program, "func main"); whole {
				want = strings.TrimSuffix(body, "}\n") + "// Output:"
			}
			if !strings.Contains(want, "// Output:") || !strings.Contains(examples, want) {
				t.Errorf("%s has a program that is not an example with its output:\n%s", page, program)
			}
		}
	}
}

func TestManualScriptsSayWhetherTheyAreTested(t *testing.T) {
	says := regexp.MustCompile(`(?i)# .*the tests`)
	for _, page := range pages(t) {
		for _, script := range append(blocks(t, page, "sh"), blocks(t, page, "bash")...) {
			if !says.MatchString(script) {
				t.Errorf(`%s has a script with no comment such as "# too slow for the tests":`+"\n%s", page, script)
			}
		}
	}
}

func TestManualLinksLeadSomewhere(t *testing.T) {
	links := regexp.MustCompile(`(?:\]\(|src=")([^:#)"]*)(?:#([^)]+))?[)"]`)
	for _, page := range pages(t) {
		prose := fencedBlock.ReplaceAllString(readFile(t, page), "")
		for _, link := range links.FindAllStringSubmatch(prose, -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
				continue
			}
			heading := regexp.MustCompile(fmt.Sprintf(`(?im)^#+ %s$`, strings.ReplaceAll(anchor, "-", `\W+`)))
			if anchor != "" && !heading.MatchString(readFile(t, target)) {
				t.Errorf("%s: %s has no heading for #%s", page, target, anchor)
			}
		}
	}
}

// recipe returns the script in the guide to research that has some words.
func recipe(t *testing.T, words string) string {
	for _, script := range blocks(t, repository+"docs/guides/research.md", "sh") {
		if strings.Contains(script, words) {
			return script
		}
	}
	t.Fatalf("the guide has no recipe with %q", words)
	return ""
}

// kitchen returns an empty folder, and a function that runs scripts there with this program as knightstour.
// Outside CI, it skips the test if a tool is missing.
func kitchen(t *testing.T, tools ...string) (folder string, cook func(script string) (string, error)) {
	if testing.Short() {
		t.Skip("it starts many processes")
	}
	for _, tool := range append(tools, "bash") {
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
		return strings.TrimSpace(string(out)), err
	}
}

func TestRecipeForListingInParts(t *testing.T) {
	script := recipe(t, "--resume-failed")
	folder, cook := kitchen(t, "parallel")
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
	script := strings.Replace(recipe(t, hours), hours, "'6x6 --closed' parts=3", 1)
	_, cook := kitchen(t, "parallel", "bc")
	if out, err := cook(script); out != "9862" || err != nil {
		t.Errorf("it printed %q and ended with %v", out, err)
	}
}

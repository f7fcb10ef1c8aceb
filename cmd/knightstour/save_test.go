package main

import (
	"os"
	"runtime"
	"testing"
)

// canName reports whether the file system takes the name, and gives it back unchanged.
func canName(name string) bool {
	if os.WriteFile(name, nil, 0o600) != nil {
		return false
	}
	defer os.Remove(name)
	files, _ := os.ReadDir(".")
	for _, file := range files {
		if file.Name() == name {
			return true
		}
	}
	return false
}

func TestReadOnlyFileStays(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("kept.svg", []byte("precious"), 0o444); err != nil {
		t.Fatal(err)
	}
	// The search would not end, so the refusal has to come first.
	wantFailure(t, "", "60 --closed --solver backtracking -o kept.svg", exitBadInput,
		"cannot write kept.svg: it is read-only")
	if replaceFile("kept.svg", nil) == nil || readFile(t, "kept.svg") != "precious" {
		t.Error("the file was replaced")
	}
}

func TestLinksStayLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links")
	}
	t.Chdir(t.TempDir())
	if err := os.MkdirAll("deep/er", 0o700); err != nil {
		t.Fatal(err)
	}
	links := map[string]string{
		"dangling.svg": "new.svg", "loop.svg": "loop.svg", "lost.svg": "absent/new.svg",
		"chain.svg": "short/up.svg", "short": "deep/er", "deep/er/up.svg": "../new.svg",
	}
	for link, target := range links {
		if err := os.Symlink(target, link); err != nil {
			t.Fatal(err)
		}
	}
	wantOutput(t, "", "5 -o dangling.svg", "")
	wantInFile(t, "new.svg", "5x5")
	wantOutput(t, "", "6 -o chain.svg", "")
	wantInFile(t, "deep/new.svg", "6x6")
	wantFailure(t, "", "5 -o loop.svg", exitBadInput, "cannot write loop.svg")
	wantFailure(t, "", "5 -o lost.svg", exitBadInput, "cannot write lost.svg")
	for link, want := range links {
		if got, err := os.Readlink(link); got != want {
			t.Errorf("%s leads to %q, %v; want %q", link, got, err, want)
		}
	}
}

func TestFileNamesAreTakenAsGiven(t *testing.T) {
	t.Chdir(t.TempDir())
	for flag, name := range map[string]string{
		"-o=a.svg": "a.svg", "-ob.svg": "b.svg", "-o =c.svg": "=c.svg", "--output==d.svg": "=d.svg", "-o==e.svg": "=e.svg",
		"-o caf\xe9.svg": "caf\xe9.svg", "-o=\xff.svg": "\xff.svg",
	} {
		if canName(name) {
			wantOutput(t, "", "5 "+flag, "")
			wantInFile(t, name, "<svg")
		}
	}
	if name := "caf\xe9.txt"; canName(name) {
		writeFile(t, name, ringGrid)
		wantOutput(t, "", "check "+name, ringIs)
		writeFile(t, name, "1 . .\n. # .\n. . .\n")
		wantOutput(t, "", "count "+name, "2\n")
	}
}

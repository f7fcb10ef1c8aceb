package knightstour_test

import (
	"os"
	"regexp"
	"testing"
)

// The example's output is tested, so the README's program is too.
func TestReadmeProgramIsTheFirstExample(t *testing.T) {
	body := func(file, pattern string) string {
		match := regexp.MustCompile(pattern).FindSubmatch(must(os.ReadFile(file)))
		if match == nil {
			t.Fatalf("%s has nothing like %s", file, pattern)
		}
		return string(match[1])
	}
	readme, example := body("README.md", `(?s)func main\(\) \{(.*?)\n\}`), body("example_test.go", `(?s)func Example\(\) \{(.*?)\n\t// Output:`)
	if readme != example {
		t.Errorf("the README has%s\nand the example%s", readme, example)
	}
}

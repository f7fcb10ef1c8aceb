package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
)

// Building takes too long for these tests. The end-to-end tests in e2e do it, and weigh the download.
var small = site{"index.html": {Data: []byte("<p>page")}, "main.js": {Data: []byte("export {};")}}

func TestServesItsFilesAndNoOthers(t *testing.T) {
	for path, want := range map[string]int{"/": 200, "/main.js": 200, "/main.go": 404, "/../go.mod": 404} {
		w := httptest.NewRecorder()
		http.FileServerFS(small).ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
		if w.Code != want {
			t.Errorf("%s: status %d, want %d", path, w.Code, want)
		}
	}
}

func TestWritesOverAnEarlierCopy(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	for _, s := range []site{{"index.html": {Data: []byte("an older, longer page")}, "CNAME": {Data: []byte("kept")}}, small} {
		if err := write(s, dir); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{"index.html": "<p>page", "CNAME": "kept"} {
		if got, err := os.ReadFile(filepath.Join(dir, name)); string(got) != want {
			t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
		}
	}
}

package main

import (
	"bytes"
	"compress/gzip"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing/fstest"
)

//go:embed web/*.html web/*.css web/*.js web/*.svg
var web embed.FS

const enginePackage = "github.com/knightstour/knightstour/playground/engine"

// engineFile is the WebAssembly, which the page unzips itself, so that the download is small from any host.
// Some hosts would unzip a file whose name ended in .gz.
const engineFile = "engine.gzip.bin"

// build returns the files of web, with the engine and Go's script that runs it.
func build() (site, error) {
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	script, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	engine, err := compileEngine()
	if err != nil {
		return nil, fmt.Errorf("cannot build the engine, which must be done in a clone of the repository: %w", err)
	}

	page := site{
		"wasm_exec.js": {Data: script},
		engineFile:     {Data: compress(engine)},
	}
	files, _ := web.ReadDir("web") // embedded files can always be read
	for _, file := range files {
		data, _ := web.ReadFile("web/" + file.Name())
		page[file.Name()] = &fstest.MapFile{Data: data}
	}
	return page, nil
}

func compileEngine() ([]byte, error) {
	dir, err := os.MkdirTemp("", "playground")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "engine.wasm")
	_, err = goCommand("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file, enginePackage)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

// goCommand runs go for the browser, and returns what it prints.
func goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

func compress(data []byte) []byte {
	var zipped bytes.Buffer // neither it nor a valid level can fail
	w, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	w.Write(data)
	w.Close()
	return zipped.Bytes()
}

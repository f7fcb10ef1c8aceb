package main

import (
	"os"
	"path/filepath"
	"testing/fstest"
)

// A site is the files of the page, in memory. It has no folders.
type site = fstest.MapFS

// write puts the files in dir, and leaves alone any others that are there.
func write(page site, dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for name, file := range page {
		if err := os.WriteFile(filepath.Join(dir, name), file.Data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

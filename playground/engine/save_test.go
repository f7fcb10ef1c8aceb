package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/knightstour/knightstour"
)

func TestSavedTextReadsBack(t *testing.T) {
	for address, formats := range map[string][]string{
		"rows=5&cols=6&closed=yes":                    {"grid", "moves", "json"},
		"rows=4&cols=4&end=a1":                        {"grid", "json"},
		"mode=play&rows=5&cols=5&clues=a1:3&end=c3":   {"grid", "json"},
		"mode=play&rows=5&cols=5&played=a1,b3,c5":     {"grid", "json"},
		"mode=watch&rows=5&cols=5&start=a1&step=1000": {"grid"},
	} {
		sc := send(t, request{Op: "answer", Address: address}).Scene
		for _, format := range formats {
			file := send(t, request{Op: "save", Address: address, Scene: sc, Format: format}).File
			if back := send(t, request{Op: "open", Address: pasting(file)}); !slices.Equal(back.Scene.Numbers, sc.Numbers) {
				t.Errorf("%s as %s:\n%s\nreads as %s", address, format, file, words(back))
			}
		}
	}
}

func TestAPictureOfAGameHasEveryNumber(t *testing.T) {
	for _, address := range []string{"start=a1&end=h1", "clues=a1", "clues=a1,b3,h8:30", "end=h1&played=a1,b3", "clues=d4:9&played=e6:10"} {
		address = "mode=play&" + address
		sc := send(t, request{Op: "open", Address: address}).Scene
		count := func(sc *scene, number int) int { // the ranks are numbers too
			return strings.Count(send(t, request{Op: "save", Address: address, Scene: sc, Format: "svg"}).File, fmt.Sprintf(">%d<", number))
		}
		empty := newScene(knightstour.Problem{Board: sc.Board})
		for _, number := range sc.Numbers {
			if number > 0 && count(sc, number) != count(empty, number)+1 {
				t.Errorf("%s: %d is not drawn once", address, number)
			}
		}
	}
}

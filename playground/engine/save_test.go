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
			svg := send(t, request{Op: "save", Address: address, Scene: sc, Format: "svg"}).File
			return strings.Count(svg, fmt.Sprintf(">%d<", number)) + strings.Count(svg, fmt.Sprintf(">(%d)<", number))
		}
		empty := newScene(knightstour.Problem{Board: sc.Board})
		for _, number := range sc.Numbers {
			if number > 0 && count(sc, number) != count(empty, number)+1 {
				t.Errorf("%s: %d is not drawn once", address, number)
			}
		}
	}
}

func TestAPictureShowsWhatThePageDoes(t *testing.T) {
	for _, c := range []struct {
		op, address string
		want        []string
	}{
		{"open", pasting(faultyFromZero), []string{">×<", "3 to 4 is not", ">0<"}},
		{"open", pasting(openFromOne) + "&closed=yes", []string{">×<", "does not close"}},
		{"answer", "rows=5&cols=5&closed=yes", []string{`class="closing"`, "24 of the 25 squares"}},
		{"open", "mode=play&clues=a1,c5:3&played=b3:2", []string{">(2)<", "in brackets"}},
		{"open", "mode=play&clues=d4:19&end=a1&played=e6:20", []string{">19<", ">(20)<", ">64<"}},
	} {
		sc := send(t, request{Op: c.op, Address: c.address}).Scene
		r := send(t, request{Op: "save", Address: c.address, Scene: sc, Format: "svg"})
		for _, want := range c.want {
			if !strings.Contains(r.File, want) {
				t.Errorf("%s: the picture lacks %s (error %q)", c.address, want, r.Error)
			}
		}
	}
}

package main

import (
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

func TestAddressesComeBackAsTheyWent(t *testing.T) {
	for _, address := range []string{
		"",
		"rows=6&cols=30&piece=0,3%2B1,2&wrap=both&holes=a1,ad6&start=b2&end=c3&closed=yes&symmetry=half-turn&numbers=yes&seed=7&goal=turns&tally=count",
		"mode=watch&piece=zebra&method=backtracking&no-proofs=yes&step=12&speed=9",
		"mode=play&clues=a1,d4:9&difficulty=4&played=b3:2,e6:10&next=8&hint=yes",
		"mode=read&as=tour&form=pairs&origin=1&marks=.%23&on-board=yes&text=%3Cb%3E+%26%0A%25",
		"rules=" + unescaper.Replace(url.QueryEscape(`{"board":{"rows":8,"cols":8},"use":["0,0-1,2"]}`)),
	} {
		if s, faults := parseAddress(address); s.address() != address || len(faults) > 0 {
			t.Errorf("%s came back as %s, with faults %v", address, s.address(), faults)
		}
	}
}

func TestEverySpellingOfAPieceInOldLinks(t *testing.T) {
	for spelling, want := range map[string]string{
		"Camel": "camel", "3,2": "zebra", "0,1+1,1": "king", "1,%202%2B0,3": "0,3+1,2", "knight+%2B+0,3+": "0,3+1,2", "0,1": "0,1",
	} {
		if s, faults := parseAddress("piece=" + spelling); s.settings()["piece"] != want || len(faults) > 0 {
			t.Errorf("%s reads as %s, with faults %v; want %s", spelling, s.settings()["piece"], faults, want)
		}
	}
}

func TestALevelInAnOldLinkBecomesADifficulty(t *testing.T) {
	for level, want := range map[string]string{"easy": "", "medium": "difficulty=3", "hard": "difficulty=5"} {
		if s, faults := parseAddress("level=" + level); s.address() != want || len(faults) > 0 {
			t.Errorf("%s reads as %q, with faults %v; want %q", level, s.address(), faults, want)
		}
	}
}

func TestAMangledAddressKeepsTheRest(t *testing.T) {
	for mangled, want := range map[string]string{
		"rows=65":                                "too large for this page",
		"rows=0":                                 "not a whole number from 1 to 64",
		"rows=99999999999999999999":              "not a whole number",
		"holes=z9":                               "z9",
		"piece=0,0":                              "piece: ",
		"piece=queen":                            `"queen" is not a piece`,
		"played=a1,a2":                           "a2 is not one move from number 1 on a1",
		"clues=a1:2,a1:3":                        "a1 comes twice",
		"level=extreme":                          "level: ",
		"difficulty=6":                           "not a whole number from 1 to 5",
		"rules=7":                                "rules: ",
		"text=%E":                                "cut short",
		"closed=no":                              "comes twice",
		"colour=red":                             "“colour” is no setting",
		"text=" + strings.Repeat("1", maxText+1): "too long",
	} {
		r := send(t, request{Op: "open", Address: "closed=yes&" + mangled + "&seed=3"})
		if *r.Address != "closed=yes&seed=3" || !strings.Contains(r.Page.Notice, want) {
			t.Errorf("%.40s: %.40s with notice %q, want %q", mangled, *r.Address, r.Page.Notice, want)
		}
	}
}

// Whatever a visitor does from whatever address, the next address is sound and can be shown.
func TestEveryChangeLeavesASoundAddress(t *testing.T) {
	key := rapid.Map(rapid.SampledFrom(new(newState()).fields()), func(f field) string { return f.key })
	value := rapid.SampledFrom([]string{
		"", "0", "1", "2", "3", "5", "yes", "a1", "b3", "a1,b3", "a1:3,c2:4", "b2:2,a2:2", "play", "read", "watch", "king", "both", "half-turn", "quarter-turn",
		ring, "1 . .\n. # 2/4\n. . .", `{"board":{"rows":3,"cols":4},"start":"0,0","avoid":["0,0-1,2"]}`,
	})
	control := rapid.SampledFrom([]string{"mode", "rows", "cols", "piece", "wrap", "closed", "symmetry", "text", "on-board"})
	action := rapid.SampledFrom([]string{"set", "set", "holes", "start", "end", "clear", "unclue", "play", "play", "next", "undo", "rewind", "hint", "adopt"})
	seeded.Check(t, 100, func(rt *rapid.T) {
		address := "rows=3&cols=4"
		for range 6 {
			address += "&" + key.Draw(rt, "key") + "=" + url.QueryEscape(value.Draw(rt, "value"))
		}
		for range 12 {
			c := change{Action: action.Draw(rt, "action"), Key: control.Draw(rt, "key"), Value: value.Draw(rt, "value"), Count: 1}
			c.Squares = strings.Join(rapid.SliceOfN(rapid.StringMatching("[a-d][1-4]"), 1, 3).Draw(rt, "squares"), ",")
			if c.Action == "adopt" {
				c.Value = "play"
			}
			r := send(t, request{Op: "open", Address: address, Change: c})
			if r.Error != "" {
				continue
			}
			address = *r.Address
			if s, faults := parseAddress(address); len(faults) > 0 || s.address() != address {
				rt.Fatalf("%+v gave %s, which reads as %s with faults %v", c, address, s.address(), faults)
			}
			send(t, request{Op: "answer", Address: address})
		}
	})
}

// The page's lists repeat the engine's names, of pieces and methods and the rest.
func TestEveryOptionOnThePageIsASetting(t *testing.T) {
	html, err := os.ReadFile("../web/index.html")
	if err != nil {
		t.Fatal(err)
	}
	offered := map[string]int{}
	for _, control := range regexp.MustCompile(`(?s)<select (?:name="(\w+)"|id="(piece)s").*?</select>`).FindAllStringSubmatch(string(html), -1) {
		key := control[1] + control[2]
		for _, option := range regexp.MustCompile(`value="([^"]+)"`).FindAllStringSubmatch(control[0], -1) {
			offered[key]++
			if s, faults := parseAddress(key + "=" + option[1]); len(faults) > 0 || s.settings()[key] != option[1] {
				t.Errorf("%s=%s reads as %q, with faults %v", key, option[1], s.settings()[key], faults)
			}
		}
	}
	if offered["piece"] != len(pieceNames) || offered["method"] != len(methods) {
		t.Errorf("the page offers %v, of %d pieces and %d methods", offered, len(pieceNames), len(methods))
	}
}

package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"
)

// decodeString reads an argument byte for byte. Kong would pass it through JSON, which spoils a
// file name that is not UTF-8, and would take the = of -o=FILE for part of the name.
func decodeString(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("string")
	if err != nil {
		return err
	}
	text := token.String()
	if token.Type == kong.ShortFlagTailToken {
		text = strings.TrimPrefix(text, "=")
	}
	target.SetString(text)
	return nil
}

// A seedFlag is a number or the word "random". The number is decimal even with zeros in front,
// as seq -w writes it. Only 0x, 0o or 0b gives another base.
type seedFlag struct {
	seed          uint64
	given, random bool
}

var leadingZeros = regexp.MustCompile(`^0[0_]*(\d)`)

func (f *seedFlag) UnmarshalText(text []byte) (err error) {
	f.given = true
	f.random = strings.EqualFold(string(text), "random")
	if f.random {
		f.seed = uint64(rand.Uint32()) // short enough to copy by hand
		return nil
	}
	f.seed, err = strconv.ParseUint(leadingZeros.ReplaceAllString(string(text), "$1"), 0, 64)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 to %d, or random", text, uint64(math.MaxUint64))
	}
	return nil
}

// value returns the seed, and tells the user one that was picked for them.
func (f seedFlag) value(con *console) uint64 {
	if f.random {
		con.note("using --seed %d", f.seed)
	}
	return f.seed
}

// None of the types below can be set to its zero value, which means that the flag was not given.

// A positive is always decimal, where an int flag would read 010 as 8.
type positive int

func (p *positive) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil || n < 1 {
		return fmt.Errorf("%q is not a whole number from 1 to %d", text, math.MaxInt)
	}
	*p = positive(n)
	return nil
}

type duration time.Duration

func (d *duration) UnmarshalText(text []byte) error {
	length, err := time.ParseDuration(string(text))
	if err != nil || length <= 0 {
		return fmt.Errorf("%q is not a length of time, such as 500ms, 30s or 1h30m", text)
	}
	*d = duration(length)
	return nil
}

// A byteSize has the units of GNU tools: G and GiB count in 1024s, and GB in 1000s.
type byteSize int64

var byteSizePattern = regexp.MustCompile(`^(\d+(?:\.\d+)?) ?(?:([KMGT])(B|IB)?|B)?$`)

func (s *byteSize) UnmarshalText(text []byte) error {
	var size float64
	if match := byteSizePattern.FindStringSubmatch(strings.ToUpper(string(text))); match != nil {
		size, _ = strconv.ParseFloat(match[1], 64) // an overflow is +Inf, which is refused below
		base := 1024.0
		if match[3] == "B" {
			base = 1000
		}
		size *= math.Pow(base, float64(strings.Index(" KMGT", match[2])))
	}
	if size < 1 || size >= math.MaxInt64 {
		return fmt.Errorf("%q is not an amount of memory, such as 512M or 8G", text)
	}
	*s = byteSize(size)
	return nil
}

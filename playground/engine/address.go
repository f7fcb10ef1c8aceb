package main

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// parseAddress reads the part of an address after #, such as "rows=6&cols=6&holes=a1,f1".
// What it cannot read it leaves at its default, and returns as a fault.
func parseAddress(address string) (s state, faults []error) {
	values := map[string]string{}
	for pair := range strings.SplitSeq(address, "&") {
		if pair == "" {
			continue
		}
		key, escaped, _ := strings.Cut(pair, "=")
		value, err := url.QueryUnescape(escaped)
		if _, repeated := values[key]; repeated {
			faults = append(faults, fmt.Errorf("%s comes twice", quoted(key)))
		} else if err != nil {
			faults = append(faults, fmt.Errorf("%s has a %% that is cut short", quoted(key)))
		} else {
			values[key] = value
		}
	}

	s = newState()
	for _, f := range s.fields() {
		if value, ok := values[f.key]; ok {
			if err := s.set(f.key, value); err != nil {
				faults = append(faults, fmt.Errorf("%s: %s", f.key, cause(err)))
			}
			delete(values, f.key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		faults = append(faults, fmt.Errorf("%s is no setting", quoted(key)))
	}
	return s, faults
}

// set reads one of the fields of s. On an error, s is unchanged.
func (s *state) set(key, value string) error {
	for _, f := range s.fields() {
		if f.key != key {
			continue
		}
		before := *s
		err := f.read(value)
		if err == nil {
			err = s.rebuild()
		}
		if err != nil {
			*s = before
		}
		return err
	}
	return fmt.Errorf("%s is no setting", quoted(key))
}

// settings returns the text of every field.
func (s state) settings() map[string]string {
	values := map[string]string{}
	for _, f := range s.fields() {
		values[f.key] = f.text
	}
	return values
}

var (
	defaults = newState().settings()
	// unescaper puts back the marks that an address can hold as they are, to keep it readable.
	unescaper = strings.NewReplacer("%2C", ",", "%3A", ":")
)

// address returns the fields that are not at their defaults.
func (s state) address() string {
	var pairs []string
	for _, f := range s.fields() {
		if f.text != defaults[f.key] {
			pairs = append(pairs, f.key+"="+unescaper.Replace(url.QueryEscape(f.text)))
		}
	}
	return strings.Join(pairs, "&")
}

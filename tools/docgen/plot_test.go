package main

import (
	"encoding/xml"
	"testing"
)

func TestPlotPutsPointsOnItsAxes(t *testing.T) {
	curves, err := readCurves(`goos: linux
BenchmarkSolve/solver=quick/size=10x10-2       	  100	      1000 ns/op	  10.00 ns/square
BenchmarkSolve/solver=quick/size=1000x1000-2   	  100	   1000000 ns/op	  1.000 ns/square
BenchmarkSolve/solver=slow/size=10x10-2        	    1	1000000000 ns/op
`)
	if err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Lines []struct {
			Points string `xml:"points,attr"`
		} `xml:"g>polyline"`
	}
	if err := xml.Unmarshal(plot(curves), &svg); err != nil {
		t.Fatal(err)
	}
	// 100 ns is the foot of the frame, at 410, and each decade is 45 high.
	if len(svg.Lines) != 2 || svg.Lines[0].Points != "130,365 434,230 " || svg.Lines[1].Points != "130,95 " {
		t.Errorf("got %+v", svg.Lines)
	}
	if _, err := readCurves("PASS"); err == nil {
		t.Error("a file with no results is accepted")
	}
}

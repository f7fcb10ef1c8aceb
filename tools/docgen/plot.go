package main

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
)

// A curve is one solver's time against the side of the board.
type curve struct {
	solver string
	points []point
}

type point struct{ side, nanoseconds float64 }

var resultLine = regexp.MustCompile(`(?m)^BenchmarkSolve/solver=(\w+)/size=(\d+)x\S+\s+\d+\s+(\d+\.?\d*) ns/op`)

func readCurves(benchmarks string) (curves []curve, err error) {
	for _, m := range resultLine.FindAllStringSubmatch(benchmarks, -1) {
		side, _ := strconv.ParseFloat(m[2], 64) // resultLine matches only numbers
		time, _ := strconv.ParseFloat(m[3], 64)
		if len(curves) == 0 || curves[len(curves)-1].solver != m[1] {
			curves = append(curves, curve{solver: m[1]})
		}
		last := &curves[len(curves)-1]
		last.points = append(last.points, point{side, time})
	}
	if len(curves) == 0 {
		return nil, errors.New("no results of BenchmarkSolve to plot")
	}
	return curves, nil
}

// Solve, Tiling and ClosedTour nearly coincide, so the dashes differ as well as the colours.
var pens = []struct{ colour, dashes string }{
	{"#0072b2", "none"}, {"#56b4e9", "8 6"}, {"#000000", "2 6"}, {"#d55e00", "none"},
	{"#009e73", "none"}, {"#cc79a7", "none"}, {"#e69f00", "8 6"},
}

// plot draws the curves on logarithmic axes.
func plot(curves []curve) []byte {
	const left, right, top, bottom = 70.0, 600.0, 50.0, 410.0
	x := func(side float64) float64 { return left + (right-left)*math.Log(side/4)/math.Log(12500/4) }
	y := func(nanoseconds float64) float64 { return bottom - (bottom-top)*(math.Log10(nanoseconds)-2)/8 }

	svg := []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 470" width="760"` +
		` font-family="sans-serif" font-size="13">
<rect width="760" height="470" fill="#fff"/>
<text x="70" y="28" font-size="16">Time to find a tour from a corner and read every square</text>
<text x="335" y="455" text-anchor="middle">side of the board</text>
`)
	for i, label := range []string{"100 ns", "1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s"} {
		at := y(math.Pow10(i + 2))
		svg = fmt.Appendf(svg, `<path d="M%v %.0fH%v" stroke="#ddd"/>`+
			`<text x="%v" y="%.0f" text-anchor="end">%s</text>`+"\n", left, at, right, left-8, at+4, label)
	}
	for _, side := range []float64{5, 10, 30, 100, 300, 1000, 3000, 10000} {
		svg = fmt.Appendf(svg, `<path d="M%.0f %vV%v" stroke="#ddd"/>`+
			`<text x="%.0[1]f" y="%[4]v" text-anchor="middle">%v</text>`+"\n", x(side), top, bottom, bottom+20, side)
	}
	for i, c := range curves {
		pen := pens[i%len(pens)]
		key := top + 10 + 22*float64(i)
		var line, dots []byte
		for _, p := range c.points {
			line = fmt.Appendf(line, "%.0f,%.0f ", x(p.side), y(p.nanoseconds))
			dots = fmt.Appendf(dots, `<circle cx="%.0f" cy="%.0f" r="3"/>`, x(p.side), y(p.nanoseconds))
		}
		svg = fmt.Appendf(svg, `<g fill="none" stroke="%s" stroke-width="2" stroke-dasharray="%s">`+
			`<polyline points="%s"/><path d="M%v %vh32"/></g>`+"\n", pen.colour, pen.dashes, line, right+20, key)
		svg = fmt.Appendf(svg, `<g fill="%s">%s</g><text x="%v" y="%v">%s</text>`+"\n",
			pen.colour, dots, right+60, key+4, c.solver)
	}
	return append(svg, "</svg>\n"...)
}

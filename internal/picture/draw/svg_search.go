package draw

import (
	"fmt"
	"strings"
)

// search writes the replay of a search. Each stage is written once, however often the search
// comes to it, with the beats at which it appears and vanishes.
func (v svg) search() {
	beats := v.scene.Search
	var stages []*Stage
	changes := map[*Stage][]int{}
	var showing []*Stage
	var places, moments []string
	for i, beat := range beats {
		if changes[beat.Stage] == nil {
			stages = append(stages, beat.Stage)
		}
		changes[beat.Stage] = append(changes[beat.Stage], i)
		if beat.Retreat {
			last := showing[len(showing)-1]
			showing = showing[:len(showing)-1]
			changes[last] = append(changes[last], i)
			changes[beat.Stage] = append(changes[beat.Stage], i+1)
		} else {
			showing = append(showing, beat.Stage)
		}
		places = append(places, pair(beat.Head))
		moments = append(moments, v.beat(i))
	}
	for _, stage := range showing {
		changes[stage] = append(changes[stage], len(beats))
	}

	v.WriteString(`<g class="search" visibility="hidden">` + "\n")
	for _, stage := range stages {
		if len(stage.Line.Runs) > 0 {
			v.group("tried", []Shape{stage.Line}, v.blink(changes[stage]...))
		}
	}
	for _, stage := range stages {
		v.group("tried", stage.Marks, v.blink(changes[stage]...))
	}
	v.WriteString("</g>\n")
	v.path(v.blink(len(beats)))
	v.group("labels", v.scene.Labels, "")
	v.piece(v.blink(0, len(beats)), "discrete", places, moments)
}

// blink returns the animation of an element that appears at the first of the beats, vanishes at the second, and so on.
func (v svg) blink(beats ...int) string {
	var values, moments []string
	if beats[0] > 0 {
		values = []string{"hidden"}
		moments = []string{"0"}
	}
	for i, beat := range beats {
		values = append(values, [...]string{"visible", "hidden"}[i%2])
		moments = append(moments, v.beat(beat))
	}
	return v.visibility(strings.Join(values, ";"), strings.Join(moments, ";"))
}

// beat is the fraction of a loop at which a beat begins.
func (v svg) beat(i int) string {
	return fmt.Sprintf("%.6f", float64(i)*v.scene.Pace.Seconds()/v.seconds())
}

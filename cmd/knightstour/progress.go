package main

import (
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
)

// redrawInterval is also the wait before the first drawing, so a quick job shows nothing.
const redrawInterval = 250 * time.Millisecond

// A progress is how far a job has come. The job sets it, and another goroutine shows it.
type progress struct{ done, total atomic.Int64 }

func (p *progress) set(done, total int64) {
	p.total.Store(total)
	p.done.Store(done)
}

// showBar shows the fraction done until hide is called.
func (p *progress) showBar(con *console, doing string) (hide func()) {
	const steps = 1000
	return show(con, steps, func(bar *progressbar.ProgressBar) {
		fraction := float64(p.done.Load()) / float64(max(p.total.Load(), 1))
		_ = bar.Set(min(int(fraction*steps), steps-1)) // a full bar would draw no more
		bar.Describe(doing)
	})
}

// show keeps a bar up to date on standard error, if that is a terminal.
// A bar that cannot be drawn is no reason to stop the job, so its errors are dropped.
func show(con *console, steps int, redraw func(*progressbar.ProgressBar)) (hide func()) {
	if !con.stderrIsTerminal {
		return func() {}
	}
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(con.stderr),
		progressbar.OptionSetWidth(30),
		progressbar.OptionUseANSICodes(!con.dumb),
		progressbar.OptionSetElapsedTime(true),
		progressbar.OptionSetPredictTime(steps > 0),
		progressbar.OptionSetSpinnerChangeInterval(0),
	)
	bar.StartWithoutRender()
	stop := con.every(redrawInterval, func() { redraw(bar) })
	return func() {
		stop()
		_ = bar.Clear()
	}
}

// every calls f at intervals. No call is under way once stop returns.
func (con *console) every(interval time.Duration, f func()) (stop func()) {
	ticks := con.ticks
	if ticks == nil {
		ticks = time.Tick(interval)
	}
	stopped := make(chan struct{})
	go func() {
		for {
			select {
			case <-ticks:
				f()
			case <-stopped:
				return
			}
		}
	}()
	return func() { stopped <- struct{}{} }
}

// Package pipeline runs the subproblems of a listing on several goroutines, and yields their results in order.
// So the order of a listing does not depend on the number of workers.
//
//	Produce ──► todo ─────► workers ──► each job's own results
//	   └──────► ordered ──► Run, which drains one job after another
package pipeline

import (
	"context"
	"runtime"
	"sync"

	"github.com/knightstour/knightstour/internal/model/work"
)

// A Pipeline turns jobs of type J into results of type R. Its functions get a context that ends when Run is to stop.
// The functions hand and send that they get report whether to go on.
type Pipeline[J, R any] struct {
	Workers int
	Ahead   int // the jobs that may be handed out ahead of the reader
	Backlog int // the results of one job that may wait for the reader

	// Produce hands out every job. It runs on a goroutine of its own.
	Produce func(ctx context.Context, hand func(J) bool)

	// NewWorker returns the function with which one goroutine does its jobs.
	NewWorker func(ctx context.Context) func(job J, send func(R) bool)
}

// Run yields every result on the caller's goroutine, until yield fails or the context ends. No goroutine outlives it.
func (p Pipeline[J, R]) Run(ctx context.Context, yield func(R) error) error {
	type handed struct {
		job     J
		results chan R
	}
	inner, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()

	todo := make(chan handed, p.Ahead)
	ordered := make(chan chan R, p.Ahead)
	running.Go(func() {
		defer close(todo)
		defer close(ordered)
		p.Produce(inner, func(job J) bool {
			results := make(chan R, p.Backlog)
			todo <- handed{job, results} // the workers drain it even after the context ends
			return send(inner, ordered, results)
		})
	})
	for range min(p.Workers, p.Ahead) {
		running.Go(func() {
			do := p.NewWorker(inner)
			for h := range todo {
				if inner.Err() == nil {
					do(h.job, func(result R) bool { return send(inner, h.results, result) })
				}
				close(h.results)
				runtime.Gosched() // the reader is the bottleneck, and must not wait behind a worker for a core
			}
		})
	}
	for results := range ordered {
		for result := range results {
			if err := work.Stopped(ctx); err != nil {
				return err
			}
			if err := yield(result); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func send[T any](ctx context.Context, to chan<- T, item T) bool {
	select {
	case to <- item:
		return true
	case <-ctx.Done():
		return false
	}
}

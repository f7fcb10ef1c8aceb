package frontier

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

const plenty = 1 << 28

var (
	roomy = Options{Workers: 2, MaxMemory: plenty}
	wazir = oracle.Leaper(0, 1)
)

func mustPlan(t interface{ Fatal(...any) }, task *graph.Task) *Plan {
	p, err := NewPlan(context.Background(), task)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func board(t *testing.T, moves []grid.Point, rows, cols int, closed bool, holes ...int) *Plan {
	return mustPlan(t, oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: rows, Cols: cols, Moves: moves, Holes: holes}, Closed: closed}))
}

type inOrder struct {
	graph.Geometry
	order []int32
}

func (g inOrder) Orders(context.Context) ([][]int32, error) { return [][]int32{g.order}, nil }

func (inOrder) Position(int32) (x, y int) { return 0, 0 } // all on one line, so that it is cut by vertices

func (inOrder) Symmetries() []graph.Symmetry { return []graph.Symmetry{{}} }

// cyclesOf plans a graph in the order of its vertices, with no quick proof in the way.
func cyclesOf(t interface{ Fatal(...any) }, n int32, edges [][2]int32) *Plan {
	adjacency, order := graph.Adjacency{First: []int32{0}}, []int32(nil)
	for v := range n {
		for _, e := range edges {
			if e[0] == v || e[1] == v {
				adjacency.Arcs = append(adjacency.Arcs, e[0]^e[1]^v)
			}
		}
		adjacency.First, order = append(adjacency.First, int32(len(adjacency.Arcs))), append(order, v)
	}
	return mustPlan(t, &graph.Task{Cycle: true, Graph: adjacency, Geometry: inOrder{order: order}})
}

// comb is a single cycle, in an order whose first k vertices each start a path. It has 2k ends long before the middle, and that width.
func comb(k int32) (n int32, edges [][2]int32) {
	n = 9 * k
	edges = [][2]int32{{k, 3 * k}, {3*k - 1, 3*k + 1}, {n - 2, n - 1}}
	for i := range k {
		if edges = append(edges, [2]int32{i, k + 2*i}, [2]int32{i, k + 2*i + 1}); i > 0 {
			edges = append(edges, [2]int32{k + 2*i - 1, k + 2*i})
		}
	}
	for v := 3 * k; v < n-2; v++ {
		edges = append(edges, [2]int32{v, v + 2})
	}
	return n, edges
}

// zigzag is a single cycle with 2k ends at the middle.
func zigzag(k int32) (n int32, edges [][2]int32) {
	for i := range k {
		edges = append(edges, [2]int32{i, k + 2*i}, [2]int32{i, k + 2*i + 1},
			[2]int32{3*k + i, k + max(2*i-1, 0)}, [2]int32{3*k + i, k + min(2*i+2, 2*k-1)})
	}
	return 4 * k, edges
}

func TestAgainstOracle(t *testing.T) {
	ctx, required := t.Context(), 0
	oracle.Check(t, 200, false, func(t *rapid.T, c oracle.Case) {
		p := mustPlan(t, c.Task)
		if c.Required != nil {
			required++
		}
		if got, err := p.Count(ctx, roomy); err != nil || got.Cmp(big.NewInt(int64(len(c.Answers)))) != 0 {
			t.Fatalf("counted %v, %v; want %d", got, err, len(c.Answers))
		}
		var want error
		if len(c.Answers) == 0 {
			want = swept
		}
		if err := p.Refute(ctx, math.MaxInt); err != want {
			t.Fatalf("Refute says %v; there are %d answers", err, len(c.Answers))
		}

		states, memory := rapid.IntRange(0, 200).Draw(t, "states"), rapid.Int64Range(0, 1<<15).Draw(t, "memory")
		if err := p.refute(ctx, states, memory); err != want && err != graph.ErrUndecided {
			t.Fatalf("short of room, Refute says %v; there are %d answers", err, len(c.Answers))
		}
	})
	if required < 10 {
		t.Errorf("only %d tasks had required edges", required)
	}
}

func TestWorkedCases(t *testing.T) {
	p := cyclesOf(t, 8, [][2]int32{{0, 1}, {2, 3}, {4, 5}, {6, 7}, {0, 2}, {2, 4}, {4, 6}, {1, 3}, {3, 5}, {5, 7}})
	c := newCounter(t.Context(), roomy)
	d, err := c.divide(p)
	if err != nil || p.Width != 2 || len(d.stem.steps) != 3 || len(d.near.steps) != 0 || len(d.far.steps) != 0 {
		t.Fatalf("got %+v, %v", d, err)
	}
	half := &d.stem
	half.costs = make([]float64, 3)
	half.table, _ = c.firstTable()
	for _, want := range [][]uint64{{0b01_01}, {0b01_01}, {0b00_10, 0b01_01}} {
		if err := c.advance(half); err != nil || !slices.Equal(half.table.patterns, want) || half.table.entries != 1 {
			t.Fatalf("got %+v, %v; want patterns %b", half.table, err, want)
		}
	}
	if got, err := c.join(d.band, wholeRegion(), half.table, half.table); err != nil || got.Int64() != 1 {
		t.Errorf("got %v, %v", got, err)
	}
	if got := (&mates{3, 4, 5, 0, 1, 2}).rank(6); got != 7 {
		t.Errorf("the pairing that is drawn has rank %d", got)
	}
}

// Each limit leaves both a task with answers and one without undecided, and without it both are decided.
func TestShortOfRoomIsUndecided(t *testing.T) {
	ctx := t.Context()
	for p, verdict := range map[*Plan]error{board(t, grid.Knight, 3, 10, true): nil, board(t, grid.Knight, 4, 4, false): swept} {
		refute := func(states int, memory int64) error { return p.refute(ctx, states, memory) }
		for name, try := range map[string]func(n int) error{
			"the states":      func(n int) error { return refute(n, plenty) },
			"Refute's memory": func(n int) error { return refute(math.MaxInt, int64(n)) },
		} {
			n, err := 0, try(0)
			for ; err == graph.ErrUndecided && n < plenty; err = try(n) {
				n += 1 + n/4
			}
			if n == 0 || err != verdict {
				t.Errorf("with %s at %d: got %v, want %v", name, n, err, verdict)
			}
		}
		if _, err := p.Count(ctx, Options{Workers: 1, MaxMemory: 1000}); err != ErrMemory {
			t.Errorf("Count in 1000 bytes: %v", err)
		}
	}
}

// More edges give a comb many pairings of each number of ends, and some more cycles.
func TestLongRanks(t *testing.T) {
	const k = maxShortEnds/2 + 2
	ctx, graphs, several := t.Context(), 0, 0
	seeded.Check(t, 10, func(t *rapid.T) {
		n, edges := comb(k)
		for range 24 {
			u := rapid.Int32Range(0, 2*k).Draw(t, "from")
			if e := [2]int32{u, rapid.Int32Range(max(u+1, k), min(u+2*k, 3*k-1)).Draw(t, "to")}; !slices.Contains(edges, e) {
				edges = append(edges, e)
			}
		}
		p := cyclesOf(t, n, edges)
		want := len(oracle.Answers(p.task))
		if got, err := p.Count(ctx, roomy); err != nil || got.Int64() != int64(want) {
			t.Fatalf("counted %v, %v; want %d", got, err, want)
		}
		graphs, several = graphs+1, several+oneIf(want > 1)
	})
	if 2*several < graphs {
		t.Errorf("only %d of %d graphs had several cycles", several, graphs)
	}
}

func TestTooManyEndsToJoin(t *testing.T) {
	plan := func(k int32) *Plan {
		n, edges := zigzag(k)
		return cyclesOf(t, n, edges)
	}
	ctx, most, over := t.Context(), plan(maxShortEnds/2), plan(maxShortEnds/2+1)
	if got, err := most.Count(ctx, roomy); err != nil || got.Int64() != 1 || most.Refute(ctx, math.MaxInt) != nil {
		t.Errorf("at the limit, counted %v, %v", got, err)
	}
	_, counted := over.Count(ctx, roomy)
	if refuted := over.Refute(ctx, math.MaxInt); counted != ErrTooWide || refuted != graph.ErrUndecided {
		t.Errorf("past the limit: Count %v, Refute %v", counted, refuted)
	}
}

func TestWidestWindow(t *testing.T) {
	for n, fits := range map[int32]bool{windowSlots: true, windowSlots + 1: false} {
		var edges [][2]int32
		for v := range n {
			edges = append(edges, [2]int32{v, (v + 1) % n})
		}
		p := cyclesOf(t, n, edges)
		if p.Width != int(n-1) || p.Fits() != fits {
			t.Fatalf("a cycle of %d has width %d, and fits: %v", n, p.Width, p.Fits())
		}
		if !fits {
			continue
		}
		if got, err := p.Count(t.Context(), roomy); err != nil || got.Int64() != 1 {
			t.Errorf("counted %v, %v", got, err)
		}
	}
}

func TestEndedContext(t *testing.T) {
	p := board(t, grid.Knight, 3, 40, true)
	oracle.Interrupt(t, func(ctx context.Context) error { _, err := p.Count(ctx, roomy); return err })
	oracle.Interrupt(t, func(ctx context.Context) error { return p.Refute(ctx, math.MaxInt) })

	long := board(t, wazir, 1, 20000, false)
	if _, err := long.cutByVertices().steps(oracle.EndingAfter(1), &budget{limit: plenty}, false, false, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("making steps: %v", err)
	}
}

// countReplaying returns a count, and whether it was replayed.
func countReplaying(t *testing.T, p *Plan, periods int, memory int64) (total *big.Int, replayed bool, err error) {
	c := newCounter(t.Context(), Options{Workers: 1, MaxMemory: memory})
	c.minPeriods = periods
	total, err = c.count(p)
	return total, c.replayed > 0, err
}

func TestReplayChangesNothing(t *testing.T) {
	for i, p := range []*Plan{
		board(t, grid.Knight, 3, 200, true), board(t, grid.Knight, 3, 61, false), board(t, wazir, 4, 150, false),
		board(t, wazir, 4, 200, true, 60, 61), // the periods stop at the holes, and begin again
	} {
		want, replayed, err := countReplaying(t, p, neverReplay, plenty)
		if err != nil || replayed || want.BitLen() <= 32 {
			t.Fatalf("board %d by plain steps: %v, %v, %v", i, want, replayed, err)
		}
		for _, periods := range []int{2, minPeriods} {
			if got, replayed, err := countReplaying(t, p, periods, plenty); err != nil || !replayed || got.Cmp(want) != 0 {
				t.Errorf("board %d from %d periods: %v, %v, %v; want %v", i, periods, got, replayed, err, want)
			}
		}
	}
}

func TestReplayGivesWayToPlainSteps(t *testing.T) {
	p, plain := board(t, grid.Knight, 3, 60, false), 0
	want, _, _ := countReplaying(t, p, neverReplay, plenty)
	for memory := int64(1 << 16); memory < plenty; memory += memory / 4 {
		switch got, replayed, err := countReplaying(t, p, minPeriods, memory); {
		case err == ErrMemory:
		case err != nil || got.Cmp(want) != 0:
			t.Fatalf("in %d bytes: %v, %v; want %v", memory, got, err, want)
		case !replayed:
			plain++
		case plain == 0:
			t.Fatalf("a replay fits in %d bytes, and plain steps in no less", memory)
		default:
			return
		}
	}
	t.Errorf("%d limits were met by plain steps, and none after them by a replay", plain)
}

// A line has two tours, and a ladder one cycle.
func TestLongBoards(t *testing.T) {
	for p, want := range map[*Plan]int64{board(t, wazir, 1, 100000, false): 2, board(t, wazir, 1, 100001, false): 2, board(t, wazir, 2, 20000, true): 1} {
		got, err := p.Count(t.Context(), Options{Workers: 1, MaxMemory: work.DefaultMemory()})
		if err == nil && p.task.BothWays {
			got.Lsh(got, 1)
		}
		if err != nil || got.Int64() != want {
			t.Errorf("%d squares: got %v, %v; want %d", len(p.order), got, err, want)
		}
	}
}

package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"github.com/knightstour/knightstour"
)

// solveHandler answers a problem, in text or JSON, from someone who cannot be trusted.
func solveHandler(w http.ResponseWriter, r *http.Request) {
	const maxBody, maxArea, maxTime = 1 << 20, 100 * 100, 2 * time.Second

	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if err != nil {
		http.Error(w, err.Error(), statusFor(err))
		return
	}
	p, err := knightstour.ParseProblem(string(body))
	if err == nil && p.Board.Rows()*p.Board.Cols() > maxArea { // a few bytes of JSON can ask for any size
		err = fmt.Errorf("%w: the limit here is %d squares", knightstour.ErrTooLarge, maxArea)
	}
	if err != nil {
		http.Error(w, err.Error(), statusFor(err))
		return
	}

	ctx, cancel := context.WithTimeout(r.Context(), maxTime)
	defer cancel()
	tour, err := knightstour.Solve(ctx, p)
	if err != nil {
		http.Error(w, err.Error(), statusFor(err))
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_ = knightstour.Notation{}.WriteTour(w, tour) // it fails only if the client has gone
}

func statusFor(err error) int {
	_, longBody := errors.AsType[*http.MaxBytesError](err)
	switch {
	case errors.Is(err, knightstour.ErrInvalid):
		return http.StatusBadRequest
	case errors.Is(err, knightstour.ErrNoTour):
		return http.StatusUnprocessableEntity
	case errors.Is(err, knightstour.ErrTooLarge), longBody:
		return http.StatusRequestEntityTooLarge
	case errors.Is(err, knightstour.ErrGaveUp), errors.Is(err, context.DeadlineExceeded):
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}

// A server caps the text, the board and the time, and takes its statuses from the sentinels.
func ExampleParseProblem_httpHandler() {
	for _, body := range []string{
		"1 . .\n. # 2\n. . .",
		`{"board": {"rows": 4, "cols": 4}}`,
		`{"board": {"rows": 8, "cols": 8}, "colsed": true}`,
		`{"board": {"rows": 9999, "cols": 9999}}`,
	} {
		w := httptest.NewRecorder()
		solveHandler(w, httptest.NewRequest("POST", "/solve", strings.NewReader(body)))
		if fmt.Println(w.Code, http.StatusText(w.Code)); w.Code == http.StatusOK {
			fmt.Print(w.Body)
		}
	}
	// Output:
	// 200 OK
	// 1 4 7
	// 6 # 2
	// 3 8 5
	// 422 Unprocessable Entity
	// 400 Bad Request
	// 413 Request Entity Too Large
}

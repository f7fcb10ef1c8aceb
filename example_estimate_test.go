package knightstour_test

import (
	"context"
	"fmt"
	"log"

	"github.com/knightstour/knightstour"
)

// Nobody has counted the closed tours of 10x10.
func ExampleEstimator() {
	p := knightstour.Problem{Board: knightstour.MustBoard(10, 10), Closed: true}
	estimate, err := knightstour.Estimator{Precision: 0.05}.Estimate(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(estimate)
	// Output: 1.11e26 ± 4%
}

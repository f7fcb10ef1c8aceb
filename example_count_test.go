package knightstour_test

import (
	"context"
	"fmt"
	"log"
	"math/big"

	"github.com/knightstour/knightstour"
)

// Each part could run on a machine of its own.
func ExampleCounter_parts() {
	p, sum := knightstour.Problem{Board: knightstour.MustBoard(6, 8), Closed: true}, new(big.Int)
	for part := 1; part <= 4; part++ {
		tours, err := knightstour.Counter{Part: part, Parts: 4}.Count(context.Background(), p)
		if err != nil {
			log.Fatal(err)
		}
		sum.Add(sum, tours)
	}
	fmt.Println(sum)
	// Output: 55488142
}

package proof

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/seeded"
)

func poolOf(tickets ...int32) Pool {
	pool := Pool{tickets: tickets}
	for i := range tickets {
		pool.Numbers = append(pool.Numbers, int32(i+1))
	}
	return pool
}

// tallyWins makes independent draws of one.
func tallyWins(pool Pool, draws int) map[int32]int {
	wins := map[int32]int{}
	for i := range draws {
		wins[pool.Pick(fmt.Append(nil, "seed ", i), "", 1)[0]]++
	}
	return wins
}

func TestThreePeopleWinAlike(t *testing.T) {
	require.InDeltaMapValues(t, map[int32]int{1: 10_000, 2: 10_000, 3: 10_000}, tallyWins(poolOf(1, 1, 1), 30_000), 400)
}

func TestTicketsAreWeights(t *testing.T) {
	require.InDeltaMapValues(t, map[int32]int{1: 3000, 2: 21_000, 3: 6000}, tallyWins(poolOf(1, 7, 2), 30_000), 400)
}

func TestPickIsTheSpecifiedWalk(t *testing.T) {
	for size := 1; size <= 70; size++ {
		shapes := rand.New(rand.NewPCG(1, uint64(size)))
		var tickets, row []int32 // row has each ticket's holder.
		for number := range int32(size) {
			tickets = append(tickets, 1+shapes.Int32N(5))
			row = append(row, slices.Repeat([]int32{number + 1}, int(tickets[number]))...)
		}
		random := seeded.New(exampleSeed(), "live pick  7")
		for _, winner := range poolOf(tickets...).Pick(exampleSeed(), "7", size) {
			require.Equal(t, row[random.Below(int64(len(row)))], winner, "a pool of %d", size)
			row = slices.DeleteFunc(row, func(holder int32) bool { return holder == winner })
		}
	}
}

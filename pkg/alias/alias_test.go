package alias

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// shares returns how much of the table each index holds, out of total × columns.
func (t Table) shares() []int64 {
	held := make([]int64, len(t.columns))
	for i, c := range t.columns {
		held[i] += c.own
		held[c.other] += t.total - c.own
	}
	return held
}

func TestOddsAreExactlyTheWeights(t *testing.T) {
	t.Parallel()
	check := func(t require.TestingT, weights []int64) {
		table := New(weights)
		require.Len(t, table.columns, len(weights), "the table does not grow with the weights")
		for i, held := range table.shares() {
			require.Equal(t, weights[i]*int64(len(weights)), held)
		}
	}
	check(t, []int64{1, 99, 9_999_900})
	rapid.Check(t, func(t *rapid.T) {
		check(t, rapid.SliceOfN(rapid.Int64Range(0, 1<<31-1), 1, 200).Draw(t, "weights"))
	})
}

func TestEveryRandomNumberLeadsToItsShare(t *testing.T) {
	t.Parallel()
	table, counts := New([]int64{0, 1, 2, 4}), make([]int, 4)
	for column := range int64(4) {
		for height := range int64(7) {
			rolls := []int64{column, height}
			counts[table.Pick(func(int64) (roll int64) { roll, rolls = rolls[0], rolls[1:]; return roll })]++
		}
	}
	require.Equal(t, []int{0, 4, 8, 16}, counts)
}

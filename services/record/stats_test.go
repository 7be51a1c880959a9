package record

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestPicksAreHeldAgainstTheWeightsOfTheirOwnVersion(t *testing.T) {
	t.Parallel()
	compared := comparePicks(
		[]pickTally{{Version: 1, PrizeID: 0, Picks: 70}, {Version: 1, PrizeID: 7, Picks: 30}, {Version: 2, PrizeID: 7, Picks: 10}},
		[]weightView{{1, 0, 3}, {1, 7, 1}, {2, 0, 0}, {2, 7, 5}, {3, 0, 9}, {3, 7, 1}})

	require.InDelta(t, 25+10, compared[7].GetExpected(), 1e-9)
	require.InDelta(t, 75, compared[0].GetExpected(), 1e-9)
	require.EqualValues(t, 40, compared[7].GetObserved())
}

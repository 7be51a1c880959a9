package proof

import (
	"fmt"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/pkg/schedule"
	"github.com/flashdraw/flashdraw/pkg/seeded"
)

// manual returns docs/fairness.md and the two proofs in it. Their values come from a second implementation.
func manual(t *testing.T) (page string, live, flash *rafflev1.Proof) {
	t.Helper()
	text, err := os.ReadFile("../../docs/fairness.md")
	require.NoError(t, err)
	blocks := regexp.MustCompile("(?s)```json(.*?)```").FindAllSubmatch(text, -1)
	require.Len(t, blocks, 2)
	live, err = Parse(blocks[0][1])
	require.NoError(t, err)
	flash, err = Parse(blocks[1][1])
	require.NoError(t, err)
	return string(text), live, flash
}

func exampleSeed() (seed []byte) {
	for i := range byte(32) {
		seed = append(seed, i)
	}
	return seed
}

func TestWorkedLiveExample(t *testing.T) {
	page, live, _ := manual(t)
	pick := live.GetSteps()[1].GetPick()

	report, err := Verify(live)

	require.NoError(t, err)
	require.Equal(t, Report{Rounds: 1}, report)
	require.Equal(t, live.GetCommitment(), Commitment(campaignv1.Game_LIVE, exampleSeed()))
	require.Contains(t, page, "the log's hash is `"+Extend(EmptyLog, live.GetSteps()[0]))
	random, tickets := seeded.New(PickSeed(exampleSeed(), 1), "live pick "+pick.GetPoolHash()+" 2718"), uint64(7)
	for _, winner := range pick.GetWinners() {
		word := random.Word()
		require.Contains(t, page, fmt.Sprintf("| %d | %d | %d | %d |", tickets, word, word%tickets, winner))
		tickets -= uint64(live.GetSteps()[0].GetRoster().GetEntrants()[winner-1].GetTickets())
	}
	standing, found := Find(live, regexp.MustCompile("the receipt `(.*?)`").FindStringSubmatch(page)[1])
	require.True(t, found)
	require.EqualValues(t, 2, standing.Place.GetNumber())
	require.Equal(t, []int32{1}, standing.Eligible)
	_, found = Find(live, "somebody else")
	require.False(t, found)
}

func TestWorkedFlashExample(t *testing.T) {
	page, _, flash := manual(t)

	report, err := Verify(flash)

	require.NoError(t, err)
	require.Equal(t, Report{Units: 3, Hits: 1}, report)
	require.Equal(t, flash.GetCommitment(), Commitment(campaignv1.Game_FLASH, exampleSeed()))
	plan, err := planOf(flash)
	require.NoError(t, err)
	units, err := schedule.List(plan, 0)
	require.NoError(t, err)
	for _, unit := range units {
		require.Contains(t, page, fmt.Sprintf("| %d | %d | %d |", unit.Token%60_000_000, unit.Token, unit.Number))
	}
}

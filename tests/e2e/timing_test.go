package e2e

import (
	"crypto/rand"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestGamePublishedJustBeforeItsStartOpensOnTime(t *testing.T) {
	t.Parallel()
	requireOpensOnTime(t, app.OpenFlash(t, between(2*time.Second, time.Hour), atOnce("mug", 1)))
}

// requireOpensOnTime draws across a game's first instant: nothing wins before it, and the first draw sent after it does.
func requireOpensOnTime(t *testing.T, game *Game) {
	t.Helper()
	start := game.GetStartTime().AsTime()
	game.Player(t, "mei")
	waitUntil(start.Add(-50 * time.Millisecond))
	for {
		sent := time.Now()
		outcome := game.Draw(t, "mei", rand.Text()).GetOutcome()
		if outcome != notStarted {
			require.Equal(t, won, outcome)
			require.False(t, time.Now().Before(start), "the game opened early")
			return
		}
		require.True(t, sent.Before(start), "a draw sent %s after the start found the game not started", sent.Sub(start))
	}
}

func TestGamePublishedAfterItsStartOpensAtOnce(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, between(-time.Hour, time.Hour), atOnce("mug", 1))

	require.Equal(t, campaignv1.Game_RUNNING, game.GetState())
	game.Expect(t, "mei", won)
}

func TestLatePublishingPutsNoTokenInThePast(t *testing.T) {
	t.Parallel()
	const year = 365 * 24 * time.Hour
	game := app.OpenFlash(t, between(-2*year, 2*year), unlimited(), prize(&campaignv1.Prize{Name: "mug", Amount: limit(40)}))

	// Half of the mugs would be due if the window began two years ago.
	game.Expect(t, "mei", lost)
}

func TestGameEndsOnTime(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, between(0, lead), atOnce("mug", 5))
	first := game.Draw(t, "mei", "request-1")
	require.Equal(t, won, first.GetOutcome())

	waitUntil(game.GetEndTime().AsTime())

	game.Expect(t, "lei", ended)
	requireSame(t, first, game.Draw(t, "mei", "request-1"))
	require.Equal(t, campaignv1.Game_ENDED, game.Read(t, app.Public).GetState())
	require.Equal(t, 4, game.Remaining(t, "mug"))
}

func TestFarOffGameAnswersNotStarted(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, between(90*24*time.Hour, 91*24*time.Hour), atOnce("mug", 5))

	answer := game.Draw(t, "mei", "request-1")

	require.Equal(t, notStarted, answer.GetOutcome())
	requireSame(t, game.GetStartTime(), answer.GetNextOpenTime())
	require.Equal(t, notStarted, game.Me(t, "mei").GetRefusal())
	require.Equal(t, campaignv1.Game_SCHEDULED, game.Read(t, app.Public).GetState())
}

func TestLongOverGameAnswersEndedAndKeepsItsRecords(t *testing.T) {
	t.Parallel()
	game := OwnApp(t, rig.Settings{"FLASHDRAW_KEEP_ENDED": "1s"}).OpenFlash(t, atOnce("mug", 5))
	game.Expect(t, "mei", won)

	game.Do(t, "end")
	eventually(t, nil, func() *uint32 { return game.Me(t, "mei").Draws }) // It has left Redis.

	game.Expect(t, "lei", ended)
	require.Equal(t, campaignv1.Game_ENDED, game.Read(t, game.app.Public).GetState())
	require.Len(t, game.Hits(t, ""), 1)
	require.Equal(t, 4, game.Remaining(t, "mug"))
}

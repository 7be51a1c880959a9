package e2e

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

func TestRefusalsAboutThePlayerComeInOrder(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1), cooldown(3600), rules(
		&Rule{Level: 1, MaxDraws: limit(1), MaxWins: limit(1)},
		&Rule{Level: 2, MaxDraws: limit(1), MaxWins: limit(2)},
		&Rule{Level: 3, MaxDraws: limit(2), MaxWins: limit(2)}))
	atLevel := func(level int32) { game.SignIn(t, "mei", &Profile{Level: &level}) }
	atLevel(1)
	game.Expect(t, "mei", won)

	// Every refusal now applies, and each step lifts the foremost.
	atLevel(0)
	game.Expect(t, "mei", notEligible)
	atLevel(1)
	game.Expect(t, "mei", winLimitReached)
	atLevel(2)
	game.Expect(t, "mei", outOfDraws)
	atLevel(3)
	game.Expect(t, "mei", soldOut)
	game.AddStock(t, "mug", 1, "top-up")
	game.Expect(t, "mei", tooSoon)

	require.EqualValues(t, 1, game.Me(t, "mei").GetDraws(), "a refusal spent a draw")
	require.Equal(t, 1, game.Remaining(t, "mug"))
}

func TestRefusalsAboutTheGameComeFirstAndInOrder(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, between(0, 24*time.Hour), openDaily("18:00", "19:00"), atOnce("mug", 1), rules(&Rule{Level: 1}))

	game.Expect(t, "ineligible", closed)
	game.Do(t, "pause")
	game.Expect(t, "ineligible", paused)
	game.Do(t, "end")
	game.Expect(t, "ineligible", ended)
}

func TestNotStartedComesBeforePaused(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, between(time.Minute, time.Hour), atOnce("mug", 1), rules(&Rule{Level: 1}))

	game.Do(t, "pause")

	game.Expect(t, "ineligible", notStarted)
}

func TestClosedGameSaysWhenItOpens(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, between(0, 48*time.Hour), openDaily("19:30", "07:30"), atOnce("mug", 1))

	answer := game.Draw(t, "mei", "request-1")

	require.Equal(t, closed, answer.GetOutcome())
	zone := must(time.LoadLocation(game.GetTimeZone()))(t)
	require.Equal(t, time.Now().In(zone).Format(time.DateOnly)+" 19:30:00", answer.GetNextOpenTime().AsTime().In(zone).Format(time.DateTime))
}

func TestDailyHoursMayRunPastMidnight(t *testing.T) {
	t.Parallel()
	app.OpenFlash(t, openDaily("22:00", "15:00"), atOnce("mug", 1)).Expect(t, "mei", won)
}

func TestCooldownHoldsOnePlayerUntilItHasPassed(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, notYetDue("car", 1), cooldown(int32(lead/time.Second)))

	game.Expect(t, "mei", lost, tooSoon)
	state := game.Me(t, "mei")
	game.Expect(t, "lei", lost)

	require.Equal(t, tooSoon, state.GetRefusal())
	require.WithinDuration(t, state.GetServerTime().AsTime(), state.GetNextDrawTime().AsTime(), lead)
	waitUntil(state.GetNextDrawTime().AsTime())
	game.Expect(t, "mei", lost)
}

func TestBlacklistedPlayerSpendsDrawsAndAlwaysLoses(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 5))
	mei, lei := game.Player(t, "mei"), game.Player(t, "lei")

	game.Change(t, http.MethodPost, "/blacklist:add",
		`{"players": [{"playerId": "%d"}, {"externalId": %q}], "reason": "scripted draws"}`, mei.ID, lei.ExternalID)

	game.Expect(t, "mei", lost, lost)
	game.Expect(t, "lei", lost)
	game.Expect(t, "ana", won)
	require.EqualValues(t, 2, game.Me(t, "mei").GetDraws())
	require.Nil(t, game.Me(t, "mei").Refusal, "a player can tell that they are listed")
	listed := list(t, app.Admin, game.Path("/blacklist?pageSize=1"), (*campaignv1.ListBlacklistResponse).GetPlayers)
	require.ElementsMatch(t, []int64{mei.ID, lei.ID}, each(listed, (*campaignv1.BlacklistedPlayer).GetPlayerId))

	game.Change(t, http.MethodPost, "/blacklist:remove", `{"players": [{"externalId": %q}]}`, mei.ExternalID)

	game.Expect(t, "mei", won)
	game.Expect(t, "lei", lost)
}

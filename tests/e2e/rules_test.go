package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

func TestEachLimitHolds(t *testing.T) {
	t.Parallel()
	type outcomes = []drawv1.Outcome
	plenty := limit(9)
	for name, c := range map[string]struct {
		rule *Rule
		want outcomes
	}{
		"maxDraws":           {&Rule{MaxDraws: limit(2), MaxWins: plenty}, outcomes{won, won, outOfDraws}},
		"maxDrawsPerDay":     {&Rule{MaxDrawsPerDay: limit(2), MaxWins: plenty}, outcomes{won, won, outOfDraws}},
		"maxDrawsPerMonth":   {&Rule{MaxDrawsPerMonth: limit(2), MaxWins: plenty}, outcomes{won, won, outOfDraws}},
		"maxWins":            {&Rule{MaxWins: limit(2)}, outcomes{won, won, winLimitReached}},
		"maxWinsPerDay":      {&Rule{MaxWinsPerDay: limit(2)}, outcomes{won, won, winLimitReached}},
		"no limit on wins":   {&Rule{MaxDraws: plenty}, outcomes{won, winLimitReached}},
		"maxDraws 0":         {&Rule{MaxDraws: limit(0)}, outcomes{outOfDraws}},
		"maxDrawsPerDay 0":   {&Rule{MaxDrawsPerDay: limit(0)}, outcomes{outOfDraws}},
		"maxDrawsPerMonth 0": {&Rule{MaxDrawsPerMonth: limit(0)}, outcomes{outOfDraws}},
		"maxWins 0":          {&Rule{MaxWins: limit(0)}, outcomes{winLimitReached}},
		"maxWinsPerDay 0":    {&Rule{MaxWinsPerDay: limit(0)}, outcomes{winLimitReached}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := app.OpenFlash(t, atOnce("mug", 10), rules(c.rule))

			game.Expect(t, "mei", c.want...)
			game.Expect(t, "lei", c.want...)
		})
	}
}

func TestDrawsLeftCountsDownTheTightestLimit(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, notYetDue("car", 1), rules(&Rule{MaxDraws: limit(5), MaxDrawsPerDay: limit(2), MaxDrawsPerMonth: limit(3)}))
	require.Equal(t, limit(2), game.Me(t, "mei").DrawsLeft)

	for i, left := range []int32{1, 0, 0} {
		require.Equal(t, &left, game.Draw(t, "mei", fmt.Sprint(i)).DrawsLeft)
	}

	requireShape(t, get(t, game.Player(t, "mei").Client, game.Path("/me")), `{"draws": 2, "wins": 0, "drawsLeft": 0, "refusal": "OUT_OF_DRAWS"}`)
}

func TestDrawsLeftIsAbsentWithoutALimit(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, notYetDue("car", 1), unlimited())
	mei := game.Player(t, "mei").Client

	require.NotContains(t, object(t, post(t, mei, game.Path("/draws"), `{}`)), "drawsLeft")
	require.NotContains(t, object(t, get(t, mei, game.Path("/me"))), "drawsLeft")
}

func TestRuleCoversLevelsUpToTheNextRule(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, notYetDue("car", 1), rules(&Rule{Level: 5, MaxDraws: limit(50)}, &Rule{Level: 2, MaxDraws: limit(20)}))

	for level, left := range map[int32]int32{2: 19, 4: 19, 5: 49, 1000: 49} {
		name := fmt.Sprint("level-", level)
		game.SignIn(t, name, &Profile{Level: &level})
		require.Equal(t, left, game.Draw(t, name, "request-1").GetDrawsLeft(), name)
	}
	game.SignIn(t, "level-1", &Profile{Level: limit(1)})
	game.Expect(t, "level-1", notEligible)
}

func TestLevelWithNoChanceNeverWins(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 5), rules(&Rule{WinPercent: limit(0)}, &Rule{Level: 1}))

	require.Equal(t, Tally{lost: 1000}, game.Rush(t, app.Crowd(t, 1000)).Tally())

	game.SignIn(t, "member", &Profile{Level: limit(1)})
	game.Expect(t, "member", won)
}

func TestWinPercentIsTheChanceOfTakingADueToken(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1000), rules(&Rule{WinPercent: limit(30)}))

	tally := game.Rush(t, app.Crowd(t, 1000)).Tally()

	// The margin is six standard deviations.
	require.InDelta(t, 300, tally[won], 87)
	require.Equal(t, 1000-tally[won], game.Remaining(t, "mug"))
}

func TestSafeDefaultsAreStored(t *testing.T) {
	t.Parallel()
	bare := app.DraftFlash(t, notYetDue("car", 1))
	noWinLimit := app.DraftFlash(t, notYetDue("car", 1), rules(&Rule{Level: 2, MaxDraws: limit(3)}))

	requireShape(t, get(t, app.Admin, bare.Path("")),
		`{"listed": true, "prizes": [{"release": "SPREAD"}], "rules": [{"level": 0, "maxDrawsPerDay": 10, "maxWins": 1}]}`)
	requireShape(t, get(t, app.Admin, noWinLimit.Path("")), `{"rules": [{"level": 2, "maxDraws": 3, "maxWins": 1}]}`)
}

func TestLimitsAreKeptForEachGame(t *testing.T) {
	t.Parallel()
	first, second := app.OpenFlash(t, atOnce("mug", 5)), app.OpenFlash(t, atOnce("pen", 5))
	mei := first.Player(t, "mei")

	for name, game := range map[string]*Game{"mug": first, "pen": second} {
		require.Equal(t, name, must(mei.Draw(t.Context(), game.GetId(), "the same id"))(t).GetHit().GetName())
	}
}

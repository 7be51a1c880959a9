package e2e

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

func TestAwardsNeverExceedStock(t *testing.T) {
	t.Parallel()
	game, crowd := app.OpenFlash(t, atOnce("mug", 5)), app.Crowd(t, 200)

	answers := game.Rush(t, crowd)

	require.Equal(t, Tally{won: 5, soldOut: 195}, answers.Tally())
	game.RequireRows(t, crowd, answers)
	require.Zero(t, game.Remaining(t, "mug"))
	require.Zero(t, app.Count(t, "SELECT total - hit FROM view_game_curinfo WHERE id = ?", game.GetId()))
	require.Equal(t, 5, app.Count(t, "SELECT COUNT(*) FROM view_card_user_hit WHERE game_id = ?", game.GetId()))
	require.Equal(t, campaignv1.Game_RUNNING, game.Read(t, app.Admin).GetState())
}

func TestFiftyDrawsAtOnceWinOnce(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 10), rules(&Rule{MaxWins: limit(1)}))

	answers := game.Rush(t, slices.Repeat(app.Crowd(t, 1), 50))

	require.Equal(t, Tally{won: 1, winLimitReached: 49}, answers.Tally())
	require.Equal(t, 9, game.Remaining(t, "mug"))
}

func TestFiftyDrawsAtOnceKeepToTheDrawLimit(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, notYetDue("car", 1), rules(&Rule{MaxDraws: limit(3)}))

	require.Equal(t, Tally{lost: 3, outOfDraws: 47}, game.Rush(t, slices.Repeat(app.Crowd(t, 1), 50)).Tally())
}

// The two tests of large stocks do not run in parallel: they would starve those that race a clock.

func TestUnitsWhoseTokensCoincideAreEachWonOnce(t *testing.T) {
	// At either size, about 83 pairs of tokens coincide.
	const units, window = 100_000 / shrink, time.Minute / (shrink * shrink)
	start := fromNow(lead)
	end := timestamppb.New(start.AsTime().Add(window))
	game := app.OpenFlash(t, unlimited(),
		prize(&campaignv1.Prize{Name: "mug", Amount: limit(units * 0.3), StartTime: start, EndTime: end}),
		prize(&campaignv1.Prize{Name: "pen", Amount: limit(units * 0.7), StartTime: start, EndTime: end}))

	waitUntil(end.AsTime())

	winEverything(t, game, map[string]int{"mug": units * 0.3, "pen": units * 0.7})
}

func TestUnitsReleasedAtOnceAreEachWonOnceAndMixed(t *testing.T) {
	const half = 25_000 / shrink
	game := app.OpenFlash(t, unlimited(), atOnce("mug", half), atOnce("pen", half))

	answers := winEverything(t, game, map[string]int{"mug": half, "pen": half})

	require.Len(t, prizesWon(answers[:rushWidth]), 2, "one prize came before the other")
}

// winEverything draws once for each unit, and requires every draw to win and the game to be sold out after.
func winEverything(t *testing.T, game *Game, stock map[string]int) Answers {
	t.Helper()
	units := 0
	for _, amount := range stock {
		units += amount
	}
	const crowd = 500
	players := slices.Repeat(game.app.Crowd(t, crowd), units/crowd)

	answers := game.Rush(t, players)

	require.Equal(t, stock, prizesWon(answers))
	game.Expect(t, "latecomer", soldOut)
	game.RequireRows(t, players, answers)
	return answers
}

func prizesWon(answers Answers) map[string]int {
	counts := map[string]int{}
	for _, answer := range answers {
		counts[answer.GetHit().GetName()]++
	}
	return counts
}

func TestPrizeWaitsForItsOwnWindowAndThenForTheNextDraw(t *testing.T) {
	t.Parallel()
	opens := fromNow(lead)
	game := app.OpenFlash(t, prize(&campaignv1.Prize{Name: "mug", Amount: limit(1), Release: campaignv1.Prize_AT_ONCE, StartTime: opens}))

	game.Expect(t, "mei", lost)
	waitUntil(opens.AsTime())
	game.Expect(t, "mei", won)
}

func TestDailyAmountCountsEachOpenDay(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, weekOfEvenings()...)

	require.Equal(t, 700, game.Remaining(t, "mug"))
	game.Expect(t, "mei", closed)
}

// weekOfEvenings gives 100 mugs a day for 7 days, in two periods of an hour.
func weekOfEvenings() []Option {
	return []Option{
		between(0, 7*24*time.Hour), openDaily("18:00", "19:00"), openDaily("21:00", "22:00"),
		prize(&campaignv1.Prize{Name: "mug", AmountPerDay: limit(100)}),
	}
}

func TestTopUpReopensASoldOutGame(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1), unlimited())
	game.Expect(t, "mei", won, soldOut)

	game.AddStock(t, "mug", 2, "top-up")

	game.Expect(t, "mei", won, won, soldOut)
	require.Len(t, game.Hits(t, ""), 3)
	require.EqualValues(t, 3, game.Prize(t, "mug").GetTotalAmount())
}

func TestRepeatedTopUpAddsOnce(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1))

	game.AddStock(t, "mug", 2, "top-up")
	game.AddStock(t, "mug", 2, "top-up")

	require.Equal(t, 3, game.Remaining(t, "mug"))
	topUp := func(fields string) error {
		return send(t, app.Admin, http.MethodPost, game.Path(":addStock"), `{"prizeId": "%d", %s}`, game.Prize(t, "mug").GetId(), fields).Err()
	}
	requireRefused(t, requestIDReused, topUp(`"amount": 9, "requestId": "top-up"`))
	requireRefused(t, invalid, topUp(`"amount": 9`), "requestId")
	requireRefused(t, invalid, topUp(`"amount": -1, "requestId": "less"`), "amount")
	requireRefused(t, invalid, topUp(`"amount": 5000000, "requestId": "too many"`), "amount")
	require.Equal(t, 3, game.Remaining(t, "mug"))
}

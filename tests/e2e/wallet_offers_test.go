package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// postAtOnce has each caller post a body at the same time, and counts the answers by reason. A success has none.
func postAtOnce(t *testing.T, callers []Player, path string, body func(place int) string) map[string]int {
	t.Helper()
	responses := make([]*rig.Response, len(callers))
	var group errgroup.Group
	for i, caller := range callers {
		group.Go(func() (err error) {
			responses[i], err = caller.Do(t.Context(), http.MethodPost, path, []byte(body(i)))
			return err
		})
	}
	require.NoError(t, group.Wait())
	reasons := map[string]int{}
	for _, response := range responses {
		if refusal, refused := errors.AsType[*rig.Error](response.Err()); refused {
			reasons[refusal.Reason.String()]++
		} else {
			reasons[""]++
		}
	}
	return reasons
}

func idByPlace(place int) string { return fmt.Sprintf(`{"requestId": "%d"}`, place) }

func TestExchangeDoesAllOrNothing(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, selling(1), weighing("mug", 1))
	require.NoError(t, game.Adjust(t, "mei", 99, "a").Err())
	require.NoError(t, game.Adjust(t, "lei", 100, "a").Err())

	requireRefused(t, notEnoughPoints, game.Exchange(t, "mei", "buy").Err())
	require.NoError(t, game.Adjust(t, "mei", 1, "b").Err())
	first := game.Exchange(t, "mei", "buy")
	game.Expect(t, "mei", won)
	requireRefused(t, offerSoldOut, game.Exchange(t, "lei", "buy").Err())
	requireFirstAnswer(t, first, game.Exchange(t, "mei", "buy"))

	require.Equal(t, Purse{chances: 4}, game.Purse(t, "mei"))
	require.Equal(t, Purse{points: 100}, game.Purse(t, "lei"))
	requireShape(t, get(t, app.Admin, game.Path("/offers")), `{"offers": [{"sold": 1, "remaining": 0}]}`)
}

func TestRetriedExchangeKeepsItsPriceAndMoreStockReopensTheOffer(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, selling(1), weighing("mug", 1))
	require.NoError(t, game.Adjust(t, "mei", 300, "a").Err())
	first := game.Exchange(t, "mei", "first")
	requireRefused(t, offerSoldOut, game.Exchange(t, "mei", "second").Err())

	const offers = `{"wheel": {"offers": [{"id": "%d", "points": 150, "chances": 1, "stock": 2}, {"points": 1, "chances": 1}]}}`
	game.Edit(t, offers, game.GetWheel().GetOffers()[0].GetId())

	requireFirstAnswer(t, first, game.Exchange(t, "mei", "first"))
	require.NoError(t, game.Exchange(t, "mei", "second").Err())
	requireRefused(t, offerSoldOut, game.Exchange(t, "mei", "third").Err())
	otherOffer := game.Path("/offers/%d:exchange", game.GetWheel().GetOffers()[1].GetId())
	requireRefused(t, requestIDReused, post(t, game.Player(t, "mei").Client, otherOffer, `{"requestId": "first"}`).Err())
	require.Equal(t, Purse{points: 50, chances: 6}, game.Purse(t, "mei"))
}

func TestNoPointsAreTakenForChancesThatCannotBeSpent(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, selling(9), weighing("mug", 1), rules(&Rule{Level: 1}))
	game.SignIn(t, "mei", &Profile{Level: limit(1)})
	require.NoError(t, game.Adjust(t, "mei", 100, "a").Err())
	require.NoError(t, game.Adjust(t, "lei", 100, "a").Err())

	requireRefused(t, wrongState, game.Exchange(t, "lei", "buy").Err(), "level 0")
	game.Do(t, "pause")
	requireRefused(t, wrongState, game.Exchange(t, "mei", "buy").Err(), "PAUSED")
	game.Do(t, "end")
	requireRefused(t, wrongState, game.Exchange(t, "mei", "buy").Err(), "ENDED")

	require.Equal(t, Purse{points: 100}, game.Purse(t, "mei"))
	require.Equal(t, Purse{points: 100}, game.Purse(t, "lei"))
}

func TestRehearsalMovesNoPoints(t *testing.T) {
	t.Parallel()
	wheel := selling(1)
	wheel.CheckIn = &campaignv1.CheckIn{Points: 10, Chances: 1}
	game := app.OpenWheel(t, wheel, weighing("mug", 1), func(game *campaignv1.Game) { game.Rehearsal = true })
	require.NoError(t, game.Adjust(t, "mei", 100, "a").Err())

	require.NoError(t, game.CheckIn(t, "mei").Err())
	require.NoError(t, game.Exchange(t, "mei", "buy").Err())

	require.Equal(t, Purse{points: 100, chances: 6}, game.Purse(t, "mei"))
}

func TestExchangesAtOnceSpendPointsOnce(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, selling(99), weighing("mug", 1))
	require.NoError(t, game.Adjust(t, "mei", 450, "a").Err())
	taps := slices.Repeat([]Player{game.Player(t, "mei")}, 30)

	sameID := postAtOnce(t, taps, game.exchangePath(), func(int) string { return `{"requestId": "same"}` })
	ownIDs := postAtOnce(t, taps, game.exchangePath(), idByPlace)

	require.Equal(t, map[string]int{"": 30}, sameID)
	require.Equal(t, map[string]int{"": 3, "NOT_ENOUGH_POINTS": 27}, ownIDs)
	require.Equal(t, Purse{points: 50, chances: 20}, game.Purse(t, "mei"))
}

func TestOfferIsNotOversold(t *testing.T) {
	t.Parallel()
	requireNotOversold(t, app)
}

func requireNotOversold(t *testing.T, on *App) {
	t.Helper()
	wheel := selling(25)
	wheel.CheckIn = &campaignv1.CheckIn{Points: 100}
	game, crowd := on.OpenWheel(t, wheel, weighing("mug", 1)), on.Crowd(t, 100)
	require.Equal(t, map[string]int{"": 100}, postAtOnce(t, crowd, game.Path(":checkIn"), func(int) string { return `{}` }))

	for range 2 { // The second time, every call is a retry.
		require.Equal(t, map[string]int{"": 25, "OFFER_SOLD_OUT": 75}, postAtOnce(t, crowd, game.exchangePath(), idByPlace))
	}

	require.Equal(t, Tally{won: 25, outOfDraws: 75}, game.Rush(t, crowd).Tally())
	require.Equal(t, 7500, on.Count(t, "SELECT SUM(points_delta) FROM wallet_entry WHERE game_id = ?", game.GetId()))
}

package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

var (
	notEnoughPoints  = Refusal{http.StatusBadRequest, apiv1.Reason_NOT_ENOUGH_POINTS}
	offerSoldOut     = Refusal{http.StatusBadRequest, apiv1.Reason_OFFER_SOLD_OUT}
	alreadyCheckedIn = Refusal{http.StatusConflict, apiv1.Reason_ALREADY_CHECKED_IN}
)

// OpenWheel publishes a wheel that runs from now for an hour.
func (a *App) OpenWheel(t *testing.T, wheel *campaignv1.Wheel, options ...Option) *Game {
	t.Helper()
	return a.OpenFlash(t, append(options, asWheel(wheel))...)
}

func asWheel(wheel *campaignv1.Wheel) Option {
	return func(game *campaignv1.Game) { game.Kind, game.Wheel = campaignv1.Game_WHEEL, wheel }
}

// freeSpins is a wheel with no miss, on which nobody runs out of draws.
func freeSpins() *campaignv1.Wheel { return &campaignv1.Wheel{FreeDrawsPerDay: 10_000} }

// selling is a wheel whose one offer trades 100 points for 5 chances.
func selling(stock int32) *campaignv1.Wheel {
	return &campaignv1.Wheel{Offers: []*campaignv1.Offer{{Points: 100, Chances: 5, Stock: &stock}}}
}

// weighing offers a prize with no stock limit.
func weighing(name string, weight int32) Option {
	return prize(&campaignv1.Prize{Name: name, Weight: weight})
}

// PointsCell offers a new POINTS product with a weight of 1.
func (a *App) PointsCell(t *testing.T, least, most int) Option {
	t.Helper()
	created := post(t, a.Admin, "/v1/products", `{"name": "points", "kind": "POINTS", "minPoints": %d, "maxPoints": %d}`, least, most)
	return prize(&campaignv1.Prize{ProductId: decode[campaignv1.Product](t, created).GetId(), Weight: 1})
}

// Spins spins count times, and returns the names of the prizes. A miss has none.
func (g *Game) Spins(t *testing.T, player string, count int) (names []string) {
	t.Helper()
	for range count {
		answer := g.Draw(t, player, rand.Text())
		require.Contains(t, []any{won, lost}, answer.GetOutcome())
		names = append(names, answer.GetHit().GetName())
	}
	return names
}

func (g *Game) Grant(t *testing.T, player string, count int, requestID string) *rig.Response {
	t.Helper()
	return post(t, g.app.Admin, g.Path("/chances:grant"), `{"playerId": "%d", "count": %d, "requestId": %q}`, g.Player(t, player).ID, count, requestID)
}

func (g *Game) Adjust(t *testing.T, player string, delta int, requestID string) *rig.Response {
	t.Helper()
	return post(t, g.app.Admin, adjustPath(g.Player(t, player)), `{"delta": %d, "requestId": %q}`, delta, requestID)
}

func adjustPath(player Player) string { return fmt.Sprintf("/v1/players/%d/points:adjust", player.ID) }

func (g *Game) CheckIn(t *testing.T, player string) *rig.Response {
	t.Helper()
	return post(t, g.Player(t, player).Client, g.Path(":checkIn"), `{}`)
}

// Exchange takes the wheel's first offer.
func (g *Game) Exchange(t *testing.T, player, requestID string) *rig.Response {
	t.Helper()
	return post(t, g.Player(t, player).Client, g.exchangePath(), `{"requestId": %q}`, requestID)
}

func (g *Game) exchangePath() string {
	return g.Path("/offers/%d:exchange", g.GetWheel().GetOffers()[0].GetId())
}

func (g *Game) WheelPage(t *testing.T, player string) *walletv1.WheelPage {
	t.Helper()
	return decode[walletv1.WheelPage](t, get(t, g.Player(t, player).Client, g.Path("/wheel")))
}

// Purse is what a player has to spend.
type Purse struct{ points, chances int }

func (g *Game) Purse(t *testing.T, player string) Purse {
	t.Helper()
	page := g.WheelPage(t, player)
	return Purse{int(page.GetPoints()), int(page.GetChances())}
}

// Ledger returns all of a player's entries, newest first.
func (g *Game) Ledger(t *testing.T, player string) []*walletv1.Entry {
	t.Helper()
	return list(t, g.Player(t, player).Client, "/v1/me/wallet/entries?pageSize=2", (*walletv1.ListEntriesResponse).GetEntries)
}

// requireFirstAnswer requires a retry to succeed with what the first call got.
func requireFirstAnswer(t *testing.T, first, retry *rig.Response) {
	t.Helper()
	require.Equal(t, object(t, first), object(t, retry))
}

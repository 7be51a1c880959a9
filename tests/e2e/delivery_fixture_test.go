package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

const homeAddress = `{"address": {"recipient": "韩梅梅", "phone": "+86 139-0013-9042", "text": "88 Osmanthus Lane,\n Hangzhou", "postalCode": "310000"}}`

var (
	alreadyRedeemed = Refusal{http.StatusConflict, apiv1.Reason_ALREADY_REDEEMED}
	refusedFile     = Refusal{http.StatusBadRequest, apiv1.Reason_BAD_FILE}
)

// productOfKind adds a product whose own code is "SKU-" and its kind.
func (a *App) productOfKind(t *testing.T, kind string) int64 {
	t.Helper()
	return decode[campaignv1.Product](t, post(t, a.Admin, "/v1/products", `{"name": %[1]q, "kind": %[1]q, "code": "SKU-%[1]s"}`, kind)).GetId()
}

// couponProduct adds a CODE product with a pool, and returns the codes too.
func (a *App) couponProduct(t *testing.T, count int) (productID int64, codes []string) {
	t.Helper()
	productID = a.productOfKind(t, "CODE")
	for range count {
		codes = append(codes, "CPN-"+rand.Text()[:12])
	}
	require.NoError(t, a.importCodes(t, productID, strings.Join(codes, "\n")).Err())
	return productID, codes
}

func (a *App) importCodes(t *testing.T, productID int64, file string) *rig.Response {
	t.Helper()
	return post(t, a.Admin, fmt.Sprintf("/v1/products/%d/codes:import", productID), file)
}

func (a *App) codePool(t *testing.T, productID int64) *deliveryv1.CodePool {
	t.Helper()
	return must(rig.Get[deliveryv1.CodePool](t.Context(), a.Admin, "/v1/products/%d/codes", productID))(t)
}

// unitsOf offers an existing product, all due from the start.
func unitsOf(productID int64, amount int32) Option {
	return prize(&campaignv1.Prize{ProductId: productID, Amount: &amount, Release: campaignv1.Prize_AT_ONCE})
}

// Win is a hit, and the player who can claim it.
type Win struct {
	ID     string
	Winner Player
	app    *App
}

// win has a player win, and waits until they can see the prize. Until then they must be told to retry.
func (g *Game) win(t *testing.T, player string) Win {
	t.Helper()
	w := Win{hitID(g.Draw(t, player, "")), g.Player(t, player), g.app}
	require.NotEmpty(t, w.ID)
	w.awaitRecorded(t)
	return w
}

func (w Win) awaitRecorded(t *testing.T) {
	t.Helper()
	eventually(t, false, func() bool {
		return get(t, w.Winner.Client, "/v1/me/deliveries/"+w.ID).Status == http.StatusServiceUnavailable
	})
}

// mine is the delivery as its winner sees it.
func (w Win) mine(t *testing.T) *deliveryv1.Delivery {
	t.Helper()
	return decode[deliveryv1.Delivery](t, get(t, w.Winner.Client, "/v1/me/deliveries/"+w.ID))
}

func (w Win) claim(t *testing.T) *rig.Response {
	t.Helper()
	return post(t, w.Winner.Client, "/v1/hits/"+w.ID+":claim", homeAddress)
}

// staff calls a verb such as "ship" on the hit.
func (w Win) staff(t *testing.T, verb, body string) *rig.Response {
	t.Helper()
	return post(t, w.app.Admin, "/v1/hits/"+w.ID+":"+verb, body)
}

// awaitState waits until the analysts' table has the state, which is the last place to learn of it.
func (w Win) awaitState(t *testing.T, state recordv1.Hit_State) {
	t.Helper()
	eventually(t, state.String(), func() (got string) {
		require.NoError(t, w.app.DB.QueryRowContext(t.Context(), "SELECT state FROM card_user_hit WHERE id = ?", w.ID).Scan(&got))
		return got
	})
}

func (a *App) redeem(t *testing.T, code string) *rig.Response {
	t.Helper()
	return post(t, a.Admin, "/v1/hits:redeem", `{"redeemCode": %q}`, code)
}

// deliveries lists the game's deliveries that match a query such as "state=CLAIMED", as staff see them.
func (g *Game) deliveries(t *testing.T, query string) []*deliveryv1.Delivery {
	t.Helper()
	path := fmt.Sprintf("/v1/deliveries?pageSize=1000&gameId=%d&%s", g.GetId(), query)
	return list(t, g.app.Admin, path, (*deliveryv1.ListDeliveriesResponse).GetDeliveries)
}

func (g *Game) countHitsIn(t *testing.T, state recordv1.Hit_State) int {
	t.Helper()
	return g.app.Count(t, "SELECT COUNT(*) FROM card_user_hit WHERE game_id = ? AND state = ?", g.GetId(), state.String())
}

// couponsOf returns the code that each winner of a rush is shown.
func couponsOf(t *testing.T, winners []Player, answers Answers) (codes []string) {
	t.Helper()
	for i, winner := range winners {
		codes = append(codes, Win{ID: hitID(answers[i]), Winner: winner}.mine(t).GetCode())
	}
	return codes
}

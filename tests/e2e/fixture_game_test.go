package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// Game is one test's game, as staff last saw it. Its prizes and players go by name.
type Game struct {
	*campaignv1.Game
	app *App
	// scope keeps this game's players apart from others of the same name.
	scope   string
	players map[string]Player
}

// OpenFlash publishes a flash game. Without options, it runs from now for an hour, under the default rule.
func (a *App) OpenFlash(t *testing.T, options ...Option) *Game {
	t.Helper()
	game := a.DraftFlash(t, options...)
	game.Do(t, "publish")
	return game
}

// DraftFlash is OpenFlash without the publishing.
func (a *App) DraftFlash(t *testing.T, options ...Option) *Game {
	t.Helper()
	return a.Adopt(must(a.Admin.CreateGame(t.Context(), a.Flash(t, options...)))(t))
}

// Flash describes a flash game, and creates only its products.
func (a *App) Flash(t *testing.T, options ...Option) *campaignv1.Game {
	t.Helper()
	game := &campaignv1.Game{
		Kind: campaignv1.Game_FLASH, Title: t.Name(), TimeZone: zoneAtNoon(), StartTime: fromNow(0), EndTime: fromNow(time.Hour),
	}
	for _, option := range options {
		option(game)
	}
	for _, prize := range game.GetPrizes() {
		if prize.GetName() != "" {
			prize.ProductId, prize.Name = must(a.Admin.CreateProduct(t.Context(), prize.GetName()))(t).GetId(), ""
		}
	}
	return game
}

// Adopt wraps a game that was made some other way.
func (a *App) Adopt(game *campaignv1.Game) *Game {
	return &Game{Game: game, app: a, scope: rand.Text(), players: map[string]Player{}}
}

// Path is the game's path with a suffix, which is formatted with args.
func (g *Game) Path(suffix string, args ...any) string {
	return fmt.Sprintf("/v1/games/%d", g.GetId()) + fmt.Sprintf(suffix, args...)
}

// Prize finds a prize by name.
func (g *Game) Prize(t *testing.T, name string) *campaignv1.Prize {
	t.Helper()
	i := slices.IndexFunc(g.GetPrizes(), func(prize *campaignv1.Prize) bool { return prize.GetName() == name })
	require.GreaterOrEqual(t, i, 0, "the game has no prize %q", name)
	return g.GetPrizes()[i]
}

// Do calls a verb that takes no arguments, such as "pause".
func (g *Game) Do(t *testing.T, verb string) {
	t.Helper()
	g.Change(t, http.MethodPost, ":"+verb, `{}`)
}

// Edit patches the game with JSON, which is formatted with args.
func (g *Game) Edit(t *testing.T, body string, args ...any) {
	t.Helper()
	g.Change(t, http.MethodPatch, "", body, args...)
}

// AddStock tops a prize up.
func (g *Game) AddStock(t *testing.T, prize string, amount int, requestID string) {
	t.Helper()
	g.Change(t, http.MethodPost, ":addStock", `{"prizeId": "%d", "amount": %d, "requestId": %q}`, g.Prize(t, prize).GetId(), amount, requestID)
}

// Change makes a staff call that answers with the game, and requires it to be in effect.
func (g *Game) Change(t *testing.T, method, suffix, body string, args ...any) {
	t.Helper()
	g.Game = decode[campaignv1.Game](t, send(t, g.app.Admin, method, g.Path("%s", suffix), body, args...))
	require.Empty(t, g.GetWarnings())
}

// Read returns the game as a caller sees it now.
func (g *Game) Read(t *testing.T, caller rig.Client) *campaignv1.Game {
	t.Helper()
	return decode[campaignv1.Game](t, get(t, caller, g.Path("")))
}

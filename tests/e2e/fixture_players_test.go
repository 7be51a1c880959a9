package e2e

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// The outcomes, by shorter names.
const (
	won             = drawv1.Outcome_WON
	lost            = drawv1.Outcome_LOST
	notStarted      = drawv1.Outcome_NOT_STARTED
	ended           = drawv1.Outcome_ENDED
	paused          = drawv1.Outcome_PAUSED
	closed          = drawv1.Outcome_CLOSED
	notEligible     = drawv1.Outcome_NOT_ELIGIBLE
	winLimitReached = drawv1.Outcome_WIN_LIMIT_REACHED
	outOfDraws      = drawv1.Outcome_OUT_OF_DRAWS
	soldOut         = drawv1.Outcome_SOLD_OUT
	tooSoon         = drawv1.Outcome_TOO_SOON
)

// rushWidth is how many of a rush's draws are in flight at once.
const rushWidth = 200

// Player is somebody who has signed in, and a client that calls as them.
type Player struct {
	rig.Client
	ID         int64
	ExternalID string
}

// Profile is what a company tells flashdraw about a player.
type Profile = accountv1.SignInPlayersRequest_Player

func (a *App) asPlayer(signedIn *rig.Player) Player {
	return Player{a.Public.As(signedIn.GetAccessToken()), signedIn.GetId(), signedIn.GetExternalId()}
}

// SignIn signs a player in with a profile, which needs no external id.
func (g *Game) SignIn(t *testing.T, name string, profile *Profile) Player {
	t.Helper()
	profile.ExternalId = g.scope + "-" + name
	g.players[name] = g.app.asPlayer(must(g.app.Admin.SignIn(t.Context(), profile))(t)[0])
	return g.players[name]
}

// Player returns a player by name, and signs a new one in at level 0.
func (g *Game) Player(t *testing.T, name string) Player {
	t.Helper()
	if player, known := g.players[name]; known {
		return player
	}
	return g.SignIn(t, name, &Profile{Name: &name})
}

// Crowd signs in new players.
func (a *App) Crowd(t *testing.T, count int) (crowd []Player) {
	t.Helper()
	for _, signedIn := range must(a.Admin.SignInMany(t.Context(), rand.Text(), count))(t) {
		crowd = append(crowd, a.asPlayer(signedIn))
	}
	return crowd
}

// Draw makes one draw, which must be answered.
func (g *Game) Draw(t *testing.T, player, requestID string) *drawv1.DrawResponse {
	t.Helper()
	return must(g.Player(t, player).Draw(t.Context(), g.GetId(), requestID))(t)
}

// Expect draws once for each outcome, with new request ids, and requires those outcomes.
func (g *Game) Expect(t *testing.T, player string, outcomes ...drawv1.Outcome) {
	t.Helper()
	for i, want := range outcomes {
		require.Equal(t, want.String(), g.Draw(t, player, rand.Text()).GetOutcome().String(), "draw %d of %s", i+1, player)
	}
}

// Me returns a player's own state.
func (g *Game) Me(t *testing.T, player string) *drawv1.PlayerState {
	t.Helper()
	return decode[drawv1.PlayerState](t, get(t, g.Player(t, player).Client, g.Path("/me")))
}

// AwaitLoaded waits out the 503s of a game that is being loaded, and spends nothing.
func (g *Game) AwaitLoaded(t *testing.T) {
	t.Helper()
	onlooker := g.Player(t, "onlooker")
	eventually(t, false, func() bool {
		var refusal *rig.Error
		return errors.As(get(t, onlooker.Client, g.Path("/me")).Err(), &refusal) && refusal.Status == http.StatusServiceUnavailable
	})
}

// Answers holds a rush's answers, in the order of its players.
type Answers []*drawv1.DrawResponse

// Rush has the players draw at the same time, once for each time that they are listed.
func (g *Game) Rush(t *testing.T, players []Player) Answers {
	t.Helper()
	answers, err := g.rush(t.Context(), players, func(int) string { return rand.Text() })
	require.NoError(t, err)
	return answers
}

func (g *Game) rush(ctx context.Context, players []Player, requestID func(place int) string) (Answers, error) {
	answers := make(Answers, len(players))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(rushWidth)
	for i, player := range players {
		group.Go(func() (err error) { answers[i], err = player.Draw(ctx, g.GetId(), requestID(i)); return err })
	}
	return answers, group.Wait()
}

// Tally counts answers by outcome.
type Tally map[drawv1.Outcome]int

// Tally counts the answers.
func (a Answers) Tally() Tally {
	tally := Tally{}
	for _, answer := range a {
		tally[answer.GetOutcome()]++
	}
	return tally
}

// hitID is empty unless the draw won.
func hitID(answer *drawv1.DrawResponse) string { return answer.GetHit().GetId() }

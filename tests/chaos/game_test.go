//go:build chaos

package chaos

import (
	"fmt"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/tests/chaos/audit"
	"github.com/flashdraw/flashdraw/tests/chaos/crowd"
)

// The game has two prizes. The first falls due at random moments of the trial's span. The second is a
// reserve that falls due when the span ends, so that wins go on however long a recovery takes.
const (
	spreadPerSecond = 8
	reserveAmount   = 700
	// winPercent keeps losses in the mix while the reserve is due.
	winPercent = 35
	// playerCount lasts the crowd for about three minutes.
	playerCount = 1000
	// Drainers take what is left at the end, under a rule of their own.
	drainerCount = 16
	drainerLevel = 1
)

var (
	// The crowd often runs into both limits. All of a player's draws are among the 16 that a game remembers.
	playerLimits  = audit.Limits{Draws: crowd.RequestsPerPlayer - 1, Wins: 3}
	drainerLimits = audit.Limits{Draws: 10_000, Wins: 10_000}
)

func rule(level int32, limits audit.Limits, winPercent int32) *campaignv1.Rule {
	return &campaignv1.Rule{Level: level, MaxDraws: new(int32(limits.Draws)), MaxWins: new(int32(limits.Wins)), WinPercent: &winPercent}
}

// signIn is tried again, since a node that is ready may not have reached the others yet.
func (tr *trial) signIn() {
	drainers := make([]*accountv1.SignInPlayersRequest_Player, drainerCount)
	for i := range drainers {
		drainers[i] = &accountv1.SignInPlayersRequest_Player{ExternalId: fmt.Sprint("drainer-", i), Level: new(int32(drainerLevel))}
	}
	var err error
	tr.eventually("the drainers sign in", func(c *assert.CollectT) {
		tr.drainers, err = tr.admin.SignIn(tr.ctx, drainers...)
		require.NoError(c, err)
	})
	tr.players, err = tr.admin.SignInMany(tr.ctx, "player", playerCount)
	require.NoError(tr, err)
}

// draft makes a flash game that runs for an hour from the moment it is published. Its prizes are all one new product.
func (tr *trial) draft(rules []*campaignv1.Rule, prizes ...*campaignv1.Prize) *campaignv1.Game {
	product, err := tr.admin.CreateProduct(tr.ctx, "Mug")
	require.NoError(tr, err)
	for _, prize := range prizes {
		prize.ProductId = product.GetId()
	}
	game, err := tr.admin.CreateGame(tr.ctx, &campaignv1.Game{
		Kind: campaignv1.Game_FLASH, Title: "Rush", TimeZone: "UTC", Prizes: prizes, Rules: rules,
		StartTime: timestamppb.New(time.Now().Add(-time.Second)), EndTime: timestamppb.New(time.Now().Add(time.Hour)),
	})
	require.NoError(tr, err)
	return game
}

// draftAudited makes the game that the crowd plays.
func (tr *trial) draftAudited() {
	spanEnd := timestamppb.New(time.Now().Add(tr.span).Truncate(time.Second))
	tr.game = tr.draft(
		[]*campaignv1.Rule{rule(0, playerLimits, winPercent), rule(drainerLevel, drainerLimits, 100)},
		&campaignv1.Prize{Tier: 1, Amount: new(int32(spreadPerSecond * tr.span.Seconds())), EndTime: spanEnd},
		&campaignv1.Prize{Tier: 2, Amount: new(int32(reserveAmount)), StartTime: spanEnd, Release: campaignv1.Prize_AT_ONCE},
	)
}

// openSideGame publishes a game besides the crowd's, with units that are all due at once, and returns its id.
func (tr *trial) openSideGame(units, winPercent int32) int64 {
	game := tr.draft([]*campaignv1.Rule{rule(0, drainerLimits, winPercent)}, &campaignv1.Prize{Amount: &units, Release: campaignv1.Prize_AT_ONCE})
	tr.publish(game)
	return game.GetId()
}

func (tr *trial) publish(game *campaignv1.Game) {
	_, err := tr.admin.GameAction(tr.ctx, game.GetId(), "publish")
	require.NoError(tr, err)
}

// play opens the game, and returns once players are winning and losing in it.
func (tr *trial) play() {
	tr.draftAudited()
	tr.publish(tr.game)
	tr.letCrowdIn()
	tr.flows()
}

func (tr *trial) letCrowdIn() {
	tr.crowd = crowd.Play(tr.ctx, tr.admin, tr.game.GetId(), tr.players, tr.random.Uint64())
	tr.Cleanup(tr.crowd.Stop)
}

// epoch is the number of the game's latest load, whether or not that has finished.
func (tr *trial) epoch() (epoch int64) {
	require.NoError(tr, tr.app.DB.QueryRowContext(tr.ctx, "SELECT epoch FROM game_epoch WHERE game_id = ?", tr.game.GetId()).Scan(&epoch))
	return epoch
}

// key names one of the game's Redis keys.
func (tr *trial) key(format string, args ...any) string {
	return tr.app.GameKey(tr.game.GetId(), fmt.Sprintf(format, args...))
}

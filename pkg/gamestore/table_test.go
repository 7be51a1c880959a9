package gamestore_test

import (
	"context"
	"crypto/rand"
	"slices"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	"github.com/flashdraw/flashdraw/pkg/embedded"
	"github.com/flashdraw/flashdraw/pkg/gamestore"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	"github.com/flashdraw/flashdraw/pkg/schedule"
)

const (
	won  = drawv1.Outcome_WON
	lost = drawv1.Outcome_LOST
)

var ctx = context.Background()

// table is one game in a namespace of its own, with the entries that it has written.
type table struct {
	t         require.TestingT
	client    redis.UniversalClient
	namespace string
	store     *gamestore.Store
	setup     *drawv1.Setup
	units     []schedule.Unit
	epoch     gamestore.Epoch
	game      *gamestore.Game
	history   []*drawv1.Entry
	requests  uint64
}

func startEmbedded(t *testing.T) *embedded.Redis {
	t.Helper()
	server, err := embedded.StartRedis()
	require.NoError(t, err)
	t.Cleanup(func() { server.Close() })
	return server
}

// running returns a game that began in 2020 and lasts until 2100.
func running(kind campaignv1.Game_Kind, rule *campaignv1.Rule) *campaignv1.Game {
	return &campaignv1.Game{
		Id: 1, Version: 1, Kind: kind, State: campaignv1.Game_RUNNING, TimeZone: "Asia/Shanghai", Rules: []*campaignv1.Rule{rule},
		StartTime: timestamppb.New(time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)), EndTime: timestamppb.New(time.Date(2100, 1, 1, 0, 0, 0, 0, time.UTC)),
	}
}

// stock returns units of prize 7, of which the first are due and the rest fall due in 2099.
func stock(due, later int) (units []schedule.Unit) {
	for i := range due + later {
		token := int64(1_600_000_000_000_123)
		if i >= due {
			token = 4_080_000_000_000_123
		}
		units = append(units, schedule.Unit{Token: token + int64(i), PrizeID: 7, Number: int32(i + 1)})
	}
	return units
}

type cleaner interface {
	require.TestingT
	Cleanup(func())
}

func open(t cleaner, client redis.UniversalClient, setup *drawv1.Setup, units []schedule.Unit) *table {
	namespace := "test-" + rand.Text()
	tb := &table{t: t, client: client, namespace: namespace, store: gamestore.New(client, namespace), setup: setup, units: units}
	t.Cleanup(func() {
		if keys := client.Keys(ctx, namespace+":*").Val(); len(keys) > 0 {
			client.Unlink(ctx, keys...)
		}
	})
	tb.rebuild()
	return tb
}

// rebuild does what preheat does: it loads the next epoch from the history.
func (tb *table) rebuild() {
	tb.epoch = gamestore.Epoch{GameID: 1, Number: tb.epoch.Number + 1}
	require.NoError(tb.t, tb.store.Begin(ctx, tb.epoch))
	days, err := calendar.Of(tb.setup.GetGame())
	require.NoError(tb.t, err)
	replay, left := tb.store.NewReplay(tb.epoch, days), slices.Clone(tb.units)
	for _, entry := range tb.history {
		require.NoError(tb.t, replay.Add(ctx, entry))
		for _, win := range entry.GetWins() {
			left = slices.DeleteFunc(left, func(unit schedule.Unit) bool { return int64(unit.Number) == win.GetUnit() })
		}
	}
	require.NoError(tb.t, replay.Flush(ctx))
	release := gamestore.Release{Setup: tb.setup}
	if tb.setup.GetGame().GetKind() == campaignv1.Game_WHEEL {
		require.NoError(tb.t, replay.OpenWheel(ctx))
	} else {
		require.NoError(tb.t, tb.store.PushList(ctx, tb.epoch, 0, left))
		release.Tokens, release.Units = []int{len(left)}, len(tb.units)
	}
	require.NoError(tb.t, tb.store.Publish(ctx, tb.epoch, release))
	tb.read()
}

func (tb *table) read() {
	head, setup, err := tb.store.Setup(ctx, 1)
	require.NoError(tb.t, err)
	tb.game, err = tb.store.Prepare(head, setup)
	require.NoError(tb.t, err)
}

func (tb *table) try(game *gamestore.Game, calls ...gamestore.Call) (gamestore.Decision, error) {
	turn := &gamestore.Turn{Game: game, Calls: calls}
	tb.store.Decide(ctx, turn)
	return turn.Decision, turn.Err
}

func (tb *table) decide(calls ...gamestore.Call) gamestore.Decision {
	decision, err := tb.try(tb.game, calls...)
	require.NoError(tb.t, err)
	for _, entry := range decision.Unsent {
		if last := len(tb.history) - 1; last < 0 || entry.GetEpoch() > tb.history[last].GetEpoch() || entry.GetSeq() > tb.history[last].GetSeq() {
			tb.history = append(tb.history, entry)
		}
	}
	return decision
}

// next returns a draw with a new request id.
func (tb *table) next(player int64) gamestore.Call {
	tb.requests++
	return gamestore.Call{PlayerID: player, RequestHash: tb.requests * 0x9E3779B97F4A7C15}
}

func (tb *table) draw(player int64) gamestore.Result {
	return tb.decide(tb.next(player)).Results[0]
}

func (tb *table) look(player int64) gamestore.Result {
	return tb.decide(gamestore.Call{PlayerID: player, Look: true}).Results[0]
}

func (tb *table) key(name string) string {
	return tb.namespace + ":{1}:" + name
}

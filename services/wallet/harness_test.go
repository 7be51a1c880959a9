package wallet

import (
	"context"
	"log/slog"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/database/dbtest"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
)

const (
	gameID, offerID = 3, 4
	mei, lei        = 7, 8
)

// app is the service on a database of its own, with a clock and neighbours that a test controls.
// It runs only its queue, so nothing else reaches the database or Redis.
type app struct {
	*Service
	t     *testing.T
	redis *redis
	now   time.Time
}

// redis stands in for draw and preheat: it holds one wheel, and merges totals by maximum.
type redis struct {
	drawv1.BatchServiceClient
	preheatv1.PreheatServiceClient
	game    *campaignv1.Game
	chances map[int64]int64
	// outage is the answer for the wheel. Other games are not affected.
	outage error
}

func (r *redis) GetLoadedGame(context.Context, *drawv1.GetLoadedGameRequest, ...grpc.CallOption) (*campaignv1.Game, error) {
	return proto.CloneOf(r.game), nil
}

func (r *redis) SetChances(_ context.Context, request *preheatv1.SetChancesRequest, _ ...grpc.CallOption) (*emptypb.Empty, error) {
	if r.outage != nil && request.GetGameId() == gameID {
		return nil, r.outage
	}
	for playerID, total := range request.GetTotals() {
		r.chances[playerID] = max(r.chances[playerID], total)
	}
	return &emptypb.Empty{}, nil
}

func newWheel(stock int32) *campaignv1.Game {
	return &campaignv1.Game{
		Id: gameID, Kind: campaignv1.Game_WHEEL, State: campaignv1.Game_RUNNING, TimeZone: "Asia/Shanghai",
		Wheel: &campaignv1.Wheel{
			CheckIn: &campaignv1.CheckIn{Points: 10, Chances: 1},
			Offers:  []*campaignv1.Offer{{Id: offerID, Points: 100, Chances: 5, Stock: &stock}},
		},
	}
}

func newApp(t *testing.T, game *campaignv1.Game) *app {
	t.Helper()
	db := dbtest.Open(t)
	a := &app{t: t, redis: &redis{game: game, chances: map[int64]int64{}}, now: time.Date(2030, 3, 1, 12, 0, 0, 0, time.UTC)}
	a.Service = New(Deps{
		DB: db, Draw: a.redis, Preheat: a.redis, Log: slog.New(slog.NewTextHandler(t.Output(), nil)), Now: func() time.Time { return a.now },
	})
	var running sync.WaitGroup
	running.Go(func() { a.queue.Run(t.Context()) })
	t.Cleanup(running.Wait)
	return a
}

func (a *app) as(playerID int64) context.Context {
	return auth.WithCaller(a.t.Context(), auth.Caller{Role: apiv1.Role_PLAYER, ID: playerID})
}

// win credits a hit, whose id is the player's.
func (a *app) win(playerID int64, points int32) {
	hit := &walletv1.Credit{HitId: strconv.FormatInt(playerID, 10), GameId: gameID, PlayerId: playerID, Points: points}
	_, err := a.CreditHits(a.t.Context(), &walletv1.CreditHitsRequest{Credits: []*walletv1.Credit{hit}})
	require.NoError(a.t, err)
}

func (a *app) buy(playerID int64, requestID string) (*walletv1.Entry, error) {
	return a.Exchange(a.as(playerID), &walletv1.ExchangeRequest{GameId: gameID, OfferId: offerID, RequestId: requestID})
}

func (a *app) points(playerID int64) int64 {
	wallet, err := a.GetMyWallet(a.as(playerID), nil)
	require.NoError(a.t, err)
	return wallet.GetPoints()
}

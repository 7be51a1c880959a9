package draw

import (
	"context"
	"errors"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/calendar"
	"github.com/flashdraw/flashdraw/pkg/gamestore"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

var errNotLive = errors.New("the game is not in Redis")

// games remembers the setup of live games. It cannot go wrong by being out of
// date, since the script refuses any version but the current one.
type games struct {
	store *gamestore.Store
	byID  sync.Map
}

// remembered returns nil for a game that has to be read.
func (g *games) remembered(gameID int64) *gamestore.Game {
	found, _ := g.byID.Load(gameID)
	game, _ := found.(*gamestore.Game)
	return game
}

// read returns the game as Redis holds it now, with Redis's clock.
func (g *games) read(ctx context.Context, gameID int64) (game *gamestore.Game, nowMs int64, err error) {
	head, err := g.store.Head(ctx, gameID)
	if err != nil {
		return nil, 0, err
	}
	if game = g.remembered(gameID); game != nil && game.Head.Epoch == head.Epoch && game.Head.Version == head.Version {
		return game, head.NowMs, nil
	}
	g.byID.Delete(gameID)
	var setup *drawv1.Setup
	if head.Live() {
		if head, setup, err = g.store.Setup(ctx, gameID); err != nil {
			return nil, 0, err
		}
	}
	if !head.Live() {
		return nil, 0, errNotLive
	}
	if game, err = g.store.Prepare(head, setup); err != nil {
		return nil, 0, err
	}
	g.byID.Store(gameID, game)
	return game, head.NowMs, nil
}

func (g *games) forgetEnded(now time.Time) {
	for id, game := range g.byID.Range {
		if calendar.StateAt(game.(*gamestore.Game).Public, now) == campaignv1.Game_ENDED {
			g.byID.Delete(id)
		}
	}
}

// GetLoadedGame implements BatchService.
func (s *Service) GetLoadedGame(ctx context.Context, request *drawv1.GetLoadedGameRequest) (*campaignv1.Game, error) {
	game, nowMs, err := s.games.read(ctx, request.GetGameId())
	if errors.Is(err, errNotLive) {
		return nil, apierr.NotFound("loaded game", request.GetGameId())
	} else if err != nil {
		return nil, err
	}
	public := proto.CloneOf(game.Public)
	public.State = calendar.StateAt(public, time.UnixMilli(nowMs))
	return public, nil
}

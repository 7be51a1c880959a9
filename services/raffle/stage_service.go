package raffle

import (
	"context"
	"time"

	"github.com/maypok86/otter/v2"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/lists"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

const (
	maxShownWinners = 1000
	// watchEvery is how often a watched game is read, however many screens watch it.
	watchEvery = 200 * time.Millisecond
	// watchFor ends a feed, so that a sign-in does not outlast its expiry by much. Browsers reconnect.
	watchFor        = 10 * time.Minute
	maxWatchedGames = 1000
)

// broadcast is one moment of a stage, for every kind of viewer. Nobody changes it.
type broadcast struct {
	door         door
	full, masked *rafflev1.Stage
}

func newBroadcastCache() *otter.Cache[int64, broadcast] {
	return otter.Must(&otter.Options[int64, broadcast]{
		MaximumSize: maxWatchedGames, ExpiryCalculator: otter.ExpiryWriting[int64, broadcast](watchEvery / 2),
	})
}

func (b broadcast) to(ctx context.Context, key string) (*rafflev1.Stage, error) {
	inFull, err := b.door.admit(auth.CallerFrom(ctx), key)
	if inFull {
		return b.full, nil
	}
	return b.masked, err
}

func (s *Service) readBroadcast(ctx context.Context, gameID int64) (broadcast, error) {
	return read(ctx, s, gameID, func(l *live) (broadcast, error) {
		stage, err := l.stage()
		if err != nil {
			return broadcast{}, err
		}
		return broadcast{l.door(), stage, maskedStage(stage)}, nil
	})
}

// GetStage implements StageService. It is never cached, so a reload right after a round shows its winners.
func (s *Service) GetStage(ctx context.Context, request *rafflev1.GetStageRequest) (*rafflev1.Stage, error) {
	now, err := s.readBroadcast(ctx, request.GetGameId())
	if err != nil {
		return nil, err
	}
	return now.to(ctx, request.GetKey())
}

// WatchStage implements StageService. It reads the database, so it follows changes made on any instance.
func (s *Service) WatchStage(request *rafflev1.WatchStageRequest, stream grpc.ServerStreamingServer[rafflev1.Stage]) error {
	ctx, tick, end := stream.Context(), time.Tick(watchEvery), time.After(watchFor)
	now, err := s.readBroadcast(ctx, request.GetGameId())
	for sent := (*rafflev1.Stage)(nil); err == nil; {
		stage, refusal := now.to(ctx, request.GetKey())
		if refusal != nil {
			return refusal
		}
		if !proto.Equal(stage, sent) {
			if err := stream.Send(stage); err != nil {
				return err
			}
			sent = stage
		}
		select {
		case <-tick:
			// Other screens wait for this read too, so it must outlive this one.
			now, err = s.watched.Get(context.WithoutCancel(ctx), request.GetGameId(), otter.LoaderFunc[int64, broadcast](s.readBroadcast))
		case <-end:
			return nil
		case <-ctx.Done():
			return nil
		}
	}
	return err
}

// stage returns what the screens show, with full names.
func (l *live) stage() (*rafflev1.Stage, error) {
	prizes, err := l.prizes()
	if err != nil {
		return nil, err
	}
	stage := &rafflev1.Stage{
		Title: l.game.Title, State: l.state(prizes), Rehearsal: l.game.Rehearsal, Commitment: l.game.Commitment, LogHash: l.row.LogHash,
		Entrants: l.row.Entrants, Prizes: lists.Map(prizes, prize.result),
	}
	if links := l.links(); links.GetJoining() {
		stage.JoinUrl = links.GetJoinUrl()
	}
	if stage.Scene, err = l.scene(); err != nil {
		return nil, err
	}
	ids := lists.Map(stage.GetScene().GetRollingNumbers(), l.entrantID)
	rolling, err := l.lookUp(ids)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		if e, stays := rolling[id]; stays {
			stage.Rolling = append(stage.Rolling, l.onScreen(e))
		}
	}
	winners, err := winnersOfRound(l.standing().Limit(maxShownWinners), stage.GetScene().GetRoundId())
	stage.Winners = lists.Map(winners, winnerRow.onScreen)
	return stage, err
}

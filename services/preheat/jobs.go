package preheat

import (
	"context"
	"errors"
	"fmt"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
	"github.com/flashdraw/flashdraw/pkg/loop"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// changeWindow allows for a slow transaction and for clocks that differ. The minute's review catches the rest.
const changeWindow = 30 * time.Second

// review runs on every minute. It goes over each game that is not closed: it loads
// those that are about to start, closes those that are over, and checks the books of the rest.
func (s *Service) review(ctx context.Context) error {
	// At start the other services may not be up yet, and a minute is too long to wait.
	var unclosed []int64
	err := loop.UntilDone(ctx, s.deps.Log, "list the open games", func() (err error) {
		if unclosed, err = s.epochs.unclosed(ctx); err != nil {
			return err
		}
		return s.list(ctx, &campaignv1.ListBriefsRequest{EndsAfter: timestamppb.New(s.deps.Now().Add(-s.deps.KeepEnded))})
	})
	if err != nil {
		return err
	}
	var failures []error
	for _, gameID := range unclosed {
		if !s.agenda.has(gameID) {
			failures = append(failures, s.sync(ctx, gameID, 0))
		}
	}
	for _, listing := range s.due() {
		gameID := listing.GetBrief().GetGameId()
		err := s.sync(ctx, gameID, 0)
		if err == nil {
			_, err = s.checkBalance(ctx, gameID)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

// followChanges picks up a change whose own trigger was lost, or went to another replica.
func (s *Service) followChanges(ctx context.Context) error {
	if err := s.list(ctx, &campaignv1.ListBriefsRequest{ChangedAfter: timestamppb.New(s.deps.Now().Add(-changeWindow))}); err != nil {
		return err
	}
	return s.mendDirectory(ctx)
}

// watch looks after each game that is due, side by side, since a rebuild may take seconds.
func (s *Service) watch(ctx context.Context) error {
	for _, listing := range s.due() {
		s.tending.Start(listing.GetBrief().GetGameId(), func() {
			if err := s.tend(ctx, listing); err != nil {
				s.failures.Note(ctx, fmt.Errorf("game %d: %w", listing.GetBrief().GetGameId(), err))
			}
		})
	}
	return nil
}

func (s *Service) due() (due []*drawv1.Listing) {
	for _, listing := range s.agenda.all() {
		if phaseAt(listing, s.deps.Now().UnixMilli()) != farOff {
			due = append(due, listing)
		}
	}
	return due
}

// tend sweeps a game's journal, and syncs the game if Redis is not as it should
// be. While all is well it does not touch MySQL.
func (s *Service) tend(ctx context.Context, listing *drawv1.Listing) error {
	gameID := listing.GetBrief().GetGameId()
	head, err := s.deps.Store.Head(ctx, gameID)
	if err != nil {
		return err
	}
	counts, whole, err := s.inspect(ctx, head)
	if err != nil {
		return err
	}
	phase := phaseAt(listing, head.NowMs)
	setGauge(s.metrics.backlog, gameID, float64(counts.Unsent))
	setFlag(s.metrics.unloaded, gameID, phase == inRedis && !whole)

	// The sync goes first, so that a pause does not wait for a long backlog.
	if phase == over || phase == inRedis && (!whole || head.Version < listing.GetBrief().GetVersion()) {
		err = s.sync(ctx, gameID, 0)
	}
	if counts.Unsent > 0 {
		err = errors.Join(err, s.sweep(ctx, head.Epoch, head.NowMs-sweepAfter.Milliseconds()))
	}
	return err
}

// inspect counts a game's stock, if it is live and none of its keys is missing.
func (s *Service) inspect(ctx context.Context, head gamestore.Head) (counts gamestore.Counts, whole bool, err error) {
	if !head.Live() {
		return counts, false, nil
	}
	counts, err = s.deps.Store.Count(ctx, head)
	if errors.Is(err, gamestore.ErrBroken) {
		return counts, false, nil
	}
	return counts, err == nil, err
}

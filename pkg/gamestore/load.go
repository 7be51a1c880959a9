package gamestore

import (
	"context"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	"github.com/flashdraw/flashdraw/pkg/schedule"
)

// tokensPerChunk keeps each script to about a millisecond, so that no draw waits for a load.
const tokensPerChunk = 1000

// endOfList is never due. It keeps a list from becoming empty, which Redis would take for missing.
var endOfList = schedule.Unit{Token: 9_000_000_000_000_000}

var (
	beginScript    = script("trust", "begin")
	pushScript     = script("trust", "push")
	publishScript  = script("trust", "publish")
	withdrawScript = script("trust", "withdraw")
)

// Begin stops all draws on the game's earlier epochs, and starts an empty one.
// Draws see it after Publish.
func (s *Store) Begin(ctx context.Context, epoch Epoch) error {
	_, err := s.run(ctx, beginScript, s.keys.common(epoch, 0), epoch.Number)
	return err
}

// PushList writes a whole token list. Draws see it after Publish.
func (s *Store) PushList(ctx context.Context, epoch Epoch, list int, units []schedule.Unit) error {
	keys, pushed := []string{s.keys.head(epoch.GameID), s.keys.tokens(epoch, list)}, 0
	for chunk := range slices.Chunk(append(units, endOfList), tokensPerChunk) {
		args := append(make([]any, 0, 3+len(chunk)), epoch.Number, list, pushed)
		for _, unit := range chunk {
			args = append(args, joinNumbers(unit.Token, unit.PrizeID, int64(unit.Number)))
		}
		if _, err := s.run(ctx, pushScript, keys, args...); err != nil {
			return fmt.Errorf("push token list %d: %w", list, err)
		}
		pushed += len(chunk)
	}
	return nil
}

// Release is a version of a game, with the token lists that were pushed for it.
type Release struct {
	Setup           *drawv1.Setup
	ScheduleVersion int64
	// FirstList is how many lists draws can see already.
	FirstList int
	// Tokens holds the length of each list from FirstList on.
	Tokens []int
	// Units is what those lists would hold if nothing had been won.
	Units int
}

// Publish shows a release to draws, all at once.
func (s *Store) Publish(ctx context.Context, epoch Epoch, release Release) error {
	setup, err := proto.Marshal(release.Setup)
	if err != nil {
		return fmt.Errorf("encode the setup: %w", err)
	}
	keys := []string{s.keys.head(epoch.GameID), s.keys.hold(epoch.GameID)}
	args := []any{epoch.Number, release.FirstList, release.Setup.GetGame().GetVersion(), release.ScheduleVersion, setup, release.Units}
	for i, tokens := range release.Tokens {
		keys, args = append(keys, s.keys.tokens(epoch, release.FirstList+i)), append(args, tokens)
	}
	_, err = s.run(ctx, publishScript, keys, args...)
	return err
}

// Withdraw hides a game unless it has started, and refuses to publish this
// version or an earlier one until hold has passed.
func (s *Store) Withdraw(ctx context.Context, gameID, startMs, version int64, hold time.Duration) error {
	_, err := s.run(ctx, withdrawScript, []string{s.keys.head(gameID), s.keys.hold(gameID)}, startMs, version, hold.Milliseconds())
	return err
}

// DropEpoch frees an epoch's keys, without making Redis wait for that.
func (s *Store) DropEpoch(ctx context.Context, epoch Epoch, lists int) error {
	return outage(s.client.Unlink(ctx, append(s.keys.common(epoch, lists)[1:], s.keys.stock(epoch))...).Err())
}

// DropHead removes the last of a game that is over.
func (s *Store) DropHead(ctx context.Context, gameID int64) error {
	return outage(s.client.Unlink(ctx, s.keys.head(gameID), s.keys.chances(gameID)).Err())
}

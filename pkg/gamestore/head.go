package gamestore

import (
	"context"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

var (
	headScript  = script("trust", "head")
	countScript = script("trust", "count")
)

// Head is what Redis holds of a game.
type Head struct {
	// Epoch is the last one that began, with the number 0 if none did.
	Epoch Epoch
	// NowMs is Redis's clock, which decides draws.
	NowMs int64
	// The rest is set only when the game is Live.
	Version, ScheduleVersion int64
	Lists                    int
}

// Live reports whether the epoch is complete, and Redis has forgotten none of it.
func (h Head) Live() bool {
	return h.Version > 0
}

// Head reads a game's head.
func (s *Store) Head(ctx context.Context, gameID int64) (Head, error) {
	head, _, err := s.readHead(ctx, gameID, false)
	return head, err
}

// Setup reads a game's head and, if it is live, its setup.
func (s *Store) Setup(ctx context.Context, gameID int64) (Head, *drawv1.Setup, error) {
	head, encoded, err := s.readHead(ctx, gameID, true)
	if err != nil {
		return Head{}, nil, err
	}
	setup := new(drawv1.Setup)
	if err := proto.Unmarshal([]byte(encoded), setup); err != nil {
		return Head{}, nil, fmt.Errorf("decode the setup of game %d: %w", gameID, err)
	}
	return head, setup, nil
}

func (s *Store) readHead(ctx context.Context, gameID int64, withSetup bool) (Head, string, error) {
	r, err := s.run(ctx, headScript, []string{s.keys.head(gameID)}, withSetup)
	if err != nil {
		return Head{}, "", err
	}
	head := Head{NowMs: r.int(0), Epoch: Epoch{gameID, r.int(1)}, Version: r.int(2), ScheduleVersion: r.int(3), Lists: int(r.int(4))}
	return head, r.text(5), nil
}

// Counts are a live epoch's figures at one instant.
type Counts struct {
	// Seq is the last entry written.
	Seq int64
	// Loaded is the units of the token lists, and like Awarded includes those won in earlier epochs.
	Loaded, Awarded int64
	// Unsent is the length of the journal.
	Unsent int64
	// Tokens is the length of the lists.
	Tokens int64
	// Given is what a wheel has given of each prize, by id.
	Given map[int64]int64
}

// Count reads a live epoch's figures. It fails with ErrBroken if a key is missing.
func (s *Store) Count(ctx context.Context, head Head) (Counts, error) {
	r, err := s.run(ctx, countScript, s.keys.live(head), head.Epoch.Number, head.Version)
	if err != nil {
		return Counts{}, err
	}
	counts := Counts{Seq: r.int(0), Loaded: r.int(1), Awarded: r.int(2), Unsent: r.int(3), Tokens: r.int(4), Given: map[int64]int64{}}
	for field := range slices.Chunk(reply(r[5].([]any)), 2) {
		var prizeID, given int64
		if splitNumbers(field.text(0)+":"+field.text(1), &prizeID, &given) == nil { // All but the field that marks the key.
			counts.Given[prizeID] = given
		}
	}
	return counts, nil
}

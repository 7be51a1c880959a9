package gamestore

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

const listingsPerChunk = 200

var (
	listScript   = script("trust", "list")
	lookUpScript = script("trust", "look_up")
)

// List writes games into the directory, from which draw answers for those that
// are far off, long over or do not exist, without MySQL.
func (s *Store) List(ctx context.Context, listings ...*drawv1.Listing) error {
	for chunk := range slices.Chunk(listings, listingsPerChunk) {
		args := []any{"merge"}
		for _, listing := range chunk {
			encoded, err := proto.Marshal(listing)
			if err != nil {
				return fmt.Errorf("encode a listing: %w", err)
			}
			args = append(args, listing.GetBrief().GetGameId(), listing.GetBrief().GetVersion(), encoded)
		}
		if _, err := s.run(ctx, listScript, []string{s.keys.directory()}, args...); err != nil {
			return err
		}
	}
	return nil
}

// FillDirectory marks the directory as whole once fill has listed every published game.
func (s *Store) FillDirectory(ctx context.Context, fill func() error) error {
	keys := []string{s.keys.directory()}
	if _, err := s.run(ctx, listScript, keys, "open"); err != nil {
		return err
	}
	if err := fill(); err != nil {
		return err
	}
	_, err := s.run(ctx, listScript, keys, "seal")
	return err
}

// LookUp returns Redis's clock and the listing of each game, nil for one that is
// not published. It fails with ErrStale unless the directory is whole.
func (s *Store) LookUp(ctx context.Context, gameIDs ...int64) (nowMs int64, listings []*drawv1.Listing, err error) {
	args := make([]any, len(gameIDs))
	for i, id := range gameIDs {
		args[i] = id
	}
	r, err := s.run(ctx, lookUpScript, []string{s.keys.directory()}, args...)
	if err != nil {
		return 0, nil, err
	}
	listings = make([]*drawv1.Listing, len(gameIDs))
	for i := range listings {
		if _, encoded, found := strings.Cut(r.text(i+1), ":"); found {
			listings[i] = new(drawv1.Listing)
			if err := proto.Unmarshal([]byte(encoded), listings[i]); err != nil {
				return 0, nil, fmt.Errorf("decode the listing of game %d: %w", gameIDs[i], err)
			}
		}
	}
	return r.int(0), listings, nil
}

package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/tests/bench/score"
	"github.com/flashdraw/flashdraw/tests/rig"
)

var (
	pageTarget = score.AtMost(100, "ms")
	viewTarget = score.AtMost(1000, "ms")
)

// staffLists wins its hits through the API, which takes some minutes: 1% in a usual game, and the rest in a huge one.
func staffLists(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deploy(ctx)
	if err != nil {
		return err
	}
	usualHits, hugeHits := b.scaled(50_000), b.scaled(4_950_000)
	usual, err := b.play(ctx, system, atOnce(usualHits), usualHits)
	if err != nil {
		return err
	}
	huge, err := b.play(ctx, system, atOnce(hugeHits), hugeHits)
	if err != nil {
		return err
	}
	return errors.Join(b.timePages(ctx, card, system.admin, huge), b.timeViews(ctx, card, system.deployment.DB, usual, huge))
}

func (b *bench) timePages(ctx context.Context, card *score.Card, staff rig.Client, gameID int64) error {
	game := fmt.Sprint("/v1/games/", gameID)
	const fullPage = "/hits?pageSize=1000"
	lastPage, err := findLastPage(ctx, staff, game+fullPage)
	if err != nil {
		return err
	}
	for _, page := range []struct{ name, path string }{
		{"hits, the first 1,000", game + fullPage},
		{"hits, the last page", lastPage},
		{"hits of one player", game + "/hits?externalId=player-0"},
		{"hits in a state that none has", game + "/hits?state=DELIVERED"},
		{"winners", game + "/winners"},
		{"draw log", game + "/draws?pageSize=1000"},
		{"statistics", game + "/stats"},
		{"timeline", game + "/stats/timeline?step=SECOND&pageSize=1000"},
		{"games", "/v1/games"},
	} {
		took, err := b.slowestOf(func() error {
			response, err := staff.Do(ctx, http.MethodGet, page.path, nil)
			if err != nil {
				return err
			}
			return response.Err()
		})
		if err != nil {
			return fmt.Errorf("%s: %w", page.name, err)
		}
		card.Require(page.name, milliseconds(took), pageTarget)
	}
	return nil
}

// findLastPage walks a list of hits, since a page token is the only way to its end.
func findLastPage(ctx context.Context, staff rig.Client, first string) (string, error) {
	for path := first; ; {
		page, err := rig.Get[recordv1.ListHitsResponse](ctx, staff, "%s", path)
		if err != nil || page.GetNextPageToken() == "" {
			return path, err
		}
		path = first + "&pageToken=" + url.QueryEscape(page.GetNextPageToken())
	}
}

func (b *bench) timeViews(ctx context.Context, card *score.Card, db *sql.DB, usual, huge int64) error {
	for _, view := range []struct {
		name, query string
		gameID      int64
	}{
		{"view_game_curinfo", "SELECT * FROM view_game_curinfo WHERE id = ?", huge},
		{"view_card_user_hit, a usual game whole", "SELECT * FROM view_card_user_hit WHERE game_id = ?", usual},
		{"view_card_user_hit, the newest 1,000", "SELECT * FROM view_card_user_hit WHERE game_id = ? ORDER BY hit_time DESC LIMIT 1000", huge},
	} {
		// Exec reads every row off the wire, and keeps none.
		took, err := b.slowestOf(func() error { _, err := db.ExecContext(ctx, view.query, view.gameID); return err })
		if err != nil {
			return fmt.Errorf("%s: %w", view.name, err)
		}
		card.Require(view.name, milliseconds(took), viewTarget)
	}
	return nil
}

// slowestOf times a call once for each round. A median would only show how well its answer was cached.
func (b *bench) slowestOf(call func() error) (slowest time.Duration, err error) {
	for round := 0; round < b.rounds && err == nil; round++ {
		began := time.Now()
		err = call()
		slowest = max(slowest, time.Since(began))
	}
	return slowest, err
}

package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/tests/bench/score"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// countEvery is slow, since counting takes CPU from what is being timed.
const countEvery = 500 * time.Millisecond

// pointsWheel makes every spin a row and a credit, which is the most work that a draw can cause.
func pointsWheel(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deploy(ctx)
	if err != nil {
		return err
	}
	results, err := b.race(ctx, system.headline(), lane{"wheel", system, system.spinForPoints})
	if err != nil {
		return err
	}
	spins := results["wheel"]
	card.Require("flash draws a second, against spins", results[headlineName].perSecond()/spins.perSecond(), score.AtMost(3, "times"))
	card.Require("from the first spin to the last credit, against the run",
		score.Median(spins, func(s sample) float64 { return float64(s.Elapsed+s.settling) / float64(s.Elapsed) }), score.AtMost(3, "times"))
	return nil
}

func (s *system) spinForPoints(ctx context.Context, b *bench, duration time.Duration) (sample, error) {
	product, err := rig.Call[campaignv1.Product](ctx, s.admin, http.MethodPost, "/v1/products",
		&campaignv1.Product{Name: "Points", Kind: campaignv1.Product_POINTS, MinPoints: 1, MaxPoints: 100})
	if err != nil {
		return sample{}, err
	}
	game, err := s.openWheel(ctx, product.GetId(), &campaignv1.Wheel{FreeDrawsPerDay: maxDraws})
	if err != nil {
		return sample{}, err
	}
	const allEntries = "SELECT COALESCE(SUM(entries), 0) FROM wallet"
	before, err := s.count(ctx, allEntries)
	if err != nil {
		return sample{}, err
	}
	sent, err := headlineRush(s, s.players).send(ctx, b, duration, game.GetId())
	if err != nil {
		return sent, err
	}
	began := time.Now()
	if err := s.awaitCount(ctx, before+sent.Won, allEntries); err != nil {
		return sent, fmt.Errorf("wait for the credits: %w", err)
	}
	sent.settling = time.Since(began)
	if err := s.auditCredits(ctx, game.GetId(), sent.Won); err != nil {
		return sent, err
	}
	return sent, s.settle(ctx, []int64{game.GetId()}, sent.tally())
}

// auditCredits also waits for the last step of each hit, to keep that work out of the next lane's time.
func (s *system) auditCredits(ctx context.Context, gameID int64, wins int) error {
	if err := s.awaitCount(ctx, wins, "SELECT COUNT(*) FROM card_user_hit WHERE game_id = ? AND state = 'DELIVERED'", gameID); err != nil {
		return fmt.Errorf("wait until the hits are delivered: %w", err)
	}
	gap, err := s.count(ctx, "SELECT (SELECT SUM(points) FROM card_user_hit) - (SELECT SUM(points) FROM wallet)")
	if err == nil && gap != 0 {
		err = fmt.Errorf("the hits have %d points more than the wallets", gap)
	}
	return err
}

// openWheel starts a wheel on which every spin wins the product.
func (s *system) openWheel(ctx context.Context, productID int64, wheel *campaignv1.Wheel) (*campaignv1.Game, error) {
	return s.admin.OpenGame(ctx, &campaignv1.Game{
		Kind: campaignv1.Game_WHEEL, Title: "Benchmark", TimeZone: "Asia/Shanghai",
		StartTime: timestamppb.Now(), EndTime: timestamppb.New(time.Now().Add(gameLength)),
		Prizes: []*campaignv1.Prize{{ProductId: productID, Weight: 1}}, Wheel: wheel,
	})
}

// count runs a query that gives one number.
func (s *system) count(ctx context.Context, query string, args ...any) (count int, err error) {
	err = s.deployment.DB.QueryRowContext(ctx, query, args...).Scan(&count)
	return count, err
}

// awaitCount waits until a growing count is exactly what is wanted.
func (s *system) awaitCount(ctx context.Context, want int, query string, args ...any) error {
	last := 0
	for progress := time.Now(); time.Since(progress) < stallLimit; time.Sleep(countEvery) {
		count, err := s.count(ctx, query, args...)
		if err != nil || count == want {
			return err
		}
		if count > last {
			last, progress = count, time.Now()
		}
	}
	return fmt.Errorf("the count has been %d for %s, and should be %d", last, stallLimit, want)
}

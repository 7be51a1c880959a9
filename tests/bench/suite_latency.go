package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/tests/bench/baseline"
	"github.com/flashdraw/flashdraw/tests/bench/paced"
	"github.com/flashdraw/flashdraw/tests/bench/score"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func pacedLatency(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deployWarm(ctx)
	if err != nil {
		return err
	}
	script, err := b.startRival(ctx, baseline.Script, system.deployment)
	if err != nil {
		return err
	}
	results, err := b.race(ctx, headlineRush(script, system.players).as(baseline.Script))
	if err != nil {
		return err
	}
	rate := results[baseline.Script].perSecond()

	var rounds []paced.Times
	for range b.rounds {
		times, err := system.timeDraws(ctx, spread(steadyUnits), func(draws paced.Draws) (paced.Times, error) {
			return draws.AtRate(ctx, rate, b.duration, headlineConnections)
		})
		if err != nil {
			return err
		}
		rounds = append(rounds, times)
	}
	p99 := score.Median(rounds, func(times paced.Times) float64 { return milliseconds(score.Percentile(times.Spent(), 99)) })
	card.Require(fmt.Sprintf("p99 at %.0f draws a second, wins included", rate), p99, score.AtMost(25, "ms"))
	return nil
}

func alone(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deployWarm(ctx)
	if err != nil {
		return err
	}
	oneByOne := func(draws paced.Draws) (paced.Times, error) {
		ctx, cancel := context.WithTimeout(ctx, b.duration)
		defer cancel()
		return draws.OneByOne(ctx, 0)
	}
	losses, err := system.timeDraws(ctx, notYetDue(1), oneByOne)
	if err != nil {
		return err
	}
	// No win takes less than this, so the stock lasts.
	const fastestWin = 100 * time.Microsecond
	wins, err := system.timeDraws(ctx, atOnce(int(b.duration/fastestWin)), oneByOne)
	if err != nil {
		return err
	}
	card.Require("median loss", score.Median(losses.Lost, milliseconds), score.AtMost(1, "ms"))
	card.Require("median win", score.Median(wins.Won, milliseconds), score.AtMost(10, "ms"))
	return nil
}

// timeDraws opens a game for send, and checks its records after. A refusal is quick, so any would flatter the times.
func (s *system) timeDraws(ctx context.Context, prize *campaignv1.Prize, send func(paced.Draws) (paced.Times, error)) (paced.Times, error) {
	gameID, err := s.openWith(ctx, prize)
	if err != nil {
		return paced.Times{}, err
	}
	times, err := send(paced.Draws{URL: s.url() + rig.DrawPath(gameID), Players: s.players})
	switch {
	case err != nil:
		return times, err
	case times.Refused > 0:
		return times, fmt.Errorf("%d draws were refused or failed", times.Refused)
	case len(times.Spent()) == 0:
		return times, errors.New("no draw was made")
	}
	return times, s.settle(ctx, []int64{gameID}, tally{draws: len(times.Spent()), wins: len(times.Won)})
}

package main

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/flashdraw/flashdraw/tests/bench/score"
)

// briefWarmUp is enough for a Go process to grow its heap and open its connections.
const briefWarmUp = 2 * time.Second

// A lane is one of the loads that a race compares.
type lane struct {
	name      string
	contender contender
	run       func(context.Context, *bench, time.Duration) (sample, error)
}

func (r rush) as(name string) lane { return lane{name, r.contender, r.run} }

// series holds a lane's samples, one for each round.
type series []sample

func (s series) perSecond() float64 { return score.Median(s, sample.perSecond) }

func (s series) redisMicros() float64 {
	return score.Median(s, func(s sample) float64 { return s.microsEach(s.redisCPU) })
}

// race times the lanes in turn, round after round, so that a machine whose speed drifts favours none.
// It prints the medians, and returns the samples by lane.
func (b *bench) race(ctx context.Context, lanes ...lane) (map[string]series, error) {
	if err := b.warm(ctx, lanes...); err != nil {
		return nil, err
	}
	results := map[string]series{}
	for round := 1; round <= b.rounds; round++ {
		for _, lane := range lanes {
			s, err := b.lap(ctx, lane, round)
			if err != nil {
				return nil, fmt.Errorf("%s, round %d: %w", lane.name, round, err)
			}
			fmt.Printf("round %d  %-18s %7.0f a second, %d wins, %d refused or failed, settled in %s\n",
				round, lane.name, s.perSecond(), s.Won, s.Answered-s.served, s.settling.Round(time.Millisecond))
			results[lane.name] = append(results[lane.name], s)
		}
	}
	return results, printRace(lanes, results)
}

// warm runs each lane untimed. The first one that reaches Kafka gets the whole warm-up.
func (b *bench) warm(ctx context.Context, lanes ...lane) error {
	for _, lane := range lanes {
		duration := min(b.warmUp, briefWarmUp)
		if s, ok := lane.contender.(*system); ok && s.deployment != nil && !s.warmed {
			duration, s.warmed = b.warmUp, true
		}
		fmt.Printf("warm-up  %s\n", lane.name)
		if _, err := lane.run(ctx, b, duration); err != nil {
			return fmt.Errorf("warm %s up: %w", lane.name, err)
		}
	}
	return nil
}

// lap times a lane once, and profiles it if asked to.
func (b *bench) lap(ctx context.Context, lane lane, round int) (s sample, err error) {
	group, ctx := errgroup.WithContext(ctx)
	if system, ok := lane.contender.(*system); ok && b.profileDir != "" {
		for _, node := range system.nodes {
			group.Go(func() error { return b.profile(ctx, node, fmt.Sprintf("%s-%s-%d", lane.name, nodeName(node), round)) })
		}
	}
	group.Go(func() (err error) { s, err = lane.run(ctx, b, b.duration); return err })
	err = group.Wait()
	return s, err
}

package main

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"

	"github.com/flashdraw/flashdraw/tests/bench/score"
	"github.com/flashdraw/flashdraw/tests/bench/wrk"
)

func signIns(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deploy(ctx)
	if err != nil {
		return err
	}
	var rates []float64
	for range b.rounds {
		began := time.Now()
		players, err := system.signIn(ctx, rand.Text(), b.scaled(headlinePlayers))
		if err != nil {
			return err
		}
		rates = append(rates, float64(len(players))/time.Since(began).Seconds())
	}
	card.Require("new players, in one client's batches of 1,000", score.Percentile(rates, 50), score.AtLeast(10_000, "a second"))

	system.warmed = true // Sign-ins do not reach Kafka.
	singles := lane{"single sign-ins", system, system.signInSingly}
	results, err := b.race(ctx, singles)
	if err != nil {
		return err
	}
	card.Require("new players, one to a call", results[singles.name].perSecond(), score.AtLeast(3000, "a second"))
	return nil
}

func (s *system) signInSingly(ctx context.Context, b *bench, duration time.Duration) (sample, error) {
	return b.saturate(ctx, s, wrk.Load{
		Method: http.MethodPost, Paths: []string{"/v1/players:signIn"},
		Body:        `{"players":[{"externalId":"` + rand.Text() + `$ID","name":"Li Lei","level":2}]}`,
		Credentials: []string{s.admin.Credential}, Connections: headlineConnections, Duration: duration,
	})
}

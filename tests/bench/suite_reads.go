package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/flashdraw/flashdraw/tests/bench/score"
	"github.com/flashdraw/flashdraw/tests/bench/wrk"
)

// pageRead is one of the calls that a player's page makes, and what it has cost MySQL so far.
type pageRead struct {
	name, path     string
	system         *system
	calls, queries int
}

func pageReads(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deploy(ctx)
	if err != nil {
		return err
	}
	// Every player has a record, and the winners fill a page.
	gameID, err := b.play(ctx, system, atOnce(2*len(system.players)), len(system.players))
	if err != nil {
		return err
	}
	game := fmt.Sprint("/v1/games/", gameID)
	reads := []*pageRead{
		{name: "game", path: game, system: system},
		{name: "winners", path: game + "/winners", system: system},
		{name: "own state", path: game + "/me", system: system},
	}
	lanes := []lane{system.headline()}
	for _, read := range reads {
		lanes = append(lanes, lane{read.name, system, read.run})
	}
	results, err := b.race(ctx, lanes...)
	if err != nil {
		return err
	}
	for _, read := range reads {
		card.Require(read.name+", against draws", results[read.name].perSecond()/results[headlineName].perSecond(), score.AtLeast(1, "times"))
		card.Require(read.name+", MySQL queries", 1000*float64(read.queries)/float64(read.calls), score.AtMost(10, "in 1,000 reads"))
	}
	return nil
}

func (r *pageRead) run(ctx context.Context, b *bench, duration time.Duration) (sample, error) {
	before, err := r.system.queriesSoFar(ctx)
	if err != nil {
		return sample{}, err
	}
	s, err := b.saturate(ctx, r.system, wrk.Load{
		Method: http.MethodGet, Paths: []string{r.path}, Credentials: r.system.players, Connections: headlineConnections, Duration: duration,
	})
	if err != nil {
		return s, err
	}
	after, err := r.system.queriesSoFar(ctx)
	r.calls, r.queries = r.calls+s.served, r.queries+after-before
	return s, err
}

// queriesSoFar counts the statements of all MySQL's clients, background work included.
func (s *system) queriesSoFar(ctx context.Context) (count int, err error) {
	var name string
	err = s.deployment.DB.QueryRowContext(ctx, "SHOW GLOBAL STATUS LIKE 'Questions'").Scan(&name, &count)
	return count, err
}

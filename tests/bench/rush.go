package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/flashdraw/flashdraw/tests/bench/meter"
	"github.com/flashdraw/flashdraw/tests/bench/wrk"
	"github.com/flashdraw/flashdraw/tests/rig"
)

const (
	headlineConnections = 256
	prizesPerSecond     = 100
	// steadyUnits makes prizesPerSecond fall due.
	steadyUnits = prizesPerSecond * int(gameLength/time.Second)
)

// rush is a crowd that draws as fast as it is answered.
type rush struct {
	contender          contender
	players            []string
	connections, games int
	// calls is the least number of draws to send, however long that takes.
	calls int
}

// headlineRush is the load of the headline. Other suites change one thing in it.
func headlineRush(c contender, players []string) rush {
	return rush{contender: c, players: players, connections: headlineConnections, games: 1}
}

// sample is one timed load.
type sample struct {
	wrk.Result
	// served counts the answers that did the job: neither an error nor a refusal does.
	served   int
	redisCPU time.Duration
	usage    []meter.Usage
	// settling is how long it took to complete and check the records and to end the games, after the last answer.
	settling time.Duration
}

// run plays fresh games, so that no prizes have piled up while others had their turn.
func (r rush) run(ctx context.Context, b *bench, duration time.Duration) (sample, error) {
	gameIDs := make([]int64, r.games)
	for i := range gameIDs {
		var err error
		if gameIDs[i], err = r.contender.open(ctx, steadyUnits/r.games); err != nil {
			return sample{}, err
		}
	}
	s, err := r.send(ctx, b, duration, gameIDs...)
	if err != nil {
		return s, err
	}
	began := time.Now()
	err = r.contender.settle(ctx, gameIDs, s.tally())
	s.settling = time.Since(began)
	return s, err
}

// send draws in games that are open already.
func (r rush) send(ctx context.Context, b *bench, duration time.Duration, gameIDs ...int64) (sample, error) {
	load := wrk.Load{
		Method: http.MethodPost, Body: `{"requestId":"` + rand.Text() + `$ID"}`,
		Credentials: r.players, Connections: r.connections, Duration: duration, Calls: r.calls,
	}
	for _, id := range gameIDs {
		load.Paths = append(load.Paths, rig.DrawPath(id))
	}
	s, err := b.saturate(ctx, r.contender, load)
	if s.served = s.Won + s.Lost; err == nil && s.served == 0 {
		err = fmt.Errorf("all %d draws were refused or failed", s.Answered)
	}
	return s, err
}

// saturate sends a load to a contender, and meters every process that takes part.
func (b *bench) saturate(ctx context.Context, c contender, load wrk.Load) (s sample, err error) {
	load.URL = c.url()
	before, err := b.redisCPU(ctx)
	if err != nil {
		return s, err
	}
	s.usage, err = meter.During(slices.Concat(c.processes(), b.servers), func() (err error) {
		s.Result, err = wrk.Run(ctx, b.dir, load)
		return err
	})
	if err != nil {
		return s, err
	}
	after, err := b.redisCPU(ctx)
	s.served, s.redisCPU = s.OK, after-before
	s.usage = append(s.usage, meter.Usage{Name: "wrk", CPU: s.CPU, PeakBytes: s.PeakBytes})
	return s, err
}

func (s sample) tally() tally { return tally{draws: s.Won + s.Lost, wins: s.Won} }

func (s sample) perSecond() float64 { return float64(s.served) / s.Elapsed.Seconds() }

// microsEach shares CPU time among the calls that were served.
func (s sample) microsEach(cpu time.Duration) float64 {
	return float64(cpu.Microseconds()) / float64(s.served)
}

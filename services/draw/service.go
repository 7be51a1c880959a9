// Package draw decides draws. It keeps nothing that Redis and Kafka do not hold,
// so instances can come and go.
package draw

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/grpc"

	"github.com/flashdraw/flashdraw/pkg/bus"
	"github.com/flashdraw/flashdraw/pkg/gamestore"
	"github.com/flashdraw/flashdraw/pkg/journal"
	"github.com/flashdraw/flashdraw/pkg/loop"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
)

// Deps is what the service needs.
type Deps struct {
	Store   *gamestore.Store
	Events  *bus.Bus
	Preheat preheatv1.PreheatServiceClient
	Metrics prometheus.Registerer
	Log     *slog.Logger
}

// Service implements BatchService.
type Service struct {
	drawv1.UnimplementedBatchServiceServer
	store     *gamestore.Store
	log       *slog.Logger
	games     *games
	fences    *journal.Fences
	forwarder *forwarder
	nudger    *nudger
	metrics   metrics
	failures  *loop.Watch
}

// New returns the service.
func New(deps Deps) *Service {
	fences := journal.NewFences(deps.Events)
	return &Service{
		store:     deps.Store,
		log:       deps.Log,
		games:     &games{store: deps.Store},
		fences:    fences,
		forwarder: newForwarder(deps, fences),
		nudger:    newNudger(deps),
		metrics:   newMetrics(deps.Metrics),
		failures:  loop.NewWatch(deps.Log, "decide draws"),
	}
}

// Register adds the service to a gRPC server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	drawv1.RegisterBatchServiceServer(server, s)
}

// Run forwards journal entries until ctx ends, and then those that are still queued.
func (s *Service) Run(ctx context.Context) error {
	var running sync.WaitGroup
	running.Go(func() { s.forwarder.run(ctx) })
	// Wins read the fences themselves. This stops losses on an old Redis master too.
	running.Go(func() { loop.Every(ctx, time.Second, s.log, "read the fences", s.fences.CatchUp) })
	for loop.Sleep(ctx, time.Minute) {
		s.games.forgetEnded(time.Now())
	}
	running.Wait()
	s.nudger.stop()
	return nil
}

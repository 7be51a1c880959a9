// Package record turns journal entries into hits and the draw log, and answers
// for lists, statistics and dead letters.
package record

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/grpc"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/bus"
	"github.com/flashdraw/flashdraw/pkg/deadletter"
	"github.com/flashdraw/flashdraw/pkg/loop"
	"github.com/flashdraw/flashdraw/pkg/outbox"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

// group is record's consumer group.
const group = "record"

// Deps is what the service needs.
type Deps struct {
	DB      *gorm.DB
	Events  *bus.Bus
	Metrics prometheus.Registerer
	Log     *slog.Logger
	Now     func() time.Time
}

// Service implements HitService, StatsService, DeadLetterService and HistoryService.
type Service struct {
	recordv1.UnimplementedHitServiceServer
	recordv1.UnimplementedStatsServiceServer
	recordv1.UnimplementedDeadLetterServiceServer
	recordv1.UnimplementedHistoryServiceServer
	deps     Deps
	consumer *deadletter.Consumer
	metrics  metrics
}

// New returns the service.
func New(deps Deps) *Service {
	s := &Service{deps: deps, metrics: newMetrics(deps.Metrics)}
	s.consumer = &deadletter.Consumer{Name: group, DB: deps.DB, Log: deps.Log, Now: deps.Now, Handle: s.ingest, Salvage: salvage}
	return s
}

// Register adds the service to a gRPC server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	recordv1.RegisterHitServiceServer(server, s)
	recordv1.RegisterStatsServiceServer(server, s)
	recordv1.RegisterDeadLetterServiceServer(server, s)
	recordv1.RegisterHistoryServiceServer(server, s)
}

// Run stores entries, and announces the hits, until ctx ends.
func (s *Service) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	running.Go(func() { outbox.Relay(ctx, s.deps.DB, s.deps.Events, bus.Hits, s.deps.Log) })
	running.Go(func() { loop.Every(ctx, time.Second, s.deps.Log, "redeliver dead letters", s.consumer.Redeliver) })
	running.Go(func() { loop.Every(ctx, 5*time.Second, s.deps.Log, "count dead letters", s.countDeadLetters) })
	return s.deps.Events.Consume(ctx, group, bus.Draws, s.deps.Log, s.consumer.Process)
}

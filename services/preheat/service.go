// Package preheat keeps Redis in step with MySQL: it loads games before they
// start, applies changes, rebuilds what Redis has lost, and closes what is over.
// Any number of replicas may run.
package preheat

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/go-co-op/gocron/v2"
	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/grpc"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/bus"
	"github.com/flashdraw/flashdraw/pkg/flight"
	"github.com/flashdraw/flashdraw/pkg/gamestore"
	"github.com/flashdraw/flashdraw/pkg/loop"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
)

// maxLoads bounds memory: the largest token list takes 120 MB while it is loaded.
const maxLoads = 4

// Deps is what the service needs.
type Deps struct {
	DB      *gorm.DB
	Store   *gamestore.Store
	Events  *bus.Bus
	Plans   campaignv1.PlanServiceClient
	History recordv1.HistoryServiceClient
	Books   walletv1.BooksServiceClient
	// KeepEnded is how long a game stays in Redis after its end, to answer retries.
	KeepEnded time.Duration
	Metrics   prometheus.Registerer
	Log       *slog.Logger
	Now       func() time.Time
}

// Service implements PreheatService and BalanceService.
type Service struct {
	preheatv1.UnimplementedPreheatServiceServer
	preheatv1.UnimplementedBalanceServiceServer
	deps    Deps
	epochs  epochs
	agenda  agenda
	metrics metrics
	loads   chan struct{}
	// tending has a flight for each game that is being looked after.
	tending  flight.Group[int64]
	failures *loop.Watch
	filling  sync.Mutex
	// stopped ends the work that outlives its caller.
	stopped context.Context
	stop    context.CancelFunc
}

// New returns the service.
func New(deps Deps) *Service {
	s := &Service{
		deps: deps, epochs: epochs{deps.DB}, metrics: newMetrics(deps.Metrics),
		loads: make(chan struct{}, maxLoads), failures: loop.NewWatch(deps.Log, "keep a game in step"),
	}
	s.stopped, s.stop = context.WithCancel(context.Background())
	return s
}

// Register adds the service to a gRPC server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	preheatv1.RegisterPreheatServiceServer(server, s)
	preheatv1.RegisterBalanceServiceServer(server, s)
}

// Run keeps to the schedule until ctx ends.
func (s *Service) Run(ctx context.Context) error {
	scheduler, err := gocron.NewScheduler(gocron.WithLocation(time.UTC))
	if err != nil {
		return fmt.Errorf("create the scheduler: %w", err)
	}
	for _, job := range []struct {
		name string
		when gocron.JobDefinition
		work func(context.Context) error
	}{
		{"review every game", gocron.CronJob("* * * * *", false), s.review},
		{"follow changes", gocron.DurationJob(2 * time.Second), s.followChanges},
		{"watch Redis", gocron.DurationJob(time.Second), s.watch},
	} {
		failures := loop.NewWatch(s.deps.Log, job.name)
		task := gocron.NewTask(func() { failures.Note(ctx, job.work(ctx)) })
		_, err := scheduler.NewJob(job.when, task,
			gocron.WithSingletonMode(gocron.LimitModeReschedule), gocron.WithStartAt(gocron.WithStartImmediately()))
		if err != nil {
			return fmt.Errorf("schedule the job to %s: %w", job.name, err)
		}
	}
	scheduler.Start()
	<-ctx.Done()
	s.stop()
	err = scheduler.Shutdown()
	s.tending.Wait()
	return err
}

// Package wallet keeps points, and the chances that players get on wheels. Every change is an
// order that becomes one entry of the ledger or nothing, and orders are written in batches.
// Instances share only MySQL's row locks, so any number may run.
package wallet

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"google.golang.org/grpc"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/gather"
	"github.com/flashdraw/flashdraw/pkg/loop"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
)

const batchTimeout = 10 * time.Second

// Deps is what the service needs.
type Deps struct {
	DB      *gorm.DB
	Draw    drawv1.BatchServiceClient
	Plans   campaignv1.PlanServiceClient
	Preheat preheatv1.PreheatServiceClient
	Log     *slog.Logger
	Now     func() time.Time
}

// Service implements WalletService, WheelService and BooksService.
type Service struct {
	walletv1.UnimplementedWalletServiceServer
	walletv1.UnimplementedWheelServiceServer
	walletv1.UnimplementedBooksServiceServer
	deps    Deps
	queue   *gather.Queue[order, receipt]
	soldOut *soldOutOffers
}

// New returns the service.
func New(deps Deps) *Service {
	s := &Service{deps: deps, soldOut: newSoldOutOffers(deps.DB, deps.Log)}
	s.queue = gather.New(gather.Work[order, receipt]{Answer: s.settle, Timeout: batchTimeout})
	return s
}

// Register adds the service to a gRPC server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	walletv1.RegisterWalletServiceServer(server, s)
	walletv1.RegisterWheelServiceServer(server, s)
	walletv1.RegisterBooksServiceServer(server, s)
}

// Run posts orders until ctx ends.
func (s *Service) Run(ctx context.Context) error {
	var running sync.WaitGroup
	running.Go(func() { loop.Every(ctx, time.Second, s.deps.Log, "hand over chances", s.finishHandovers) })
	s.queue.Run(ctx)
	running.Wait()
	return nil
}

// post waits for the order's batch. An order whose batch has left is carried out even if ctx ends.
func (s *Service) post(ctx context.Context, o order) receipt {
	r, err := s.queue.Ask(ctx, o)
	if err != nil {
		return receipt{err: err}
	}
	return r
}

// settle commits a batch, and then makes its chances spendable. If that fails, only the calls
// that were promised those chances fail. They are in the ledger, and a retry finds them there.
func (s *Service) settle(ctx context.Context, orders []order) ([]receipt, error) {
	b, receipts, err := s.commit(ctx, orders)
	if err != nil {
		return nil, err
	}
	failures := map[int64]error{}
	for gameID, totals := range b.promised {
		failures[gameID] = s.handOver(ctx, &preheatv1.SetChancesRequest{GameId: gameID, Totals: totals})
	}
	for i, r := range receipts {
		if r.entry.ChancesDelta > 0 {
			receipts[i].err = failures[r.entry.GameID]
		}
	}
	return receipts, nil
}

// answer is a receipt as its caller gets it.
func (r receipt) answer() (*walletv1.Entry, error) {
	if r.err != nil {
		return nil, r.err
	}
	return r.entry.proto(), nil
}

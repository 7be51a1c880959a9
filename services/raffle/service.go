// Package raffle runs live games: their rosters, rounds, screens and results. It
// also serves the proof of live and flash games.
//
// Every change to a game happens under the lock of its row, and adds a step to
// its log. Rounds are drawn from that log by package proof, so the published
// proof is the very input of the draw. person.go and match.go decide without I/O.
package raffle

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/maypok86/otter/v2"
	"google.golang.org/grpc"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/bus"
	"github.com/flashdraw/flashdraw/pkg/loop"
	"github.com/flashdraw/flashdraw/pkg/outbox"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

// The purposes of raffle's sealed values.
const (
	keyPurpose   = "live game key"
	phonePurpose = "entrant phone"
)

// SealedColumns lists what a rotation of the secret has to seal again.
func SealedColumns() []secret.Column {
	return []secret.Column{
		{Table: "live_game", Key: []string{"game_id"}, Sealed: "sealed_key", Purpose: keyPurpose},
		{Table: "live_entrant", Sealed: "phone_sealed", Purpose: phonePurpose},
	}
}

// Deps is what the service needs.
type Deps struct {
	DB      *gorm.DB
	Events  *bus.Bus
	Secret  secret.Secret
	Plans   campaignv1.PlanServiceClient
	Preheat preheatv1.PreheatServiceClient
	// PublicURL starts every link.
	PublicURL string
	Log       *slog.Logger
	Now       func() time.Time
}

// Service implements all services of flashdraw.raffle.v1.
type Service struct {
	rafflev1.UnimplementedEntrantServiceServer
	rafflev1.UnimplementedGuestServiceServer
	rafflev1.UnimplementedRoundServiceServer
	rafflev1.UnimplementedStageServiceServer
	rafflev1.UnimplementedProofServiceServer
	rafflev1.UnimplementedRosterServiceServer
	deps             Deps
	gameKeys, phones secret.Box
	ledgers          *otter.Cache[int64, keptLedger]
	watched          *otter.Cache[int64, broadcast]
	turnstiles       *otter.Cache[int64, gate]
	uploads          gate
	// bulk admits one whole roster into memory at a time.
	bulk gate
}

// New returns the service.
func New(deps Deps) *Service {
	return &Service{
		deps: deps, gameKeys: deps.Secret.Box(keyPurpose), phones: deps.Secret.Box(phonePurpose),
		ledgers: newLedgerCache(), watched: newBroadcastCache(),
		turnstiles: newTurnstiles(), uploads: make(gate, maxUploads), bulk: make(gate, 1),
	}
}

// Register adds the service to a gRPC server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	rafflev1.RegisterEntrantServiceServer(server, s)
	rafflev1.RegisterGuestServiceServer(server, s)
	rafflev1.RegisterRoundServiceServer(server, s)
	rafflev1.RegisterStageServiceServer(server, s)
	rafflev1.RegisterProofServiceServer(server, s)
	rafflev1.RegisterRosterServiceServer(server, s)
}

// Run sends winners on to record, and removes the rosters of deleted drafts, until ctx ends.
func (s *Service) Run(ctx context.Context) error {
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { loop.Every(ctx, sweepEvery, s.deps.Log, "sweep the rosters of deleted games", s.sweep) })
	outbox.Relay(ctx, s.deps.DB, s.deps.Events, bus.Rounds, s.deps.Log)
	return nil
}

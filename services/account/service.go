// Package account keeps the people who use flashdraw and their credentials,
// signs them in, and shows the audit log.
package account

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"google.golang.org/grpc"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/gather"
	"github.com/flashdraw/flashdraw/pkg/loop"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

const batchTimeout = 20 * time.Second

// Deps is what the service needs.
type Deps struct {
	DB     *gorm.DB
	Secret secret.Secret
	Notify notifyv1.SendServiceClient
	// Forgetters each wipe one other service's copies of a player's data. They may be called again.
	Forgetters     []func(ctx context.Context, playerID int64) error
	AccessTokenTTL time.Duration
	// PublicURL has no trailing slash.
	PublicURL string
	// RegistrationOpen holds until an admin chooses.
	RegistrationOpen bool
	// OfferSetUp shows the operator the token that makes the first admin.
	OfferSetUp func(token string, validFor time.Duration)
	Log        *slog.Logger
	Now        func() time.Time
}

// Service implements every service of flashdraw.account.v1.
type Service struct {
	accountv1.UnimplementedPlayerServiceServer
	accountv1.UnimplementedSessionServiceServer
	accountv1.UnimplementedStaffServiceServer
	accountv1.UnimplementedApiKeyServiceServer
	accountv1.UnimplementedAuditServiceServer
	accountv1.UnimplementedContactServiceServer
	accountv1.UnimplementedCredentialServiceServer
	deps      Deps
	tokens    *auth.Tokens
	users     userStore
	codes     codeStore
	throttle  throttle
	passwords *hasher
	stamps    *stampSource
	signIns   *gather.Queue[[]profile, []*user]
	keyChecks *gather.Queue[[]byte, *apiKey]
	outgoing  chan outgoingCode
}

// SealedColumns are those that a rotation of the secret has to rewrite.
var SealedColumns = []secret.Column{phoneColumn, stampColumn}

// New returns the service.
func New(deps Deps) *Service {
	s := &Service{
		deps:      deps,
		tokens:    auth.NewTokens(deps.Secret),
		users:     userStore{phones: deps.Secret.Box(phoneColumn.Purpose)},
		codes:     codeStore{db: deps.DB, box: deps.Secret.Box("sign-in code"), now: deps.Now},
		throttle:  throttle{db: deps.DB, box: deps.Secret.Box("throttle"), now: deps.Now},
		passwords: newHasher(),
		stamps:    &stampSource{db: deps.DB, box: deps.Secret.Box(stampColumn.Purpose)},
		outgoing:  make(chan outgoingCode, maxOutgoingCodes),
	}
	s.signIns = gather.New(gather.Work[[]profile, []*user]{
		Answer: s.signInTogether, Timeout: batchTimeout, Weight: func(call []profile) int { return len(call) }, IsOneCallsFault: isRefusal,
	})
	s.keyChecks = gather.New(gather.Work[[]byte, *apiKey]{Answer: s.findKeys, Timeout: batchTimeout})
	return s
}

// Register adds the service to a gRPC server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	accountv1.RegisterPlayerServiceServer(server, s)
	accountv1.RegisterSessionServiceServer(server, s)
	accountv1.RegisterStaffServiceServer(server, s)
	accountv1.RegisterApiKeyServiceServer(server, s)
	accountv1.RegisterAuditServiceServer(server, s)
	accountv1.RegisterContactServiceServer(server, s)
	accountv1.RegisterCredentialServiceServer(server, s)
}

// Run does the service's background work until ctx ends.
func (s *Service) Run(ctx context.Context) error {
	var running sync.WaitGroup
	defer running.Wait()
	// With two of each, the next batch is read while the last one commits.
	for range 2 {
		running.Go(func() { s.signIns.Run(ctx) })
		running.Go(func() { s.keyChecks.Run(ctx) })
		running.Go(func() { s.sendCodes(ctx) })
	}
	running.Go(func() { loop.Every(ctx, time.Second, s.deps.Log, "finish erasing players", s.finishErasures) })
	running.Go(func() { loop.Every(ctx, 10*time.Minute, s.deps.Log, "delete what has expired", s.sweep) })
	_ = loop.UntilDone(ctx, s.deps.Log, "look for an admin", func() error { return s.offerSetUp(ctx) }) // It fails only when ctx ends.
	return nil
}

// now returns the time as it is stored.
func (s *Service) now() time.Time {
	return database.Time(s.deps.Now())
}

func (s *Service) sweep(ctx context.Context) (err error) {
	for _, table := range []any{&session{}, &revocation{}, &code{}, &bucket{}} {
		err = errors.Join(err, database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error {
			return tx.Where("expire_time < ?", s.now()).Delete(table).Error
		}))
	}
	return err
}

// Package account keeps the people who use flashdraw, and signs them in.
package account

import (
	"time"

	"google.golang.org/grpc"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/auth"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

// Deps is what the service needs.
type Deps struct {
	DB             *gorm.DB
	Secret         secret.Secret
	AccessTokenTTL time.Duration
	Now            func() time.Time
}

// Service implements PlayerService.
type Service struct {
	accountv1.UnimplementedPlayerServiceServer
	deps   Deps
	tokens *auth.Tokens
	phones secret.Box
}

// New returns the service.
func New(deps Deps) *Service {
	return &Service{deps: deps, tokens: auth.NewTokens(deps.Secret), phones: deps.Secret.Box("phone")}
}

// Register adds the service to a gRPC server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	accountv1.RegisterPlayerServiceServer(server, s)
}

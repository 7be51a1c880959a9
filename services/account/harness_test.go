package account

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/audit"
	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/database/dbtest"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
	"github.com/flashdraw/flashdraw/pkg/rpc"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

const (
	adminKey     = "an admin key of at least 32 characters"
	firstSecret  = "the secret that the tests begin with"
	goodPassword = "correct horse battery"
	tokenTTL     = time.Hour
)

// site is an installation: a database, a clock that tests move, and a notify that keeps what it is sent.
type site struct {
	notifyv1.SendServiceClient
	db      *gorm.DB
	elapsed atomic.Int64
	sent    chan *notifyv1.SendCodeRequest
	smsOff  atomic.Bool
}

func (s *site) now() time.Time {
	return time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(s.elapsed.Load()))
}

func (s *site) pass(d time.Duration) { s.elapsed.Add(int64(d)) }

func (s *site) GetChannels(context.Context, *notifyv1.GetChannelsRequest, ...grpc.CallOption) (*notifyv1.Channels, error) {
	return &notifyv1.Channels{Mail: true, Sms: !s.smsOff.Load()}, nil
}

func (s *site) SendCode(_ context.Context, request *notifyv1.SendCodeRequest, _ ...grpc.CallOption) (*notifyv1.SendCodeResponse, error) {
	s.sent <- request
	return nil, nil
}

// instance is one account service behind the guard and the audit log, as a process has it.
type instance struct {
	*site
	accountv1.PlayerServiceClient
	accountv1.StaffServiceClient
	accountv1.ApiKeyServiceClient
	accountv1.AuditServiceClient
	sessions    accountv1.SessionServiceClient
	contacts    accountv1.ContactServiceClient
	service     *Service
	setUpTokens chan string

	t             *testing.T
	admin, nobody context.Context
}

func start(t *testing.T, changes ...func(*Deps)) *instance {
	t.Helper()
	t.Parallel()
	return (&site{db: dbtest.Open(t), sent: make(chan *notifyv1.SendCodeRequest, 100)}).start(t, changes...)
}

func (s *site) start(t *testing.T, changes ...func(*Deps)) *instance {
	t.Helper()
	log, setUpTokens := slog.New(slog.NewTextHandler(t.Output(), nil)), make(chan string, 1)
	deps := Deps{
		DB: s.db, Secret: must(secret.Parse(firstSecret))(t), Notify: s, AccessTokenTTL: tokenTTL, RegistrationOpen: true,
		OfferSetUp: func(token string, _ time.Duration) { setUpTokens <- token }, Log: log, Now: s.now,
	}
	for _, change := range changes {
		change(&deps)
	}
	listener, conn, err := rpc.Pipe(deps.Secret)
	require.NoError(t, err)
	accounts := auth.NewAccounts(accountv1.NewCredentialServiceClient(conn), log)
	server := rpc.NewServer(auth.NewGuard(deps.Secret, adminKey, s.now).Consulting(accounts), log, audit.Recorder{DB: s.db, Log: log, Now: s.now}.ServerOptions()...)
	service := New(deps)
	service.Register(server)

	var running errgroup.Group
	running.Go(func() error { return server.Serve(listener) })
	running.Go(func() error { return service.Run(t.Context()) })
	running.Go(func() error { return accounts.Run(t.Context()) })
	t.Cleanup(func() {
		server.GracefulStop()
		require.NoError(t, errors.Join(running.Wait(), conn.Close()))
	})
	nobody := from(t.Context(), "192.0.2.1")
	return &instance{
		site: s, PlayerServiceClient: accountv1.NewPlayerServiceClient(conn), StaffServiceClient: accountv1.NewStaffServiceClient(conn),
		ApiKeyServiceClient: accountv1.NewApiKeyServiceClient(conn), AuditServiceClient: accountv1.NewAuditServiceClient(conn),
		sessions: accountv1.NewSessionServiceClient(conn), contacts: accountv1.NewContactServiceClient(conn),
		service: service, setUpTokens: setUpTokens, t: t, nobody: nobody, admin: bearing(nobody, adminKey),
	}
}

// from makes calls look as they do when a gateway has taken them from an address.
func from(ctx context.Context, address string) context.Context {
	return metadata.AppendToOutgoingContext(ctx, "x-forwarded-for", address)
}

func bearing(ctx context.Context, credential string) context.Context {
	return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+credential)
}

// must turns a call's error into a failure: must(call())(t).
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		require.NoError(t, err)
		return value
	}
}

// failure keeps only a call's error.
func failure[T any](_ T, err error) error { return err }

func requireReason(t *testing.T, want apiv1.Reason, err error, mentions ...string) {
	t.Helper()
	require.Equal(t, want.String(), apierr.ReasonOf(err).String(), err)
	for _, mention := range mentions {
		require.ErrorContains(t, err, mention)
	}
}

package gateway

import (
	"errors"
	"log/slog"
	"net/http"
	"time"

	"github.com/valyala/fasthttp"
	"google.golang.org/grpc/codes"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

const (
	maxHeaderBytes = 8 << 10
	maxConnections = 65536

	jsonType = "application/json"
)

var errUnreadable = apierr.New(codes.InvalidArgument, apiv1.Reason_INVALID_ARGUMENT,
	"the request is not HTTP, has over 8 KiB of headers, or took over 10 seconds to arrive")

// newServer uses fasthttp: with net/http, the server alone costs more than all the rest of a draw.
func newServer(handle fasthttp.RequestHandler, log *slog.Logger) *fasthttp.Server {
	return &fasthttp.Server{
		Handler: handle,
		ErrorHandler: func(ctx *fasthttp.RequestCtx, err error) {
			writeError(ctx, errUnreadable)
			// A client that has not asked anything yet knows to ignore a 408, and no other status.
			var late interface{ Timeout() bool }
			if errors.As(err, &late) && late.Timeout() {
				ctx.SetStatusCode(http.StatusRequestTimeout)
			}
		},
		Concurrency:       maxConnections,
		StreamRequestBody: true, // Each route bounds its own body.
		ReadBufferSize:    maxHeaderBytes,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute, // Longer than a proxy's, so that the proxy closes first.

		DisablePreParseMultipartForm: true,
		NoDefaultServerHeader:        true,
		CloseOnShutdown:              true,
		SecureErrorLogMessage:        true,
		Logger:                       slog.NewLogLogger(log.Handler(), slog.LevelDebug),
	}
}

func (s *Service) handle(ctx *fasthttp.RequestCtx) {
	ready := s.deps.Ready()
	if !takeShortBody(ctx) || !s.serveDirectly(ctx) {
		s.route(ctx, ready)
	}
	if !ready {
		ctx.SetConnectionClose() // Callers then move to another instance before this one stops.
	}
}

func (s *Service) route(ctx *fasthttp.RequestCtx, ready bool) {
	switch path := string(ctx.Path()); {
	case !ctx.IsGet() && !ctx.IsHead():
		s.generated(ctx)
		s.cache.noteChange(ctx)
	case path == "/healthz", path == "/readyz" && ready:
		ctx.SuccessString("text/plain", "ok\n")
	case path == "/readyz":
		ctx.Error("not ready\n", http.StatusServiceUnavailable)
	case path == "/openapi.json":
		ctx.SetContentType(jsonType)
		ctx.Response.SetBodyRaw(openAPI())
	case s.isPublicRead(ctx):
		s.cache.serve(ctx)
	case pageFileAt(path) != nil:
		pageFileAt(path).serve(ctx)
	default:
		s.generated(ctx)
	}
}

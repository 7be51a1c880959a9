package gateway

import (
	"context"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"github.com/valyala/fasthttp"
	"github.com/valyala/fasthttp/fasthttpadaptor"
	"google.golang.org/protobuf/encoding/protojson"
)

const callTimeout = 30 * time.Second

// jsonFormat writes zeros and empty lists, and leaves out what is absent.
var jsonFormat = protojson.MarshalOptions{EmitDefaultValues: true}

// newGenerated returns the handler of the routes that the protos declare. Its JSON reader refuses unknown fields.
func newGenerated(routes []Route, log *slog.Logger) (fasthttp.RequestHandler, error) {
	mux := runtime.NewServeMux(
		runtime.WithMarshalerOption(runtime.MIMEWildcard, &runtime.HTTPBodyMarshaler{Marshaler: &runtime.JSONPb{MarshalOptions: jsonFormat}}),
		runtime.SetQueryParameterParser(strictQuery{}),
		runtime.WithErrorHandler(generatedErrors{log}.handle),
		runtime.WithRoutingErrorHandler(handleNoRoute),
		runtime.WithDisablePathLengthFallback(),
		// Authorization always passes. Nothing else that a client sends may pose as metadata.
		runtime.WithIncomingHeaderMatcher(func(name string) (string, bool) { return idempotencyKey, strings.EqualFold(name, idempotencyKey) }),
		runtime.WithOutgoingHeaderMatcher(func(string) (string, bool) { return "", false }),
	)
	for _, route := range routes {
		if err := route(context.Background(), mux); err != nil {
			return nil, err
		}
	}
	return fasthttpadaptor.NewFastHTTPHandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Not the request's context: fasthttp ends that when it begins to drain.
		ctx, cancel := context.WithTimeout(context.Background(), callTimeout)
		defer cancel()
		mux.ServeHTTP(w, r.WithContext(ctx))
	}), nil
}

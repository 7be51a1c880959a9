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
		mux.ServeHTTP(w, ownStrings(r.WithContext(ctx)))
	}), nil
}

// ownStrings copies the strings that go on into gRPC metadata. The adaptor's point
// into fasthttp's buffer, which the next request overwrites, and HTTP/2 keeps
// header values to compress later calls with.
func ownStrings(r *http.Request) *http.Request {
	header := make(http.Header, len(r.Header))
	for name, values := range r.Header {
		for _, value := range values {
			header.Add(strings.Clone(name), strings.Clone(value))
		}
	}
	r.Header, r.Host = header, strings.Clone(r.Host)
	return r
}

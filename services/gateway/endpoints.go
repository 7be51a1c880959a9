package gateway

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/transfer"
)

// endpoint is an HTTP route of an RPC, as its proto declares it.
type endpoint struct {
	verb, path string
	// body is the request's field that the body fills, or "*" for all of them.
	body   string
	rpc    string
	method protoreflect.MethodDescriptor
}

func (e endpoint) streams() bool {
	return e.method.IsStreamingClient() || e.method.IsStreamingServer()
}

// service is the one that serves the RPC: "raffle" for the package flashdraw.raffle.v1.
func (e endpoint) service() string {
	return string(e.method.ParentFile().Package().Parent().Name())
}

func declaredEndpoints() (endpoints []endpoint) {
	for rpc, method := range auth.Methods() {
		if upload := transfer.UploadOf(method); upload != nil {
			endpoints = append(endpoints, endpoint{http.MethodPost, upload.GetPost(), transfer.ChunkField, rpc, method})
		}
		first := proto.GetExtension(method.Options(), annotations.E_Http).(*annotations.HttpRule)
		for _, rule := range append([]*annotations.HttpRule{first}, first.GetAdditionalBindings()...) {
			for verb, path := range map[string]string{
				http.MethodGet: rule.GetGet(), http.MethodPost: rule.GetPost(), http.MethodPut: rule.GetPut(),
				http.MethodPatch: rule.GetPatch(), http.MethodDelete: rule.GetDelete(),
			} {
				if path != "" {
					endpoints = append(endpoints, endpoint{verb, path, rule.GetBody(), rpc, method})
				}
			}
		}
	}
	// Of two routes that match, the later wins. That should be the one that spells more out.
	slices.SortFunc(endpoints, func(a, b endpoint) int {
		return cmp.Or(cmp.Compare(strings.Count(b.path, "{"), strings.Count(a.path, "{")), cmp.Compare(a.path, b.path))
	})
	return endpoints
}

// match is a call whose endpoint is known, and whose body has not been touched.
type match struct {
	endpoint
	url        *url.URL
	pathValues map[string]string
}

// matcher finds a call's endpoint by the same rules as the generated routes.
type matcher struct {
	mux *runtime.ServeMux
}

type matchKey struct{}

func newMatcher(endpoints []endpoint) (matcher, error) {
	mux := runtime.NewServeMux(runtime.WithDisablePathLengthFallback(),
		runtime.WithErrorHandler(func(context.Context, *runtime.ServeMux, runtime.Marshaler, http.ResponseWriter, *http.Request, error) {
		}))
	for _, e := range endpoints {
		err := mux.HandlePath(e.verb, e.path, func(_ http.ResponseWriter, r *http.Request, pathValues map[string]string) {
			*r.Context().Value(matchKey{}).(*match) = match{endpoint: e, url: r.URL, pathValues: pathValues}
		})
		if err != nil {
			return matcher{}, fmt.Errorf("%s: %w", e.rpc, err)
		}
	}
	return matcher{mux}, nil
}

func (m matcher) find(verb, uri string) (found match, ok bool) {
	target, err := url.ParseRequestURI(uri)
	if err != nil {
		return match{}, false
	}
	request := &http.Request{Method: verb, URL: target}
	m.mux.ServeHTTP(nil, request.WithContext(context.WithValue(context.Background(), matchKey{}, &found)))
	return found, found.method != nil
}

package rpc

import (
	"context"
	"net/netip"
	"slices"

	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"

	"github.com/flashdraw/flashdraw/pkg/auth"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

const (
	authorizationKey = "authorization"
	// addressKey counts only beside the internal key in voucherKey, which grants nothing else.
	addressKey = "flashdraw-address"
	voucherKey = "flashdraw-voucher"
)

// callMetadata adds the internal credential only to calls that nobody but a service may make.
// Any other call carries the credential of the user that it is made for, or none, and gains their address.
type callMetadata struct {
	key      string
	internal map[string]string
	proxies  []netip.Prefix
}

func newCallMetadata(root secret.Secret, proxies []netip.Prefix) callMetadata {
	key := auth.InternalKey(root)
	return callMetadata{key: key, internal: map[string]string{authorizationKey: "Bearer " + key}, proxies: proxies}
}

func (c callMetadata) GetRequestMetadata(ctx context.Context, _ ...string) (map[string]string, error) {
	if info, _ := credentials.RequestInfoFromContext(ctx); isInternal(info.Method) {
		return c.internal, nil
	}
	if address := addressToPassOn(ctx, c.proxies); address.IsValid() {
		return map[string]string{addressKey: address.String(), voucherKey: c.key}, nil
	}
	return nil, nil
}

func (callMetadata) RequireTransportSecurity() bool { return false }

func isInternal(method string) bool {
	return slices.Equal(auth.Allowed(method), []apiv1.Role{apiv1.Role_INTERNAL})
}

func incoming(ctx context.Context, key string) string {
	if values := metadata.ValueFromIncomingContext(ctx, key); len(values) > 0 {
		return values[0]
	}
	return ""
}

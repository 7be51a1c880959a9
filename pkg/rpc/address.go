package rpc

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"

	"github.com/flashdraw/flashdraw/pkg/auth"
)

// forwardedKey is where grpc-gateway puts X-Forwarded-For, followed by the address of the connection.
const forwardedKey = "x-forwarded-for"

type clientKey struct{}

// ClientAddress returns where the RPC that ctx belongs to comes from: the address
// that a gateway vouches for, or else the connection's. A call that began inside the process has none.
func ClientAddress(ctx context.Context) netip.Addr {
	address, _ := ctx.Value(clientKey{}).(netip.Addr)
	return address
}

// ParseRanges reads a list of addresses and ranges, such as "127.0.0.1, 10.0.0.0/8".
func ParseRanges(text string) (ranges []netip.Prefix, err error) {
	for part := range strings.SplitSeq(text, ",") {
		part = strings.TrimSpace(part)
		prefix, err := netip.ParsePrefix(part)
		if address, notOne := netip.ParseAddr(part); notOne == nil {
			prefix, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("must be addresses or ranges such as 127.0.0.1,10.0.0.0/8, not %q", part)
		}
		ranges = append(ranges, prefix)
	}
	return ranges, nil
}

func withClientAddress(ctx context.Context, guard *auth.Guard) context.Context {
	var address string
	if voucher := incoming(ctx, voucherKey); voucher != "" && guard.IsInternalKey([]byte(voucher)) {
		address = incoming(ctx, addressKey)
	} else if from, ok := peer.FromContext(ctx); ok {
		address = from.Addr.String()
	}
	return context.WithValue(ctx, clientKey{}, parseHop(address))
}

func addressToPassOn(ctx context.Context, proxies []netip.Prefix) netip.Addr {
	// Inside an RPC, whatever metadata was copied from it is the caller's own word.
	if address, serving := ctx.Value(clientKey{}).(netip.Addr); serving {
		return address
	}
	outgoing, _ := metadata.FromOutgoingContext(ctx)
	return clientBehind(strings.Join(outgoing.Get(forwardedKey), ","), proxies)
}

// clientBehind walks a chain of hops back from the nearest, for as long as a trusted proxy wrote the next.
func clientBehind(chain string, proxies []netip.Prefix) (client netip.Addr) {
	for _, hop := range slices.Backward(strings.Split(chain, ",")) {
		address := parseHop(hop)
		if !address.IsValid() {
			break
		}
		client = address
		if !slices.ContainsFunc(proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) }) {
			break
		}
	}
	return client
}

// parseHop reads an address with or without a port. Anything else gives the zero Addr.
func parseHop(text string) netip.Addr {
	text = strings.TrimSpace(text)
	address, _ := netip.ParseAddr(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

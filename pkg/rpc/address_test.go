package rpc

import (
	"net"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
)

func TestForwardingHeadersCountOnlyFromProxies(t *testing.T) {
	proxies, err := ParseRanges("127.0.0.1, 10.0.0.0/8")
	require.NoError(t, err)

	for chain, want := range map[string]string{
		"192.0.2.1":               "192.0.2.1",
		"198.51.100.9, 192.0.2.1": "192.0.2.1",
		"192.0.2.1, 127.0.0.1":    "192.0.2.1",
		"198.51.100.9, 192.0.2.1, 10.1.2.3, 127.0.0.1": "192.0.2.1",
		"10.0.0.1, 192.0.2.1, 127.0.0.1":               "192.0.2.1",
		"[2001:db8::1]:443, ::ffff:127.0.0.1":          "2001:db8::1",
		"192.0.2.1, unknown, 127.0.0.1":                "127.0.0.1",
		"10.1.2.3, 127.0.0.1":                          "10.1.2.3",
	} {
		require.Equal(t, want, clientBehind(chain, proxies).String(), chain)
	}
	require.Equal(t, "127.0.0.1", clientBehind("192.0.2.1, 127.0.0.1", nil).String())
}

func TestProxyThatIsNoAddressIsRefused(t *testing.T) {
	for _, text := range []string{"nginx", "10.0.0.0/33", "127.0.0.1,", "127.0.0.1:80"} {
		_, err := ParseRanges(text)
		require.Error(t, err, text)
	}
}

func TestServiceDoesNotVouchForMetadataThatItPassesOn(t *testing.T) {
	ctx := peer.NewContext(t.Context(), &peer.Peer{Addr: &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1), Port: 1}})

	passed := addressToPassOn(metadata.AppendToOutgoingContext(withClientAddress(ctx, nil), forwardedKey, "198.51.100.9"), nil)

	require.Equal(t, "192.0.2.1", passed.String())
}

package webhook

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/rpc"
)

// The guard is a function: nothing here looks a name up or opens a socket.

func TestGuardPassesOnlyPublicAddressesByDefault(t *testing.T) {
	t.Parallel()
	for _, address := range []string{
		"127.0.0.1", "127.255.0.3", "0.0.0.0", "0.1.2.3", "10.0.0.1", "172.16.0.1", "172.31.255.255", "192.168.1.1", "169.254.1.1",
		"100.64.0.1", "100.127.255.255", "168.63.129.16", "192.0.0.1", "198.19.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255",
		"::", "::1", "fe80::1%eth0", "fd00::1", "fec0::1", "ff02::1", "2001::1", "2001:db8::1%eth0",
		"::ffff:127.0.0.1", "::ffff:100.64.0.1", "::10.0.0.1", "64:ff9b::10.0.0.1", "64:ff9b:1::1", "2002:a00:1::",
	} {
		require.ErrorIs(t, Guard{}.Check(netip.MustParseAddr(address)), ErrNotPublic, address)
	}
	for _, address := range []string{"11.0.0.1", "172.32.0.1", "100.128.0.1", "::ffff:11.0.0.1", "64:ff9b::11.0.0.1", "2400::1"} {
		require.NoError(t, Guard{}.Check(netip.MustParseAddr(address)), address)
	}
}

func TestGuardOpensJustTheRangesThatAreSet(t *testing.T) {
	t.Parallel()
	ranges, err := rpc.ParseRanges("10.1.0.0/16, 127.0.0.1,fd00:1::/32")
	require.NoError(t, err)
	guard := Guard(ranges)
	for address, passes := range map[string]bool{
		"10.1.2.3": true, "::ffff:10.1.2.3": true, "127.0.0.1": true, "fd00:1::9": true,
		"10.2.0.1": false, "127.0.0.2": false, "::1": false, "fd00:2::9": false,
	} {
		require.Equal(t, passes, guard.Check(netip.MustParseAddr(address)) == nil, address)
	}
	_, err = rpc.ParseRanges("10.1.0.0/16,intranet")
	require.ErrorContains(t, err, `"intranet"`)
}

func TestGuardNamesWhatIsWrongWithAURL(t *testing.T) {
	t.Parallel()
	require.NoError(t, Guard{}.CheckURL("https://shop.example:8443/hooks?team=1"))
	for url, cause := range map[string]string{
		"": "https://", "shop.example/hooks": "https://", "ftp://shop.example": "https://", "http://:80": "https://",
		"https://me:pw@shop.example": "password", "https://shop.example:70000": "port",
		"http://10.0.0.1/": "not a public address", "http://[::1]:80/": "not a public address",
	} {
		require.ErrorContains(t, Guard{}.CheckURL(url), cause, url)
	}
}

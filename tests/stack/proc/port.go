package proc

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"
)

// Ports come from below the range that kernels use for outgoing connections. Otherwise a
// client could take a killed server's port, and the server could not come back.
const (
	firstPort = 10_000
	portCount = 22_000
)

// lastPort walks on from a random place, so no port is handed out twice and two programs rarely meet.
var lastPort atomic.Int64

func init() { lastPort.Store(rand.Int64N(portCount)) }

// FreePort returns a loopback port on which nothing listens.
func FreePort() int {
	for range portCount {
		port := firstPort + int(lastPort.Add(1)%portCount)
		if listener, err := net.Listen("tcp", Loopback(port)); err == nil && listener.Close() == nil {
			return port
		}
	}
	panic("no loopback port is free")
}

// FreeAddr returns a loopback address on which nothing listens.
func FreeAddr() string { return Loopback(FreePort()) }

// Loopback returns the address of a port on this machine.
func Loopback(port int) string { return net.JoinHostPort("127.0.0.1", strconv.Itoa(port)) }

var probeClient = &http.Client{Timeout: 2 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}

// HTTPReady returns a readiness check that passes when url answers 200.
func HTTPReady(url string) func(context.Context) error {
	return func(ctx context.Context) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
		if err != nil {
			return err
		}
		response, err := probeClient.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("%s answered %s", url, response.Status)
		}
		return nil
	}
}

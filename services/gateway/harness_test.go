package gateway_test

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	"github.com/flashdraw/flashdraw/pkg/auth"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/pkg/rpc"
	"github.com/flashdraw/flashdraw/pkg/secret"
	"github.com/flashdraw/flashdraw/pkg/transfer"
	"github.com/flashdraw/flashdraw/services/gateway"
)

const (
	adminKey = "an-admin-key-of-at-least-32-characters"

	uploadPath   = "/v1/games/7/entrants:import"
	downloadPath = "/v1/games/7/results:export"
	eventsPath   = "/v1/games/7/stage:watch"
)

// upstream stands in for a service with one RPC of each kind that streams.
type upstream struct {
	rafflev1.UnimplementedEntrantServiceServer
	rafflev1.UnimplementedStageServiceServer
	upload   func(*rafflev1.ImportEntrantsRequest, io.Reader) (int64, error)
	download func(*rafflev1.ExportResultsRequest, io.Writer) error
	events   func(grpc.ServerStreamingServer[rafflev1.Stage]) error
}

func (u *upstream) ImportEntrants(stream grpc.ClientStreamingServer[rafflev1.ImportEntrantsRequest, rafflev1.Enrolment]) error {
	request, file, err := transfer.Receive(stream)
	if err != nil {
		return err
	}
	size, err := u.upload(request, file)
	if err != nil {
		return err
	}
	return stream.SendAndClose(&rafflev1.Enrolment{Added: int32(size)})
}

func (u *upstream) ExportResults(request *rafflev1.ExportResultsRequest, stream transfer.Download) error {
	return transfer.Send(stream, transfer.File{ContentType: "text/csv", Name: "名单\r\n.csv"}, func(w io.Writer) error { return u.download(request, w) })
}

func (u *upstream) WatchStage(_ *rafflev1.WatchStageRequest, stream grpc.ServerStreamingServer[rafflev1.Stage]) error {
	return u.events(stream)
}

// door is a running gateway.
type door struct {
	address string
	// drain stops it, and waits until it has stopped.
	drain func()
	// log may be read once it has.
	log *strings.Builder
}

func openDoor(t *testing.T, service *upstream) door {
	t.Helper()
	root, err := secret.Parse(strings.Repeat("s", secret.MinLength))
	require.NoError(t, err)
	log := slog.New(slog.DiscardHandler)
	guard := auth.NewGuard(root, adminKey, time.Now)
	pipe, conn, err := rpc.Pipe(root)
	require.NoError(t, err)
	server := rpc.NewServer(guard, log)
	rafflev1.RegisterEntrantServiceServer(server, service)
	rafflev1.RegisterStageServiceServer(server, service)

	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	frontLog := new(strings.Builder)
	front, err := gateway.New(gateway.Deps{
		Listener: listener, Guard: guard, Conn: func(string) *grpc.ClientConn { return conn },
		MaxPendingDraws: 1, Ready: func() bool { return true }, Log: slog.New(slog.NewTextHandler(frontLog, &slog.HandlerOptions{Level: slog.LevelDebug})),
	})
	require.NoError(t, err)

	ctx, stop := context.WithCancel(t.Context())
	var serving, fronting sync.WaitGroup
	serving.Go(func() { _ = server.Serve(pipe) })
	fronting.Go(func() { assert.NoError(t, front.Run(ctx)) })
	d := door{address: listener.Addr().String(), drain: func() { stop(); fronting.Wait() }, log: frontLog}
	t.Cleanup(func() {
		d.drain()
		conn.Close()
		server.Stop()
		serving.Wait()
	})
	return d
}

// answer is a response whose body the test reads when it likes.
type answer struct {
	status int
	header http.Header
	body   io.ReadCloser
}

func (d door) call(t *testing.T, key, method, path string, body io.Reader) answer {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, "http://"+d.address+path, body)
	require.NoError(t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded") // What curl --data-binary sends.
	if key != "" {
		request.Header.Set("Authorization", "Bearer "+key)
	}
	response, err := (&http.Client{Transport: &http.Transport{DisableKeepAlives: true}}).Do(request)
	require.NoError(t, err)
	t.Cleanup(func() { response.Body.Close() })
	return answer{response.StatusCode, response.Header, response.Body}
}

func (a answer) text(t *testing.T) string {
	t.Helper()
	text, err := io.ReadAll(a.body)
	require.NoError(t, err)
	return string(text)
}

func (a answer) requireRefused(t *testing.T, status int, mention string) {
	t.Helper()
	require.Contains(t, a.text(t), mention)
	require.Equal(t, status, a.status)
}

// dial sends the start of a request as typed.
func (d door) dial(t *testing.T, start string) *net.TCPConn {
	t.Helper()
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", d.address)
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	_, err = io.WriteString(conn, start)
	require.NoError(t, err)
	return conn.(*net.TCPConn)
}

// zeros never ends.
type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

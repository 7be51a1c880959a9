package gateway_test

import (
	"bufio"
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// sends returns a service whose download is size bytes, and then ends in err.
func sends(size int64, err error) *upstream {
	return &upstream{download: func(_ *rafflev1.ExportResultsRequest, w io.Writer) error {
		_, copyErr := io.CopyN(w, zeros{}, size)
		return errors.Join(copyErr, err)
	}}
}

func TestDownloadArrivesWholeWithItsName(t *testing.T) {
	t.Parallel()
	for _, size := range []int64{0, 5, 3<<20 + 1} {
		answer := openDoor(t, sends(size, nil)).call(t, adminKey, http.MethodGet, downloadPath+"?format=xlsx", nil)
		require.Len(t, answer.text(t), int(size))
		require.Equal(t, "text/csv", answer.header.Get("Content-Type"))
		require.Equal(t, "no-store", answer.header.Get("Cache-Control"))
		_, disposition, err := mime.ParseMediaType(answer.header.Get("Content-Disposition"))
		require.NoError(t, err)
		require.Equal(t, "名单\r\n.csv", disposition["filename"])
	}
}

func TestDownloadThatFailsEarlyIsAnOrdinaryError(t *testing.T) {
	t.Parallel()
	door := openDoor(t, sends(100, apierr.NotFound("game", 7)))
	door.call(t, adminKey, http.MethodGet, downloadPath, nil).requireRefused(t, http.StatusNotFound, "no game 7")
	door.call(t, "", http.MethodGet, downloadPath, nil).requireRefused(t, http.StatusUnauthorized, "UNAUTHENTICATED")
	door.call(t, adminKey, http.MethodGet, downloadPath+"?format=pdf", nil).requireRefused(t, http.StatusBadRequest, "format")
}

func TestDownloadThatFailsLateIsCut(t *testing.T) {
	t.Parallel()
	answer := openDoor(t, sends(1<<20, errors.New("the database is gone"))).call(t, adminKey, http.MethodGet, downloadPath, nil)
	_, err := io.Copy(io.Discard, answer.body)
	require.ErrorIs(t, err, io.ErrUnexpectedEOF)
}

func TestDownloadKeepsTheClientsPaceAndEndsWhenItLeaves(t *testing.T) {
	t.Parallel()
	written := make(chan int64, 1)
	answer := openDoor(t, &upstream{download: func(_ *rafflev1.ExportResultsRequest, w io.Writer) error {
		size, err := io.CopyN(w, zeros{}, 1<<30)
		written <- size
		return err
	}}).call(t, adminKey, http.MethodGet, downloadPath, nil)

	_, err := io.CopyN(io.Discard, answer.body, 1<<20)
	require.NoError(t, err)
	require.NoError(t, answer.body.Close())
	require.Less(t, <-written, int64(64<<20))
}

// feed is a stream of events that a test writes.
type feed struct {
	titles chan string
	ended  chan struct{}
	answer answer
	lines  *bufio.Scanner
}

func openFeed(t *testing.T) (door, feed) {
	t.Helper()
	f := feed{titles: make(chan string, 1), ended: make(chan struct{})}
	f.titles <- "first"
	door := openDoor(t, &upstream{events: func(stream grpc.ServerStreamingServer[rafflev1.Stage]) error {
		defer close(f.ended)
		for {
			select {
			case title := <-f.titles:
				if err := stream.Send(&rafflev1.Stage{Title: title}); err != nil {
					return err
				}
			case <-stream.Context().Done():
				return nil
			}
		}
	}})
	f.answer = door.call(t, "", http.MethodGet, eventsPath, nil)
	f.lines = bufio.NewScanner(f.answer.body)
	require.Contains(t, f.next(), "first")
	return door, f
}

// next returns the data of the next event, or "" if there is none.
func (f feed) next() string {
	for f.lines.Scan() {
		if data, ok := strings.CutPrefix(f.lines.Text(), "data: "); ok {
			return data
		}
	}
	return ""
}

func TestEventsArriveOneByOneUntilTheGatewayDrains(t *testing.T) {
	t.Parallel()
	door, feed := openFeed(t)
	require.Equal(t, "text/event-stream", feed.answer.header.Get("Content-Type"))
	feed.titles <- "two\n\nlines"
	require.Contains(t, feed.next(), `two\n\nlines`)

	door.drain()
	<-feed.ended
	require.Empty(t, feed.next())
}

//go:build stack

// These need no server, but wait out the gateway's real timeouts, which is too long for `make test`.

package gateway_test

import (
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/pkg/transfer"
)

const slowChunks = 33

func writeSlowly(w io.Writer) (err error) {
	for i := 0; i < slowChunks && err == nil; i++ {
		time.Sleep(time.Second)
		_, err = w.Write(make([]byte, transfer.ChunkBytes))
	}
	return err
}

func TestStreamsOutlastEveryTimeout(t *testing.T) {
	t.Parallel()
	_, quiet := openFeed(t)
	_, deserted := openFeed(t)
	require.NoError(t, deserted.answer.body.Close())
	door := openDoor(t, &upstream{upload: countBytes, download: func(_ *rafflev1.ExportResultsRequest, w io.Writer) error { return writeSlowly(w) }})
	silent := door.dial(t, "")

	// The download feeds the upload, so that both take as long.
	download := door.call(t, adminKey, http.MethodGet, downloadPath, nil)
	require.Contains(t, door.call(t, adminKey, http.MethodPost, uploadPath, download.body).text(t), "2162688")

	quiet.titles <- "still here"
	require.Contains(t, quiet.next(), "still here")
	<-deserted.ended
	require.Contains(t, answer{body: silent}.text(t), "HTTP/1.1 408")
}

func TestDrainCutsADownloadThatWouldNotEnd(t *testing.T) {
	t.Parallel()
	door := openDoor(t, &upstream{download: func(_ *rafflev1.ExportResultsRequest, w io.Writer) error { return writeSlowly(w) }})
	download := door.call(t, adminKey, http.MethodGet, downloadPath, nil)
	door.drain()
	_, err := io.Copy(io.Discard, download.body)
	require.ErrorIs(t, err, io.ErrUnexpectedEOF)
}

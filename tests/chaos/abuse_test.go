//go:build chaos

package chaos

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// slowClientsAndHugeBodies tries both on nginx, and on a node itself, since not every site has nginx.
func slowClientsAndHugeBodies(tr *trial) {
	const stallersOfEachKind = 50
	tr.open(rig.DrawNodes(2))
	targets := []string{strings.TrimPrefix(tr.admin.BaseURL, "http://"), tr.node(rig.Gateway).HTTPAddr}

	tr.undisturbed(func() {
		var stalled []net.Conn
		for _, addr := range targets {
			head := tr.drawHead("Content-Length: 100")
			for range stallersOfEachKind {
				stalled = append(stalled, tr.sendRaw(addr, head[:len(head)/2]), tr.sendRaw(addr, head+`{"requestId":`))
			}
			tr.requireTooLarge(addr, tr.drawHead("Content-Length: 1073741824"))
			tr.requireTooLarge(addr, tr.drawHead("Transfer-Encoding: chunked")+"40000000\r\n")
		}
		for _, conn := range stalled {
			_, err := io.Copy(io.Discard, conn)
			require.NotErrorIs(tr, err, os.ErrDeadlineExceeded, "%s never hung up on a slow client", conn.RemoteAddr())
		}
	})
}

// drawHead is a draw's request up to its body. framing is the header that says how long that is.
func (tr *trial) drawHead(framing string) string {
	return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Type: application/json\r\n%s\r\n\r\n",
		rig.DrawPath(tr.game.GetId()), tr.players[0].GetAccessToken(), framing)
}

func (tr *trial) sendRaw(addr, text string) net.Conn {
	conn, err := net.Dial("tcp", addr)
	require.NoError(tr, err)
	tr.Cleanup(func() { _ = conn.Close() })
	require.NoError(tr, conn.SetDeadline(time.Now().Add(patience)))
	_, err = io.WriteString(conn, text)
	require.NoError(tr, err)
	return conn
}

// requireTooLarge announces a gibibyte and sends two mebibytes of it. The refusal must not wait for the rest.
func (tr *trial) requireTooLarge(addr, head string) {
	conn := tr.sendRaw(addr, head)
	var sending sync.WaitGroup
	defer sending.Wait()
	defer conn.Close()
	sending.Go(func() { _, _ = io.WriteString(conn, strings.Repeat(" ", 2<<20)) }) // The server may hang up first.

	raw, err := http.ReadResponse(bufio.NewReader(conn), nil) //nolint:bodyclose // rig.ReadResponse closes it.
	require.NoError(tr, err, addr)
	response, err := rig.ReadResponse(raw)
	require.NoError(tr, err, addr)
	var refusal *rig.Error
	require.ErrorAs(tr, response.Err(), &refusal)
	assert.Equal(tr, http.StatusBadRequest, refusal.Status, addr)
	assert.Equal(tr, apiv1.Reason_BODY_TOO_LARGE, refusal.Reason, "%s answered %v", addr, refusal)
}

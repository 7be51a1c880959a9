package gateway

import (
	"bytes"
	"errors"
	"io"
	"net"
	"time"

	"github.com/valyala/fasthttp"
	"google.golang.org/grpc/codes"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

const (
	maxJSONBytes = 1 << 20
	// prefetchedBytes is how much of a body fasthttp reads before it calls the handler.
	prefetchedBytes = 8 << 10
	lingerFor       = 2 * time.Second
)

var (
	errJSONTooLarge = apierr.New(codes.InvalidArgument, apiv1.Reason_BODY_TOO_LARGE, "a JSON body may be at most 1 MiB")
	errCutShort     = apierr.New(codes.InvalidArgument, apiv1.Reason_INVALID_ARGUMENT, "the body was cut short, or took too long to arrive")
)

// hasLongBody reports whether some of the body may be still to come. PostBody would read all of it, without limit.
func hasLongBody(ctx *fasthttp.RequestCtx) bool {
	const chunked = -1
	length := ctx.Request.Header.ContentLength()
	return length > prefetchedBytes || length == chunked
}

// takeShortBody makes a body that has all come an ordinary one, and reports whether it has.
// PostBody would do the same, but format a warning each time.
func takeShortBody(ctx *fasthttp.RequestCtx) bool {
	if hasLongBody(ctx) {
		return false
	}
	ctx.Request.SwapBody(ctx.Request.SwapBody(nil))
	return true
}

// receiveJSON brings a long body into memory, where the generated routes expect it.
func receiveJSON(ctx *fasthttp.RequestCtx) error {
	if !hasLongBody(ctx) {
		return nil
	}
	if ctx.Request.Header.ContentLength() > maxJSONBytes {
		return errJSONTooLarge
	}
	content, err := io.ReadAll(io.LimitReader(bodyOf(ctx), maxJSONBytes+1))
	if err != nil {
		return err
	}
	if len(content) > maxJSONBytes {
		return errJSONTooLarge
	}
	ctx.Request.SetBodyRaw(content)
	return nil
}

// body ends in io.EOF only if all of it came. fasthttp's own stream does so when the client just stops, too.
type body struct {
	from         io.Reader
	missingBytes int
}

func bodyOf(ctx *fasthttp.RequestCtx) io.Reader {
	if !hasLongBody(ctx) {
		return bytes.NewReader(ctx.PostBody())
	}
	return &body{from: ctx.RequestBodyStream(), missingBytes: ctx.Request.Header.ContentLength()}
}

func (b *body) Read(p []byte) (int, error) {
	n, err := b.from.Read(p)
	if b.missingBytes -= n; err != nil && (!errors.Is(err, io.EOF) || b.missingBytes > 0) {
		err = errCutShort
	}
	return n, err
}

// refuse answers a call whose body may still be arriving. To close at once
// would reset the connection, and many clients would never see the answer.
func refuse(ctx *fasthttp.RequestCtx, err error) {
	writeError(ctx, err)
	if !hasLongBody(ctx) {
		return
	}
	ctx.SetConnectionClose()
	ctx.HijackSetNoResponse(true)
	ctx.Hijack(func(conn net.Conn) {
		_ = conn.SetDeadline(time.Now().Add(lingerFor))
		if _, err := ctx.Response.WriteTo(conn); err == nil {
			_, _ = io.Copy(io.Discard, conn)
		}
	})
}

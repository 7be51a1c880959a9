package gateway

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/valyala/fasthttp"
)

func request(method, uri string) *fasthttp.RequestCtx {
	ctx := new(fasthttp.RequestCtx)
	ctx.Request.Header.SetMethod(method)
	ctx.Request.SetRequestURI(uri)
	ctx.Request.Header.Set(fasthttp.HeaderAuthorization, "Bearer private")
	return ctx
}

func (c *cache) read() (int, string) {
	ctx := request(http.MethodGet, "/v1/games/1")
	c.serve(ctx)
	return ctx.Response.StatusCode(), string(ctx.Response.Body())
}

// age makes the cached page as old as can be, or keeps it fresh for the rest of the test.
func (c *cache) age(by time.Duration) {
	p, _ := c.pages.GetIfPresent("/v1/games/1")
	p.fetched = time.Now().Add(-by)
	c.pages.Set("/v1/games/1", p)
}

func TestPublicPageIsFetchedWithoutACredentialAndAgainAfterAChange(t *testing.T) {
	t.Parallel()
	var fetches atomic.Int32
	c := newCache(func(ctx *fasthttp.RequestCtx) {
		assert.Empty(t, ctx.Request.Header.Peek(fasthttp.HeaderAuthorization))
		fetches.Add(1)
	})
	c.read()
	c.age(-time.Hour)
	for _, often := range []string{"/draws", ":checkIn", "/offers/1:exchange", "/chances:grant", "/entrants:join"} {
		c.noteChange(request(http.MethodPost, "/v1/games/1"+often))
	}
	c.read()
	require.EqualValues(t, 1, fetches.Load())

	c.noteChange(request(http.MethodPost, "/v1/games/1:pause"))
	c.read()
	c.refreshing.Wait()
	require.GreaterOrEqual(t, fetches.Load(), int32(2))
}

func TestOldPageIsServedWhileItsServiceIsDownOrHangs(t *testing.T) {
	t.Parallel()
	var status atomic.Int32
	hang := make(chan struct{})
	defer close(hang)
	c := newCache(func(ctx *fasthttp.RequestCtx) {
		if status.Load() == 0 {
			<-hang
		}
		ctx.Error(http.StatusText(int(status.Load())), int(status.Load()))
	})
	status.Store(http.StatusServiceUnavailable)
	code, _ := c.read()
	require.Equal(t, http.StatusServiceUnavailable, code, "there is no old page yet")

	for _, next := range []int32{http.StatusOK, http.StatusServiceUnavailable, 0} {
		status.Store(next)
		code, body := c.read()
		require.Equal(t, []any{http.StatusOK, "OK"}, []any{code, body})
		c.age(time.Hour)
	}
}

//go:build stack

package gamestore_test

import (
	"os"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
)

const seededSpins = 1_000_000

func anyRedis(tb testing.TB) redis.UniversalClient {
	tb.Helper()
	client, err := gamestore.Connect(os.Getenv("FLASHDRAW_REDIS")+"?read_timeout=10s", nil)
	require.NoError(tb, err, "run `make test-stack`")
	tb.Cleanup(func() { client.Close() })
	return client
}

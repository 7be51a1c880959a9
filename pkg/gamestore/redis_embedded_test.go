//go:build !stack

package gamestore_test

import (
	"testing"

	"github.com/redis/go-redis/v9"
)

// The embedded Lua is slow. The full million runs on real Redis, with `make test-stack`.
const seededSpins = 20_000

func anyRedis(t *testing.T) redis.UniversalClient {
	t.Helper()
	return startEmbedded(t).Client
}

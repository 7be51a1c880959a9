package baseline

import (
	"context"
	_ "embed"

	"github.com/redis/go-redis/v9"
)

//go:embed draw.lua
var drawLua string

var drawScript = redis.NewScript(drawLua)

// decideByScript takes one round trip: an EVALSHA.
func decideByScript(ctx context.Context, client *redis.Client, d draw) (string, error) {
	return drawScript.Run(ctx, client, []string{d.gameKey, tokensKey(d.gameKey), d.playerKey}, d.now, d.requestField).Text()
}

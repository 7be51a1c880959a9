package baseline

import (
	"net/http"
	"os"
	"runtime/debug"

	"github.com/redis/go-redis/v9"

	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

const (
	gcPercent = 400
	// poolSize gives each of the load's connections one to Redis, so that no draw queues for one.
	poolSize = 256
)

// Serve runs a design until the process is killed. It reads FLASHDRAW_REDIS and FLASHDRAW_SECRET.
func Serve(design, addr, prefix string) error {
	debug.SetGCPercent(gcPercent)
	root, err := secret.Parse(os.Getenv("FLASHDRAW_SECRET"))
	if err != nil {
		return err
	}
	options, err := redis.ParseURL(os.Getenv("FLASHDRAW_REDIS"))
	if err != nil {
		return err
	}
	options.PoolSize, options.MinIdleConns = poolSize, poolSize
	// RESP2 spares each command the client's look for push messages, and no deadlines spare it two timers.
	options.Protocol, options.ReadTimeout, options.WriteTimeout = 2, -2, -2
	// go-redis would give each connection 64 KiB of buffers, for commands of 200 bytes.
	options.ReadBufferSize, options.WriteBufferSize = 4<<10, 4<<10

	handler, err := Handler(design, Store{Redis: redis.NewClient(options), Prefix: prefix}, auth.NewTokens(root))
	if err != nil {
		return err
	}
	return http.ListenAndServe(addr, handler)
}

package embedded

import (
	"context"
	"crypto/rand"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/alicebob/miniredis/v2"
	"github.com/alicebob/miniredis/v2/server"
	"github.com/redis/go-redis/v9"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
	"github.com/flashdraw/flashdraw/pkg/loop"
)

const expiryTick = 250 * time.Millisecond

// Redis is an in-memory server, and a client of it.
type Redis struct {
	Server *miniredis.Miniredis
	Client redis.UniversalClient

	lives   atomic.Int64
	stop    context.CancelFunc
	running sync.WaitGroup
}

// StartRedis starts an empty server.
func StartRedis() (*Redis, error) {
	r, password := &Redis{Server: miniredis.NewMiniRedis()}, rand.Text()
	r.Server.RequireAuth(password)
	err := r.Server.StartAddr("127.0.0.1:0")
	if err == nil {
		// Its Lua is slow enough for a queue of scripts to outlast the usual timeout.
		r.Client, err = gamestore.Connect(fmt.Sprintf("redis://:%s@%s?read_timeout=5s", password, r.Server.Addr()), nil)
	}
	if err != nil {
		r.Server.Close()
		return nil, fmt.Errorf("start the embedded Redis: %w", err)
	}
	// The server has no replication id, and its keys expire only when it is told that time has passed.
	r.Server.Server().SetPreHook(func(peer *server.Peer, command string, _ ...string) bool {
		if command == "INFO" {
			peer.WriteBulk(fmt.Sprintf("master_replid:%040x\r\nmaxmemory_policy:noeviction\r\n", r.lives.Load()))
		}
		return command == "INFO"
	})
	ctx, stop := context.WithCancel(context.Background())
	r.stop = stop
	r.running.Go(func() {
		for loop.Sleep(ctx, expiryTick) {
			r.Server.FastForward(expiryTick)
		}
	})
	return r, nil
}

// ChangeReplicationID does to the server what a restart or a failover does to a real one.
func (r *Redis) ChangeReplicationID() {
	r.lives.Add(1)
}

// Close stops the client and the server.
func (r *Redis) Close() error {
	r.stop()
	r.running.Wait()
	defer r.Server.Close()
	return r.Client.Close()
}

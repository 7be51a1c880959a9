package main

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/redis/go-redis/v9"

	"github.com/flashdraw/flashdraw/tests/bench/meter"
	"github.com/flashdraw/flashdraw/tests/stack"
)

// bench is what one suite works with: the options, the stores, and whatever it has started.
type bench struct {
	options
	// dir holds logs and wrk's files.
	dir      string
	stores   stack.Stores
	servers  []meter.Process
	redis    *redis.Client
	cleanups []func(context.Context) error
}

func newBench(options options) (b *bench, err error) {
	b = &bench{options: options}
	if b.stores, err = stack.StoresFromEnv(); err != nil {
		return nil, err
	}
	if b.servers, err = storeProcesses(); err != nil {
		return nil, err
	}
	if b.dir, err = os.MkdirTemp("", "flashdraw-bench-"); err != nil {
		return nil, err
	}
	b.redis, err = b.stores.OpenRedis()
	return b, err
}

func (b *bench) onClose(cleanup func(context.Context) error) {
	b.cleanups = append(b.cleanups, cleanup)
}

func (b *bench) close(ctx context.Context) (err error) {
	for _, cleanup := range slices.Backward(b.cleanups) {
		err = errors.Join(err, cleanup(ctx))
	}
	return errors.Join(err, b.redis.Close())
}

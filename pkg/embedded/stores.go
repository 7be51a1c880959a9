// Package embedded stands in for Redis, Kafka and MySQL inside the process, for
// `flashdraw dev` and for tests. Services reach them through the same clients as
// the real ones. They listen on loopback only, behind random passwords.
package embedded

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"
	"github.com/redis/go-redis/v9"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/bus"
	"github.com/flashdraw/flashdraw/pkg/database"
)

// Stores are all three, ready for use. SQL and Kafka are kept in a folder, and
// Redis only in memory, so games are rebuilt at every start.
type Stores struct {
	DB     *gorm.DB
	Redis  redis.UniversalClient
	Events *bus.Bus

	closers []func() error
}

// Open starts the stores on a folder, which no other process may be using.
func Open(ctx context.Context, dir, namespace string) (*Stores, error) {
	stores := new(Stores)
	if err := stores.open(ctx, dir, namespace); err != nil {
		return nil, errors.Join(err, stores.Close())
	}
	return stores, nil
}

func (s *Stores) open(ctx context.Context, dir, namespace string) (err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("create the data folder: %w", err)
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	if locked, err := lock.TryLock(); err != nil {
		return fmt.Errorf("lock the data folder: %w", err)
	} else if !locked {
		return fmt.Errorf("another flashdraw is using the data folder %s; stop it, or choose another with --data", dir)
	}
	s.closers = append(s.closers, lock.Unlock)

	if s.DB, err = OpenSQL(ctx, dir); err != nil {
		return err
	}
	s.closers = append(s.closers, func() error { return database.Close(s.DB) })

	server, err := StartRedis()
	if err != nil {
		return err
	}
	s.Redis, s.closers = server.Client, append(s.closers, server.Close)

	return s.startKafka(ctx, filepath.Join(dir, "kafka"), namespace)
}

// Close stops the stores. Their users must have stopped.
func (s *Stores) Close() (err error) {
	for _, closer := range slices.Backward(s.closers) {
		err = errors.Join(err, closer())
	}
	return err
}

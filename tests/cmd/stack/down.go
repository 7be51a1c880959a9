package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// patience is how long the servers get to obey each signal.
const patience = 30 * time.Second

// down stops the servers that up started, and keeps their data.
func down(ctx context.Context, dir string) error {
	if err := os.RemoveAll(filepath.Join(dir, envFile)); err != nil {
		return err
	}
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		for _, pid := range runningPids(dir) {
			_ = syscall.Kill(pid, signal) // What counts is whether the server is gone, which is checked next.
		}
		if waitUntilStopped(ctx, dir) {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return fmt.Errorf("processes %v did not stop", runningPids(dir))
}

func waitUntilStopped(ctx context.Context, dir string) bool {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for len(runningPids(dir)) > 0 {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(50 * time.Millisecond):
		}
	}
	return true
}

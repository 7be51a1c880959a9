package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/flashdraw/flashdraw/tests/bench/meter"
	"github.com/flashdraw/flashdraw/tests/stack"
)

// storeProcesses finds the servers that `make stack-up` started.
func storeProcesses() ([]meter.Process, error) {
	root, err := stack.Root()
	if err != nil {
		return nil, err
	}
	processes := []meter.Process{{Name: "redis"}, {Name: "kafka"}, {Name: "mysql"}}
	for i, process := range processes {
		text, err := os.ReadFile(filepath.Join(root, ".stack", process.Name, "pid"))
		if err != nil {
			return nil, fmt.Errorf("run `make stack-up` first: %w", err)
		}
		if processes[i].Pid, err = strconv.Atoi(string(text)); err != nil {
			return nil, fmt.Errorf("read the process id of %s: %w", process.Name, err)
		}
	}
	return processes, nil
}

// redisCPU is the CPU time that Redis has used so far, in the kernel too, by its own account.
func (b *bench) redisCPU(ctx context.Context) (time.Duration, error) {
	info := b.redis.InfoMap(ctx, "cpu")
	if err := info.Err(); err != nil {
		return 0, fmt.Errorf("ask Redis for its CPU time: %w", err)
	}
	user, userErr := time.ParseDuration(info.Item("CPU", "used_cpu_user") + "s")
	kernel, kernelErr := time.ParseDuration(info.Item("CPU", "used_cpu_sys") + "s")
	return user + kernel, errors.Join(userErr, kernelErr)
}

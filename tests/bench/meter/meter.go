// Package meter measures the CPU time and memory that processes use during a job. It needs Linux.
package meter

import (
	"errors"
	"fmt"
	"time"

	"github.com/prometheus/procfs"
)

// The kernel's own peak covers a server's whole life, so memory is sampled instead.
const sampleEvery = 200 * time.Millisecond

// Process is a running program.
type Process struct {
	Name string
	Pid  int
}

// Usage is what one process used.
type Usage struct {
	Name      string
	CPU       time.Duration
	PeakBytes int64
}

// During runs job, and returns what each process used meanwhile.
func During(processes []Process, job func() error) ([]Usage, error) {
	before, err := sample(processes)
	if err != nil {
		return nil, err
	}
	var jobErr error
	done := make(chan struct{})
	go func() {
		defer close(done)
		jobErr = job()
	}()

	used := make([]Usage, len(processes))
	for running := true; running && err == nil; {
		select {
		case <-done:
			running = false
		case <-time.After(sampleEvery):
		}
		var now []Usage
		now, err = sample(processes)
		for i, usage := range now {
			used[i] = Usage{usage.Name, usage.CPU - before[i].CPU, max(usage.PeakBytes, used[i].PeakBytes)}
		}
	}
	<-done
	return used, errors.Join(jobErr, err)
}

// sample returns each process's CPU time so far, and the memory that it holds now.
func sample(processes []Process) ([]Usage, error) {
	usages := make([]Usage, len(processes))
	for i, process := range processes {
		proc, err := procfs.NewProc(process.Pid)
		if err != nil {
			return nil, fmt.Errorf("find %s: %w", process.Name, err)
		}
		stat, err := proc.Stat()
		if err != nil {
			return nil, fmt.Errorf("measure %s: %w", process.Name, err)
		}
		usages[i] = Usage{process.Name, time.Duration(stat.CPUTime() * float64(time.Second)), int64(stat.ResidentMemory())}
	}
	return usages, nil
}

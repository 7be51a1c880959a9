// Package proc runs the child processes of a test rig, and does to them what operators and faults do.
package proc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	// readyTimeout is generous because a JVM starts slowly on a small, busy machine.
	readyTimeout = 2 * time.Minute
	stopTimeout  = time.Minute
	pollInterval = 25 * time.Millisecond
)

// Spec says how to run a program.
type Spec struct {
	Path string
	Args []string
	// Env is the whole environment. When it is nil, the parent's is inherited.
	Env []string
	// Dir is the working folder.
	Dir string
	// LogPath is the file to which both outputs are appended.
	LogPath string
	// Ready returns nil once the program serves.
	Ready func(context.Context) error
	// Detached lets the program outlive its parent.
	Detached bool
	// OrphanSignal is what the program gets when its parent dies, SIGKILL by default.
	// A program with children of its own needs a signal that lets it stop them.
	OrphanSignal syscall.Signal
}

// Process is a program that can be stopped and started again. Changes to its Spec apply from the next start.
type Process struct {
	Spec
	latest atomic.Pointer[run]
}

// run is one life of a process. err may be read once exited is closed.
type run struct {
	process *os.Process
	exited  chan struct{}
	err     error
}

// New returns a process that has not started yet.
func New(spec Spec) *Process { return &Process{Spec: spec} }

// Start launches the program and waits until it is ready. If it never is, it is stopped again.
func (p *Process) Start(ctx context.Context) error {
	if err := p.Launch(); err != nil {
		return err
	}
	if err := p.WaitReady(ctx); err != nil {
		p.Kill()
		return err
	}
	return nil
}

// Launch starts the program without waiting for it to be ready.
func (p *Process) Launch() error {
	if p.Running() {
		return p.describe(errors.New("already running"))
	}
	cmd := exec.Command(p.Path, p.Args...)
	log, err := p.prepare(cmd)
	if err != nil {
		return err
	}
	defer log.Close()
	if err := cmd.Start(); err != nil {
		return p.describe(err)
	}
	life := &run{process: cmd.Process, exited: make(chan struct{})}
	p.latest.Store(life)
	go func() {
		life.err = cmd.Wait()
		close(life.exited)
	}()
	return nil
}

// Run runs a program that ends by itself, and fails unless it exits with status 0.
func Run(ctx context.Context, spec Spec) error {
	p := New(spec)
	if err := p.Launch(); err != nil {
		return err
	}
	return p.Wait(ctx)
}

// prepare applies the spec to cmd, and returns the log file for the caller to close.
func (p *Process) prepare(cmd *exec.Cmd) (*os.File, error) {
	log, err := os.OpenFile(p.LogPath, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	cmd.Env, cmd.Dir, cmd.Stdout, cmd.Stderr = p.Env, p.Dir, log, log
	// In a session of its own, the program and its children can be killed as one group.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if !p.Detached {
		dieWithParent(cmd.SysProcAttr, cmp.Or(p.OrphanSignal, syscall.SIGKILL))
	}
	return log, nil
}

// WaitReady waits until the program serves, and fails at once if it exits.
func (p *Process) WaitReady(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, readyTimeout)
	defer cancel()
	life := p.latest.Load()
	for {
		err := p.Ready(ctx)
		if err == nil {
			return nil
		}
		select {
		case <-life.exited:
			return p.describe(errors.Join(errors.New("exited before it was ready"), life.err))
		case <-ctx.Done():
			return p.describe(fmt.Errorf("never ready: %w", err))
		case <-time.After(pollInterval):
		}
	}
}

// Wait waits for the program to exit, and fails unless its status is 0. It kills the program if ctx ends first.
func (p *Process) Wait(ctx context.Context) error {
	life := p.latest.Load()
	select {
	case <-life.exited:
		return p.describe(life.err)
	case <-ctx.Done():
		p.Kill()
		return p.describe(fmt.Errorf("did not exit: %w", ctx.Err()))
	}
}

// Kill ends the program and its children with SIGKILL, if it is running, and waits until it is gone.
func (p *Process) Kill() {
	if !p.Running() {
		return
	}
	_ = syscall.Kill(-p.Pid(), syscall.SIGKILL) // It fails only if the program has just exited.
	<-p.latest.Load().exited
}

// Terminate asks the program to stop with SIGTERM, and fails unless it exits with status 0.
func (p *Process) Terminate(ctx context.Context) error {
	if err := p.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, stopTimeout)
	defer cancel()
	return p.Wait(ctx)
}

// Restart kills the program, if it is running, and starts it again on the same ports and data.
func (p *Process) Restart(ctx context.Context) error {
	p.Kill()
	return p.Start(ctx)
}

// Freeze suspends the program with SIGSTOP. Its connections stay open, as in a long pause of a virtual machine.
func (p *Process) Freeze() error { return p.Signal(syscall.SIGSTOP) }

// Thaw resumes a frozen program.
func (p *Process) Thaw() error { return p.Signal(syscall.SIGCONT) }

// Signal sends a signal to a program that has been started.
func (p *Process) Signal(signal syscall.Signal) error {
	return p.describe(p.latest.Load().process.Signal(signal))
}

// Pid is the process id of the latest start.
func (p *Process) Pid() int { return p.latest.Load().process.Pid }

// Running reports whether the program has started and not yet exited.
func (p *Process) Running() bool {
	life := p.latest.Load()
	if life == nil {
		return false
	}
	select {
	case <-life.exited:
		return false
	default:
		return true
	}
}

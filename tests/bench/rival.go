package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"time"

	"github.com/flashdraw/flashdraw/tests/bench/baseline"
	"github.com/flashdraw/flashdraw/tests/bench/meter"
	"github.com/flashdraw/flashdraw/tests/rig"
	"github.com/flashdraw/flashdraw/tests/stack/proc"
)

// baselineCommand makes this program serve a baseline, so that each has a process of its own.
const baselineCommand = "serve-baseline"

// rival is a running baseline.
type rival struct {
	design, addr string
	process      *proc.Process
	store        baseline.Store
	// units holds the stock of each game so far; a game's id is its place here.
	units []int
}

// startRival starts a baseline that accepts the deployment's access tokens, and whose keys go when it does.
func (b *bench) startRival(ctx context.Context, design string, beside *rig.Deployment) (*rival, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	r := &rival{design: design, addr: proc.FreeAddr(), store: baseline.Store{Redis: b.redis, Prefix: beside.Namespace + ":" + design}}
	r.process = proc.New(proc.Spec{
		Path:    self,
		Args:    []string{baselineCommand, design, r.addr, r.store.Prefix},
		Env:     append(os.Environ(), "FLASHDRAW_SECRET="+beside.Secret),
		LogPath: filepath.Join(b.dir, design+".log"),
		Ready:   r.accepts,
	})
	b.onClose(func(context.Context) error { r.process.Kill(); return nil })
	return r, r.process.Start(ctx)
}

func (r *rival) accepts(ctx context.Context) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", r.addr)
	if err != nil {
		return err
	}
	return conn.Close()
}

func (r *rival) url() string { return "http://" + r.addr }

func (r *rival) processes() []meter.Process {
	return []meter.Process{{Name: r.design, Pid: r.process.Pid()}}
}

func (r *rival) open(ctx context.Context, units int) (int64, error) {
	id, now := int64(len(r.units)), time.Now()
	r.units = append(r.units, units)
	return id, r.store.Open(ctx, baseline.Game{
		ID: id, Start: now, End: now.Add(gameLength), Units: units, MaxDraws: maxDraws, MaxWins: maxWins,
	})
}

func (r *rival) settle(ctx context.Context, gameIDs []int64, seen tally) error {
	taken := 0
	for _, id := range gameIDs {
		left, err := r.store.Close(ctx, id)
		if err != nil {
			return err
		}
		taken += r.units[id] - left
	}
	if taken != seen.wins {
		return fmt.Errorf("clients saw %d wins, but %d tokens were taken", seen.wins, taken)
	}
	return nil
}

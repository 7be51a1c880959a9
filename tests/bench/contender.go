package main

import (
	"context"
	"time"

	"github.com/flashdraw/flashdraw/tests/bench/meter"
)

// The terms of every contender's games. The limits are checked on each draw, and no player reaches them.
const (
	gameLength = 10 * time.Minute
	maxDraws   = 1_000_000
	maxWins    = 100_000
)

// A contender is a server that decides draws.
type contender interface {
	url() string
	processes() []meter.Process
	// open starts a game whose units fall due at random moments of gameLength.
	open(ctx context.Context, units int) (gameID int64, err error)
	// settle ends games, and fails unless their records agree with what clients saw.
	settle(ctx context.Context, gameIDs []int64, seen tally) error
}

// tally counts spent draws, and the wins among them.
type tally struct{ draws, wins int }

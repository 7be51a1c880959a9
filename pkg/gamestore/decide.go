package gamestore

import (
	"context"
	"errors"

	"github.com/redis/go-redis/v9"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

const (
	// MaxCalls is the most that Decide takes: Lua's stack has to hold four values for each.
	MaxCalls = 512
	// Remembered is how many of a player's answers a game keeps.
	Remembered = 16
	// Unlimited stands for draws left where no limit applies.
	Unlimited = -1
	// maxUnsent bounds a journal while Kafka is down.
	maxUnsent = 250_000
)

var (
	flashScript = script("trust", "player", "batch", "flash", "decide")
	wheelScript = script("trust", "player", "batch", "wheel", "decide")
)

// Call is a draw, or a look at where a player stands.
type Call struct {
	PlayerID    int64
	Level       int32
	RequestHash uint64
	Look        bool
}

// Result is the answer to a Call.
type Result struct {
	// Outcome is unspecified for a look that nothing stands in the way of.
	Outcome   drawv1.Outcome
	DrawsLeft int32
	// Held is set for a win and for any spin, and Counters for a look.
	Held     *Held
	Counters *Counters
}

// Held is an answer that is not shown before Kafka has its entry. A miss has no prize.
type Held struct {
	Epoch, Seq, Token, PrizeID, Unit, Points int64

	pick int64
}

// Counters are where a player stands.
type Counters struct {
	Draws, Wins, DrawsToday int64
	// CooldownEndMs is 0 except with TOO_SOON.
	CooldownEndMs int64
	// These are 0 except on a wheel.
	FreeDraws, Chances int64
}

// Decision is what one run of the script did.
type Decision struct {
	Results []Result
	NowMs   int64
	// NextOpenMs is 0 unless the game is shut and will open.
	NextOpenMs int64
	// Unsent are entries that Kafka must acknowledge before a held answer is
	// shown: this run's own if it spent a draw, and those of remembered answers.
	Unsent []*drawv1.Entry
}

// Turn is one game's calls, and what came of them.
type Turn struct {
	Game  *Game
	Calls []Call

	Decision
	// Err is ErrStale if Game is out of date. After an outage the calls may or may not have run.
	Err error
}

// Decide runs each turn's calls in order, in one atomic step. All the turns
// share a round trip, so they should be of one Shard.
func (s *Store) Decide(ctx context.Context, turns ...*Turn) {
	// A turn goes again if Redis lacked the script, or its clock has left the moment.
	// A moment that ends in a millisecond can pass twice, but not for ever.
	for try := 0; try < 4 && len(turns) > 0; try++ {
		pipe, moments, commands := s.client.Pipeline(), make([]*moment, len(turns)), make([]*redis.Cmd, len(turns))
		for i, turn := range turns {
			moments[i] = turn.Game.moment.Load()
			script, args := turn.Game.script(turn.Calls, moments[i])
			if turn.Err == nil {
				commands[i] = script.EvalSha(ctx, pipe, turn.Game.keys, args...)
			} else {
				commands[i] = script.Eval(ctx, pipe, turn.Game.keys, args...)
			}
		}
		_, _ = pipe.Exec(ctx) // Each command has its own error.

		var again []*Turn
		for i, turn := range turns {
			turn.read(commands[i], moments[i])
			if errors.Is(turn.Err, errClock) || redis.HasErrorPrefix(commands[i].Err(), "NOSCRIPT") {
				again = append(again, turn)
			}
		}
		turns = again
	}
}

func (t *Turn) read(command *redis.Cmd, m *moment) {
	r, err := replyOf(command)
	if errors.Is(err, errClock) {
		t.Game.moment.Store(momentAt(t.Game.Public, t.Game.days, r.int(0)))
		err = outage(err)
	}
	if t.Err = err; err != nil {
		return
	}
	results, entry, err := readEntry(t.Game.Head.Epoch, r.int(0), r[1].([]any))
	if t.Err = err; err != nil {
		return
	}
	t.Decision = Decision{Results: results, NowMs: entry.GetTimeMs(), NextOpenMs: m.nextOpenMs}
	if t.Unsent, t.Err = readStream(t.Game.Head.Epoch, r[2].([]any)); entry.GetSeq() > 0 {
		t.Unsent = append(t.Unsent, entry)
	}
}

// Shard names the server that holds a game. Only in a Cluster is there more than one.
func (s *Store) Shard(ctx context.Context, game *Game) string {
	if cluster, ok := s.client.(*redis.ClusterClient); ok {
		if master, err := cluster.MasterForKey(ctx, game.keys[0]); err == nil {
			return master.Options().Addr
		}
	}
	return ""
}

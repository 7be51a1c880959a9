package gamestore

import (
	"context"
	"errors"
	"fmt"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

const (
	// MaxCalls is the most that Decide takes: Lua's stack has to hold four values for each.
	MaxCalls = 512
	// Unlimited stands for draws left where no limit applies.
	Unlimited = -1
	// maxUnsent bounds a journal while Kafka is down.
	maxUnsent = 250_000
)

var decideScript = script("trust", "player", "decide")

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
	// Win is set with WON, and Counters for a look.
	Win      *Win
	Counters *Counters
}

// Win is a unit, and the entry in which it was won.
type Win struct {
	Epoch, Seq, Token, PrizeID, Unit int64
}

// Counters are a player's totals.
type Counters struct {
	Draws, Wins, LastDrawMs int64
}

// Decision is what one run of the script did.
type Decision struct {
	Results []Result
	NowMs   int64
	// NextOpenMs is 0 unless the game is shut and will open.
	NextOpenMs int64
	// Unsent are entries that Kafka must acknowledge before any of the wins is
	// shown: this run's own if it spent a draw, and those of remembered wins.
	Unsent []*drawv1.Entry
}

// Decide runs the calls in order, in one atomic step. With ErrStale the caller's
// Game is out of date. After an outage the calls may or may not have run.
func (s *Store) Decide(ctx context.Context, game *Game, calls []Call) (Decision, error) {
	encoded := make([]byte, 0, len(calls)*callSize)
	for _, call := range calls {
		rule, mode := game.terms(call)
		encoded = append(appendIDs(encoded, call.PlayerID, call.RequestHash), rule, mode)
	}
	// A moment that ends in a millisecond can pass twice, but not for ever.
	for range 4 {
		m := game.moment.Load()
		args := append(make([]any, 0, 10+len(game.limits)),
			game.Head.Epoch.Number, game.Head.Version, m.holds.FromMs, m.holds.UntilMs, int32(m.gate),
			m.dayStartMs, m.monthStartMs, int64(game.Public.GetCooldownSeconds())*1000, maxUnsent, encoded)
		r, err := s.run(ctx, decideScript, game.keys, append(args, game.limits...)...)
		if errors.Is(err, errClock) {
			game.moment.Store(momentAt(game.Public, game.days, r.int(0)))
			continue
		}
		if err != nil {
			return Decision{}, err
		}
		return readDecision(game.Head.Epoch, m, r)
	}
	return Decision{}, outage(errClock)
}

func readDecision(epoch Epoch, m *moment, r reply) (Decision, error) {
	results, entry, err := readEntry(epoch, r.int(0), r[1].([]any))
	if err != nil {
		return Decision{}, fmt.Errorf("read the script's reply: %w", err)
	}
	decision := Decision{Results: results, NowMs: entry.GetTimeMs(), NextOpenMs: m.nextOpenMs}
	if decision.Unsent, err = readStream(epoch, r[2].([]any)); err != nil {
		return Decision{}, err
	}
	if entry.GetSeq() > 0 {
		decision.Unsent = append(decision.Unsent, entry)
	}
	return decision, nil
}

package gamestore

import (
	"context"
	"errors"
	"fmt"
	"math"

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

// Counters are where a player stands. The last two are 0 except on a wheel.
type Counters struct {
	Draws, Wins, LastDrawMs, DrawsToday, FreeDraws, Chances int64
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

// Decide runs the calls in order, in one atomic step. With ErrStale the caller's
// Game is out of date. After an outage the calls may or may not have run.
func (s *Store) Decide(ctx context.Context, game *Game, calls []Call) (Decision, error) {
	encoded := make([]byte, 0, len(calls)*callSize)
	for _, call := range calls {
		rule, mode := game.terms(call)
		encoded = append(appendIDs(encoded, call.PlayerID, call.RequestHash), rule, mode)
	}
	decide, own := flashScript, []any(nil)
	if game.wheel != nil {
		decide, own = wheelScript, game.wheel.args(len(calls), game.below)
	}
	salt := joinNumbers(game.below(math.MaxInt64), game.below(math.MaxInt64))
	// A moment that ends in a millisecond can pass twice, but not for ever.
	for range 4 {
		m := game.moment.Load()
		r, err := s.run(ctx, decide, game.keys, append([]any{
			game.Head.Epoch.Number, game.Head.Version, m.holds.FromMs, m.holds.UntilMs, int32(m.gate), m.dayStartMs, m.monthStartMs,
			int64(game.Public.GetCooldownSeconds()) * 1000, maxUnsent, game.limits, game.points, salt, encoded,
		}, own...)...)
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

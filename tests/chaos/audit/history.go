// Package audit checks flashdraw's promises against what players saw and what MySQL holds afterwards.
// It does no I/O, so its own tests can show that each check fails when it should.
package audit

import (
	"net/http"
	"time"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// History is all that is known of one flash game, once every request has been answered and the stock is drained.
type History struct {
	Prizes map[int64]Prize
	// Limits holds each player's rule.
	Limits   map[int64]Limits
	Requests []Request
	Rows     []Row
	// LoggedLosses counts each player's losses in the draw log.
	LoggedLosses map[int64]int
	// Amnesia is when Redis lost data, if it did. Only losses answered then may be forgotten.
	Amnesia Period
}

// Prize is the stock of one prize, and the window in which it falls due.
type Prize struct {
	Amount int64
	Window Period
}

// Limits are what a rule allows one player.
type Limits struct{ Draws, Wins int }

// Period is a stretch of time, with both ends included. The zero value holds no real moment.
type Period struct{ From, Until time.Time }

func (p Period) overlaps(from, until time.Time) bool {
	return !until.Before(p.From) && !from.After(p.Until)
}

// Request is every call that one player made with one requestId. Each call ended before the next began.
type Request struct {
	Player int64
	ID     string
	Calls  []Call
}

// Call is one HTTP exchange.
type Call struct {
	Sent, Ended time.Time
	// Status is 0 when no answer came. The draw may then have been made or not, as after a 503.
	Status     int
	RetryAfter time.Duration
	// Error is what went wrong, unless the status is 200.
	Error string
	Answer
}

// Answered reports whether the call got an outcome.
func (c Call) Answered() bool { return c.Status == http.StatusOK }

// Answer is the part of a 200 that a retry must get again.
type Answer struct {
	Outcome   drawv1.Outcome
	HitID     string
	PrizeID   int64
	DrawsLeft int32
}

// Won reports whether the player was shown a win.
func (a Answer) Won() bool { return a.Outcome == drawv1.Outcome_WON }

// Lost reports whether the player was shown a loss.
func (a Answer) Lost() bool { return a.Outcome == drawv1.Outcome_LOST }

// Spent reports whether the answer used up a draw. Only such answers are remembered.
func (a Answer) Spent() bool { return a.Won() || a.Lost() }

// Row is a row of card_user_hit.
type Row struct {
	ID                    string
	Player, PrizeID, Unit int64
	// Due is when the unit's token fell due.
	Due, HitTime time.Time
}

// decisions returns the calls that told the player something new: the first that spent a
// draw, and each later one whose answer was another. A request that keeps its promise has at most one.
func (r Request) decisions() []Call {
	var decisions []Call
	for _, call := range r.Calls {
		last := len(decisions) - 1
		if last < 0 && call.Spent() || last >= 0 && call.Answered() && call.Answer != decisions[last].Answer {
			decisions = append(decisions, call)
		}
	}
	return decisions
}

// forgivable reports whether the design's one exception covers a call.
func (h History) forgivable(call Call) bool {
	return call.Lost() && h.Amnesia.overlaps(call.Sent, call.Ended)
}

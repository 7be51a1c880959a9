package gamestore

import (
	"math"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// moment is what the calendar says of a stretch of time in which it says the same.
// The script checks Redis's clock against the stretch, so it needs no calendar,
// and no other machine's clock has a say.
type moment struct {
	holds calendar.Period
	// gate is the outcome that stops every new draw, if one does.
	gate                     drawv1.Outcome
	dayStartMs, monthStartMs int64
	// nextOpenMs is 0 unless the game is shut and will open.
	nextOpenMs int64
}

func momentAt(game *campaignv1.Game, days calendar.Calendar, nowMs int64) *moment {
	window, day := calendar.Window(game), days.Day(nowMs)
	m := &moment{holds: day, dayStartMs: day.FromMs, monthStartMs: days.MonthStartMs(nowMs)}
	open, opens := days.FirstOpen(calendar.Period{FromMs: max(nowMs, window.FromMs), UntilMs: window.UntilMs})

	// Each case narrows the stretch to where its gate holds.
	holds := calendar.Period{FromMs: nowMs, UntilMs: window.UntilMs}
	switch {
	case game.GetState() == campaignv1.Game_ENDED, nowMs >= window.UntilMs:
		m.gate, holds.UntilMs = drawv1.Outcome_ENDED, math.MaxInt64
	case nowMs < window.FromMs:
		m.gate, m.nextOpenMs, holds.UntilMs = drawv1.Outcome_NOT_STARTED, window.FromMs, window.FromMs
	case game.GetState() == campaignv1.Game_PAUSED:
		m.gate = drawv1.Outcome_PAUSED
	case !opens:
		m.gate = drawv1.Outcome_CLOSED
	case nowMs < open.FromMs:
		m.gate, m.nextOpenMs, holds.UntilMs = drawv1.Outcome_CLOSED, open.FromMs, open.FromMs
	default:
		holds = open
	}
	m.holds = holds.Clip(day)
	return m
}

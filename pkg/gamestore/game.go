package gamestore

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// noLimit is the script's NO_LIMIT: far above any counter.
const noLimit = 1 << 40

// Game is one version of a live game, ready for Decide. It is safe for concurrent use.
type Game struct {
	Head Head
	// Public is what anyone may read of it.
	Public *campaignv1.Game

	keys      []string
	days      calendar.Calendar
	rules     []*campaignv1.Rule
	limits    []any // The rules, as the script takes them.
	blacklist map[int64]bool
	moment    atomic.Pointer[moment]
}

// Prepare readies a live game's setup.
func (s *Store) Prepare(head Head, setup *drawv1.Setup) (*Game, error) {
	days, err := calendar.Of(setup.GetGame())
	if err != nil {
		return nil, err
	}
	game := &Game{
		Head: head, Public: setup.GetGame(), keys: s.keys.all(head.Epoch, head.Lists),
		days: days, rules: setup.GetGame().GetRules(), blacklist: map[int64]bool{},
	}
	for _, rule := range game.rules {
		for _, limit := range slices.Concat(drawLimits(rule), []*int32{rule.MaxWins, rule.MaxWinsPerDay}) {
			if limit == nil {
				game.limits = append(game.limits, noLimit)
			} else {
				game.limits = append(game.limits, *limit)
			}
		}
	}
	for _, playerID := range setup.GetBlacklist() {
		game.blacklist[playerID] = true
	}
	game.moment.Store(momentAt(game.Public, days, head.NowMs))
	return game, nil
}

// terms returns the script's rule number and mode for a call.
func (g *Game) terms(call Call) (ruleNumber, mode byte) {
	i := ruleFor(g.rules, call.Level)
	switch {
	case call.Look:
		mode = modeLook
	case i < 0 || g.blacklist[call.PlayerID]:
		mode = modeMustLose
	case g.rules[i].WinPercent == nil || rand.Int32N(100) < g.rules[i].GetWinPercent():
		mode = modeMayWin
	}
	return byte(i + 1), mode
}

// ruleFor returns the index of the highest rule at or below a level, or -1.
func ruleFor(rules []*campaignv1.Rule, level int32) int {
	best := -1
	for i, rule := range rules {
		if rule.GetLevel() <= level && (best < 0 || rule.GetLevel() > rules[best].GetLevel()) {
			best = i
		}
	}
	return best
}

func drawLimits(rule *campaignv1.Rule) []*int32 {
	return []*int32{rule.MaxDraws, rule.MaxDrawsPerDay, rule.MaxDrawsPerMonth}
}

// DrawsAtFirst returns the draws left to a player who has made none.
func DrawsAtFirst(rules []*campaignv1.Rule, level int32) int32 {
	i := ruleFor(rules, level)
	if i < 0 {
		return 0
	}
	left := int32(Unlimited)
	for _, limit := range drawLimits(rules[i]) {
		if limit != nil && (left == Unlimited || *limit < left) {
			left = *limit
		}
	}
	return left
}

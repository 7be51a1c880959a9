package preheat

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// phase says where a game belongs.
type phase int

const (
	farOff phase = iota
	inRedis
	over
)

// phaseAt puts a game in Redis once it starts before the end of the next minute.
func phaseAt(listing *drawv1.Listing, nowMs int64) phase {
	horizon := time.UnixMilli(nowMs).Truncate(time.Minute).Add(2 * time.Minute)
	switch {
	case nowMs >= listing.GetKeepUntilMs():
		return over
	case listing.GetBrief().GetStartTime().AsTime().Before(horizon):
		return inRedis
	default:
		return farOff
	}
}

func (s *Service) listingOf(brief *campaignv1.Brief) *drawv1.Listing {
	window := calendar.Window(brief)
	listing := &drawv1.Listing{Brief: brief, KeepUntilMs: window.UntilMs}
	if window.LengthMs() > 0 { // A game that was ended before its start has no retries to answer.
		listing.KeepUntilMs += s.deps.KeepEnded.Milliseconds()
	}
	return listing
}

func briefOf(game *campaignv1.Game) *campaignv1.Brief {
	return &campaignv1.Brief{
		GameId: game.GetId(), Version: game.GetVersion(), StartTime: game.GetStartTime(), EndTime: game.GetEndTime(),
		Rules: game.GetRules(), Kind: game.GetKind(), FreeDrawsPerDay: game.GetWheel().GetFreeDrawsPerDay(),
	}
}

// agenda is the games that are not closed yet. It is in memory, so that they are
// still swept while MySQL is down.
type agenda struct {
	mu       sync.Mutex
	listings map[int64]*drawv1.Listing
}

func (a *agenda) note(listing *drawv1.Listing) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.listings == nil {
		a.listings = map[int64]*drawv1.Listing{}
	}
	if brief := listing.GetBrief(); brief.GetVersion() >= a.listings[brief.GetGameId()].GetBrief().GetVersion() {
		a.listings[brief.GetGameId()] = listing
	}
}

func (a *agenda) has(gameID int64) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.listings[gameID] != nil
}

func (a *agenda) drop(gameID int64) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.listings, gameID)
}

func (a *agenda) all() []*drawv1.Listing {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Collect(maps.Values(a.listings))
}

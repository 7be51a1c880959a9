package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// edit makes want the game's content, as far as its state allows.
func (g *game) edit(want *campaignv1.Game, products catalogue, now time.Time, started bool) error {
	if g.stateAt(now) == campaignv1.Game_ENDED {
		return g.editEnded(want, now)
	}
	if want.GetArchived() {
		return g.expect(now, "archived", campaignv1.Game_ENDED)
	}
	return g.revise(want, products, now, started)
}

// editEnded takes the archived flag, provided that all else is as it was.
func (g *game) editEnded(want *campaignv1.Game, now time.Time) error {
	var mistakes apierr.Fields
	normalize(want)
	matchPrizes(&mistakes, g.GetPrizes(), want.GetPrizes())
	sortRules(want)
	g.Archived = want.GetArchived()
	if mistakes.Err() != nil || !proto.Equal(g.Game, want) {
		return g.expectNotEnded(now)
	}
	return nil
}

// revise checks want as a whole, and makes it the game's content. Creating,
// cloning, editing and publishing all come through here.
func (g *game) revise(want *campaignv1.Game, products catalogue, now time.Time, started bool) error {
	var mistakes apierr.Fields
	if kind := want.GetKind(); kind == campaignv1.Game_KIND_UNSPECIFIED {
		mistakes.Add("kind", "is required, and must be FLASH")
	} else if kind != campaignv1.Game_FLASH {
		// Held to a flash game's rules, its other fields would only confuse.
		return apierr.Invalid("kind", "must be FLASH; this server does not run %s games", kind)
	}
	normalize(want)
	if want.GetTitle() == "" {
		mistakes.Add("title", "is required")
	}
	removed := matchPrizes(&mistakes, g.GetPrizes(), want.GetPrizes())
	describePrizes(&mistakes, want.GetPrizes(), products, g.isDraft())
	checkRules(&mistakes, want.GetRules())
	sortRules(want)

	was := g.Game
	g.Game = want
	g.reviseFlash(&mistakes, was, removed, now, started)
	return mistakes.Err()
}

// normalize writes a game as it is stored, with its defaults spelled out.
func normalize(game *campaignv1.Game) {
	game.Title = strings.TrimSpace(game.GetTitle())
	game.TimeZone = strings.TrimSpace(game.GetTimeZone())
	game.Listed = cmp.Or(game.Listed, new(true))
	changeTimes(game, database.Time)
	for _, hours := range game.GetDailyHours() {
		hours.From, hours.Until = normalClock(hours.GetFrom()), normalClock(hours.GetUntil())
	}
	applyFlashDefaults(game)
}

func checkRules(mistakes *apierr.Fields, rules []*campaignv1.Rule) {
	ruleOf := map[int32]int{}
	for i, rule := range rules {
		if other, taken := ruleOf[rule.GetLevel()]; taken {
			mistakes.Add(fmt.Sprintf("rules[%d].level", i), "rules[%d] is for level %d too; a level has one rule", other, rule.GetLevel())
		}
		ruleOf[rule.GetLevel()] = i
	}
}

func sortRules(game *campaignv1.Game) {
	slices.SortFunc(game.GetRules(), func(a, b *campaignv1.Rule) int { return cmp.Compare(a.GetLevel(), b.GetLevel()) })
}

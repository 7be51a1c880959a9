package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// normalizeRewards tidies the ways in which players earn points and chances.
func normalizeRewards(wheel *campaignv1.Wheel) {
	wheel.CheckIn = checkInOf(wheel.GetCheckIn().GetPoints(), wheel.GetCheckIn().GetChances())
	for _, action := range wheel.GetActions() {
		action.Name = strings.TrimSpace(action.GetName())
	}
}

// checkInOf returns nil for a check-in that gives nothing.
func checkInOf(points, chances int32) *campaignv1.CheckIn {
	if points == 0 && chances == 0 {
		return nil
	}
	return &campaignv1.CheckIn{Points: points, Chances: chances}
}

// checkRewards checks a wheel's actions and offers, and gives each offer its id.
func (r revision) checkRewards(wheel *campaignv1.Wheel) {
	checkActions(r.mistakes, wheel.GetActions())
	offers := wheel.GetOffers()
	for i, old := range matchOffers(r.mistakes, r.was.GetWheel().GetOffers(), offers) {
		offers[i].Id = cmp.Or(old.GetId(), provisionalID(i))
		if offers[i].GetPoints() == 0 && offers[i].Stock == nil {
			r.mistakes.Add(fmt.Sprintf("wheel.offers[%d].points", i), "is required for an offer without a stock, or anyone could take chances without end")
		}
		// The wallet counts sales against the stock from publishing on.
		if old != nil && r.was.GetState() != campaignv1.Game_DRAFT {
			checkLimitGrows(r.mistakes, fmt.Sprintf("wheel.offers[%d].stock", i), old.Stock, offers[i].Stock)
		}
	}
}

// matchOffers also knows an offer that has moved and comes without its id. As a new one, its stock would be sold again.
func matchOffers(mistakes *apierr.Fields, stored, sent []*campaignv1.Offer) []*campaignv1.Offer {
	matches := match(mistakes, "wheel.offers", stored, sent, sameTerms)
	for i, offer := range sent {
		for _, old := range stored {
			if matches[i] == nil && sameTerms(old, offer) && !slices.Contains(matches, old) {
				matches[i] = old
			}
		}
	}
	return matches
}

func sameTerms(a, b *campaignv1.Offer) bool {
	return a.GetPoints() == b.GetPoints() && a.GetChances() == b.GetChances()
}

func checkActions(mistakes *apierr.Fields, actions []*campaignv1.Action) {
	named := map[string]bool{}
	for i, action := range actions {
		field := fmt.Sprintf("wheel.actions[%d]", i)
		switch name := action.GetName(); {
		case name == "":
			mistakes.Add(field+".name", "is required")
		case named[name]:
			mistakes.Add(field+".name", "another action is named %q too", name)
		}
		named[action.GetName()] = true
		if action.GetPoints() == 0 && action.GetChances() == 0 {
			mistakes.Add(field, "gives nothing; set points, chances or both")
		}
	}
}

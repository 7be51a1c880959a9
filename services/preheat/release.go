package preheat

import (
	"context"
	"fmt"
	"slices"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	"github.com/flashdraw/flashdraw/pkg/schedule"
)

// release pushes the plan's token lists from firstList on, without the units that
// are taken, and then shows draws the plan's version.
func (s *Service) release(ctx context.Context, epoch gamestore.Epoch, plan *campaignv1.Plan, firstList int, taken unitSet) error {
	release := gamestore.Release{
		Setup:           &drawv1.Setup{Game: plan.GetGame(), Blacklist: plan.GetBlacklist(), BlacklistPrizeId: plan.GetBlacklistPrizeId()},
		ScheduleVersion: plan.GetScheduleVersion(),
		FirstList:       firstList,
	}
	for list := firstList; list < schedule.Lists(plan); list++ {
		units, tokens, err := s.push(ctx, epoch, plan, list, taken)
		if err != nil {
			return err
		}
		release.Units, release.Tokens = release.Units+units, append(release.Tokens, tokens)
	}
	if err := s.deps.Store.Publish(ctx, epoch, release); err != nil {
		return fmt.Errorf("publish version %d: %w", plan.GetGame().GetVersion(), err)
	}
	return nil
}

func (s *Service) push(ctx context.Context, epoch gamestore.Epoch, plan *campaignv1.Plan, list int, taken unitSet) (units, tokens int, err error) {
	s.loads <- struct{}{}
	defer func() { <-s.loads }()
	all, err := schedule.List(plan, list)
	if err != nil {
		return 0, 0, fmt.Errorf("compute token list %d: %w", list, err)
	}
	left := slices.DeleteFunc(all, taken.has)
	return len(all), len(left), s.deps.Store.PushList(ctx, epoch, list, left)
}

// unitSet marks units by prize and number. Stock has to be rebuilt from the set:
// entries can be lost out of order, so a count or a maximum would give some units
// again and strand others.
type unitSet map[int64][]bool

func newUnitSet(plan *campaignv1.Plan) unitSet {
	set := unitSet{}
	for _, prize := range plan.GetGame().GetPrizes() {
		if plan.GetGame().GetKind() == campaignv1.Game_FLASH {
			set[prize.GetId()] = make([]bool, prize.GetTotalAmount()+1)
		}
	}
	return set
}

// add leaves out a unit that the game does not have. The balance check shows it.
func (s unitSet) add(prizeID, number int64) {
	if marks := s[prizeID]; number > 0 && number < int64(len(marks)) {
		marks[number] = true
	}
}

func (s unitSet) has(unit schedule.Unit) bool {
	marks := s[unit.PrizeID]
	return int(unit.Number) < len(marks) && marks[unit.Number]
}

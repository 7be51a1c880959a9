package proof

import (
	"errors"
	"fmt"
	"time"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/pkg/schedule"
)

// No game is larger, and a file that claims to be must not exhaust the verifier.
const (
	maxUnits    = 5_000_000
	maxWindowMs = int64(6 * 365 * 24 * time.Hour / time.Millisecond)
)

// won stands in for the token of a unit that a hit has taken.
const won = -1

func verifyFlash(p *rafflev1.Proof) (report Report, _ error) {
	if p.GetSeed() == "" {
		return report, ErrNotRevealed
	}
	plan, err := planOf(p)
	if err != nil {
		return report, err
	}
	tokens := map[int64][]int64{} // By prize, and then by unit.
	for list := range schedule.Lists(plan) {
		units, err := schedule.List(plan, list)
		if err != nil {
			return report, err
		}
		for _, unit := range units {
			tokens[unit.PrizeID] = append(tokens[unit.PrizeID], unit.Token)
		}
		report.Units += len(units)
	}
	for _, step := range p.GetSteps() {
		for _, hit := range step.GetFlash().GetHits() {
			if err := take(tokens[hit.GetPrizeId()], hit); err != nil {
				return report, fmt.Errorf("unit %d of prize %d: %w", hit.GetUnit(), hit.GetPrizeId(), err)
			}
			report.Hits++
		}
	}
	return report, nil
}

// planOf returns what the schedule is computed from.
func planOf(p *rafflev1.Proof) (*campaignv1.Plan, error) {
	seed, promised := open(p.GetSeed(), p.GetCommitment())
	if !promised {
		return nil, errors.New("the seed does not hash to the commitment")
	}
	plan := &campaignv1.Plan{Seed: seed, Game: &campaignv1.Game{TimeZone: p.GetTimeZone(), DailyHours: p.GetDailyHours()}}
	days, err := calendar.Of(plan.GetGame())
	if err != nil {
		return nil, err
	}
	var units int64
	for i, step := range p.GetSteps() {
		if step.GetFlash() != nil {
			continue
		}
		a, lists := step.GetAllotment(), schedule.Lists(plan)
		if list := int(a.GetList()); a.GetAmount() < 1 || list < max(0, lists-1) || list > lists || calendar.Window(a).LengthMs() > maxWindowMs {
			return nil, fmt.Errorf("step %d: it is not a possible step of a flash game", i+1)
		}
		if units += schedule.Count(days, a); units > maxUnits {
			return nil, fmt.Errorf("step %d: no game has more than %d units", i+1, maxUnits)
		}
		plan.Allotments = append(plan.Allotments, a)
	}
	return plan, nil
}

// take checks a hit against its prize's tokens, and marks its unit as won.
func take(tokens []int64, hit *rafflev1.FlashHit) error {
	if hit.GetUnit() < 1 || hit.GetUnit() > int64(len(tokens)) {
		return errors.New("the schedule has no such unit")
	}
	switch token := &tokens[hit.GetUnit()-1]; {
	case *token == won:
		return errors.New("it was won twice")
	case *token != hit.GetToken():
		return fmt.Errorf("the seed gives it the winning moment %d, not %d", *token, hit.GetToken())
	case hit.GetWinTime().AsTime().Before(time.UnixMicro(*token).Truncate(time.Millisecond)):
		return errors.New("it was won before it fell due")
	default:
		*token = won
		return nil
	}
}

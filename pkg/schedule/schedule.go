// Package schedule computes when each prize unit of a flash game falls due. It is
// a pure function of the plan, so every replica computes the same lists.
package schedule

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/pkg/seeded"
)

// tokensPerMs gives a token its three random digits.
const tokensPerMs = 1000

// Unit is one prize unit, which its prize and number identify.
type Unit struct {
	// Token is the Unix millisecond at which the unit falls due, times 1000, plus three random digits.
	Token   int64
	PrizeID int64
	// Number counts from 1 for each prize, through the lists in order.
	Number int32
	// tiebreak mixes the prizes whose tokens coincide, as those released at once do.
	tiebreak uint32
}

// Lists returns how many token lists the plan has.
func Lists(plan *campaignv1.Plan) int {
	allotments := plan.GetAllotments()
	if len(allotments) == 0 {
		return 0
	}
	return int(allotments[len(allotments)-1].GetList()) + 1
}

// Count returns how many units an allotment releases: none if its window has no open time.
func Count(days calendar.Calendar, allotment *campaignv1.Allotment) (units int64) {
	for range days.Days(calendar.Window(allotment)) {
		units += int64(allotment.GetAmount())
		if !allotment.GetPerDay() {
			break
		}
	}
	return units
}

// List returns the units of one token list, in the order in which they are won.
func List(plan *campaignv1.Plan, list int) ([]Unit, error) {
	days, err := calendar.Of(plan.GetGame())
	if err != nil {
		return nil, err
	}
	var units []Unit
	numbered := map[int64]int32{}
	for i, allotment := range plan.GetAllotments() {
		switch count := Count(days, allotment); {
		case int(allotment.GetList()) < list:
			numbered[allotment.GetPrizeId()] += int32(count)
		case int(allotment.GetList()) == list && count > 0:
			random := seeded.New(plan.GetSeed(), fmt.Sprintf("flash allotment %d", i))
			units = slices.Grow(units, int(count))
			for _, share := range shares(days, allotment) {
				units = share.release(units, allotment, random)
			}
		}
	}
	slices.SortFunc(units, inOrder)
	for i := range units {
		numbered[units[i].PrizeID]++
		units[i].Number = numbered[units[i].PrizeID]
	}
	return units, nil
}

func inOrder(a, b Unit) int {
	if a.Token != b.Token {
		return cmp.Compare(a.Token, b.Token)
	}
	return cmp.Or(cmp.Compare(a.tiebreak, b.tiebreak), cmp.Compare(a.PrizeID, b.PrizeID))
}

// share is a number of units, and the open time that they fall in.
type share struct {
	units int64
	open  []calendar.Period
}

// shares gives a total amount all of its open time. A daily amount is divided
// among each day's open periods by their length.
func shares(days calendar.Calendar, allotment *campaignv1.Allotment) []share {
	amount := int64(allotment.GetAmount())
	openByDay := slices.Collect(days.Days(calendar.Window(allotment)))
	if !allotment.GetPerDay() {
		return []share{{amount, slices.Concat(openByDay...)}}
	}
	var all []share
	for _, open := range openByDay {
		elapsed, given := elapsedAfter(open), int64(0)
		total := elapsed[len(elapsed)-1]
		for i := range open {
			upToHere := (amount*elapsed[i] + total/2) / total
			all = append(all, share{upToHere - given, open[i : i+1]})
			given = upToHere
		}
	}
	return all
}

// release appends the share's units. Each takes one number for its token and one word for its tiebreak.
func (s share) release(units []Unit, allotment *campaignv1.Allotment, random *seeded.Stream) []Unit {
	elapsed := elapsedAfter(s.open)
	spreadMs := elapsed[len(elapsed)-1]
	if allotment.GetRelease() == campaignv1.Prize_AT_ONCE {
		spreadMs = 1
	}
	for range s.units {
		place := random.Below(spreadMs * tokensPerMs)
		i := sort.Search(len(elapsed), func(i int) bool { return place < elapsed[i]*tokensPerMs })
		units = append(units, Unit{
			Token:    (s.open[i].UntilMs-elapsed[i])*tokensPerMs + place,
			PrizeID:  allotment.GetPrizeId(),
			tiebreak: uint32(random.Word() >> 32),
		})
	}
	return units
}

// elapsedAfter returns the open time that has passed at the end of each period, in milliseconds.
func elapsedAfter(open []calendar.Period) []int64 {
	elapsed := make([]int64, len(open))
	var sum int64
	for i, period := range open {
		sum += period.LengthMs()
		elapsed[i] = sum
	}
	return elapsed
}

package proof

import (
	"fmt"
	"slices"

	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/pkg/seeded"
)

// Pool is the people who may win one pick.
type Pool struct {
	// Hash covers the whole log so far and the pick's terms, which together decide the pool.
	Hash string
	// Numbers are the entrants', rising.
	Numbers []int32
	tickets []int32
}

// Pool returns who is eligible under a pick's round, prize, groups and rule on
// past winners. logHash is that of the steps which l has taken.
func (l *Ledger) Pool(logHash string, terms *rafflev1.Pick) Pool {
	pool := Pool{Hash: hashOf(fmt.Appendf(nil, "%s\npool %d %d %s %t\n",
		logHash, terms.GetRound(), terms.GetPrizeId(), list(terms.GetGroups()), terms.GetAllowPastWinners()))}
	groups, inRound := setOf(terms.GetGroups()), setOf(l.winnersOf(terms.GetRound()))
	for _, e := range l.entrants {
		switch {
		case e.tickets == 0, e.absent:
		case len(groups) > 0 && !groups[e.group]:
		case e.wins > 0 && (!terms.GetAllowPastWinners() || inRound[e.number]):
		default:
			pool.Numbers, pool.tickets = append(pool.Numbers, e.number), append(pool.tickets, e.tickets)
		}
	}
	return pool
}

// Has reports whether an entrant is in the pool.
func (p Pool) Has(number int32) bool {
	_, found := slices.BinarySearch(p.Numbers, number)
	return found
}

// Pick returns count different entrants, each drawn by their tickets from those
// who are left. The pool must hold that many.
func (p Pool) Pick(seed []byte, audienceNumber string, count int) []int32 {
	random := seeded.New(seed, "live pick "+p.Hash+" "+audienceNumber)
	drum := newDrum(p.tickets)
	winners := make([]int32, count)
	for i := range winners {
		holder := drum.holder(random.Below(drum.total))
		drum.add(holder, -int64(p.tickets[holder]))
		winners[i] = p.Numbers[holder]
	}
	return winners
}

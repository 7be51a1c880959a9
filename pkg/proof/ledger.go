package proof

import (
	"cmp"
	"slices"

	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// Ledger is a live game after some steps of its log: who is on the roster, and
// who holds a prize. The zero value is the game before its first step.
type Ledger struct {
	entrants []entrant // By rising number.
	rounds   []round   // Round n is at n-1.
	picks    int
}

type entrant struct {
	group           int64
	number, tickets int32
	wins            int32
	absent          bool
}

type round struct {
	prizeID int64
	// winners is never changed in place, so clones may share it.
	winners []int32
}

// Picks returns how many seeds have been used.
func (l *Ledger) Picks() int {
	return l.picks
}

// Size tells roughly how much memory the ledger takes, in entrants.
func (l *Ledger) Size() int {
	return len(l.entrants) + len(l.rounds)
}

// Clone returns a ledger that can take steps without changing l.
func (l *Ledger) Clone() *Ledger {
	return &Ledger{entrants: slices.Clone(l.entrants), rounds: slices.Clone(l.rounds), picks: l.picks}
}

// Apply takes a step that the server made, or that has been checked.
func (l *Ledger) Apply(step *rafflev1.Step) {
	switch event := step.GetEvent().(type) {
	case *rafflev1.Step_Roster:
		for _, place := range event.Roster.GetEntrants() {
			l.put(place)
		}
	case *rafflev1.Step_Pick:
		l.award(event.Pick)
	case *rafflev1.Step_VoidRound:
		voided := &l.rounds[event.VoidRound-1]
		for _, number := range voided.winners {
			l.find(number).wins--
		}
		voided.winners = nil
	}
}

func (l *Ledger) put(place *rafflev1.Place) {
	if place.GetNumber() > l.lastNumber() {
		l.entrants = append(l.entrants, entrant{number: place.GetNumber()})
	}
	e := l.find(place.GetNumber())
	e.group, e.tickets, e.absent = place.GetGroup(), place.GetTickets(), place.GetAbsent()
}

func (l *Ledger) award(pick *rafflev1.Pick) {
	if !pick.GetManual() {
		l.picks++
	}
	if len(pick.GetReplaces()) == 0 {
		l.rounds = append(l.rounds, round{prizeID: pick.GetPrizeId()})
	}
	for _, number := range pick.GetReplaces() {
		e := l.find(number)
		e.wins, e.absent = e.wins-1, true
	}
	for _, number := range pick.GetWinners() {
		l.find(number).wins++
	}
	r, replaced := &l.rounds[pick.GetRound()-1], setOf(pick.GetReplaces())
	r.winners = slices.DeleteFunc(slices.Concat(r.winners, pick.GetWinners()), func(number int32) bool { return replaced[number] })
}

// find returns nil for a number that the log has not introduced.
func (l *Ledger) find(number int32) *entrant {
	i, found := slices.BinarySearchFunc(l.entrants, number, func(e entrant, n int32) int { return cmp.Compare(e.number, n) })
	if !found {
		return nil
	}
	return &l.entrants[i]
}

func (l *Ledger) lastNumber() int32 {
	if len(l.entrants) == 0 {
		return 0
	}
	return l.entrants[len(l.entrants)-1].number
}

// winnersOf returns those who hold a prize from a round: nobody if it is void, or yet to come.
func (l *Ledger) winnersOf(round int32) []int32 {
	if round < 1 || int(round) > len(l.rounds) {
		return nil
	}
	return l.rounds[round-1].winners
}

func setOf[N comparable](members []N) map[N]bool {
	set := make(map[N]bool, len(members))
	for _, member := range members {
		set[member] = true
	}
	return set
}

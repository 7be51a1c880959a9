package raffle

import (
	"hash/maphash"
	"slices"

	"github.com/flashdraw/flashdraw/pkg/lists"
)

// Two descriptions are of the same person if they agree on the first clue that
// both have. So people with different ids stay apart though they share a phone.
type clue int

const (
	byPlayer clue = iota
	byID
	byEmail
	byPhone
	// Names count only where one side has nothing better.
	byNameAndGroup
	byName
	clueCount
)

// identity holds a hash of each clue, or 0, so that a million fit in memory.
type identity [clueCount]uint64

var identitySeed = maphash.MakeSeed()

func (p person) identity() (id identity) {
	texts := [clueCount]string{byID: p.externalID, byEmail: p.email, byPhone: p.phone, byName: fold(p.name)}
	if p.group != "" {
		texts[byNameAndGroup] = texts[byName] + "\n" + fold(p.group)
	}
	for c, text := range texts {
		if text != "" {
			id[c] = maphash.String(identitySeed, text)
		}
	}
	id[byPlayer] = uint64(p.playerID)
	return id
}

// better returns a bit for each clue that outranks c. Two sides that share a bit
// cannot be matched by c, since the better clue has already told them apart.
func (id identity) better(c clue) (bits uint8) {
	for other := range c {
		switch {
		case id[other] == 0:
		case c > byPhone && other <= byPhone:
			bits |= 1
		default:
			bits |= 1 << other
		}
	}
	return bits
}

// known is an entrant, as much as matching needs.
type known struct {
	identity
	number int32
}

// match returns the number of each person's entrant, or 0 for a newcomer. No entrant
// is matched twice: the second namesake in a list gets the second on the roster.
func match(people []person, roster []known) []int32 {
	numbers, taken := make([]int32, len(people)), make([]bool, len(roster))
	if len(roster) == 0 {
		return numbers
	}
	// Once for all clues: the caller's transaction is idle meanwhile, and MySQL ends one that stays so.
	identities := lists.Map(people, person.identity)
	for c := range clueCount {
		queues := lineUp(roster, taken, c)
		if len(queues.first) == 0 {
			continue
		}
		for i, id := range identities {
			if numbers[i] != 0 {
				continue
			}
			if at, found := queues.take(id, c); found {
				numbers[i], taken[at] = roster[at].number, true
			}
		}
	}
	return numbers
}

// queues holds the free entrants who have one clue, as linked lists of places on
// the roster. Matching thus takes linear time, however many share a name or a phone.
type queues struct {
	first map[queue]int32 // From 1, so that 0 ends a list.
	next  []int32
	kinds []uint8 // The values of better that occur.
}

type queue struct {
	hash   uint64
	better uint8
}

func lineUp(roster []known, taken []bool, c clue) queues {
	q := queues{first: map[queue]int32{}, next: make([]int32, len(roster))}
	for at, e := range slices.Backward(roster) {
		if taken[at] || e.identity[c] == 0 {
			continue
		}
		key := queue{e.identity[c], e.better(c)}
		q.next[at], q.first[key] = q.first[key], int32(at+1)
		if !slices.Contains(q.kinds, key.better) {
			q.kinds = append(q.kinds, key.better)
		}
	}
	return q
}

// take removes the earliest entrant whom a clue matches with id.
func (q queues) take(id identity, c clue) (at int32, found bool) {
	var best queue
	for _, kind := range q.kinds {
		key := queue{id[c], kind}
		if first := q.first[key]; first != 0 && kind&id.better(c) == 0 && (!found || first-1 < at) {
			best, at, found = key, first-1, true
		}
	}
	if found {
		q.first[best] = q.next[at]
	}
	return at, found
}

package raffle

import (
	"cmp"
	"slices"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/lists"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// enrol puts people on the roster, or updates the entrants that they turn out to
// be. It hands each batch of new and changed entrants to save.
func (l *live) enrol(people []person, numbers []int32, save func(...entrant) error) (*rafflev1.Enrolment, error) {
	tally := new(rafflev1.Enrolment)
	for _, number := range numbers {
		if number == 0 {
			tally.Added++
		}
	}
	if total := l.row.Entrants + tally.GetAdded(); total > maxEntrants || l.row.LastEntrant+tally.GetAdded() >= idsPerGame {
		return nil, apierr.WrongState("the roster would have %d entrants, and the limit is 1,000,000 at a time and 100,000,000 over the game's life", total)
	}
	l.row.Entrants += tally.GetAdded()
	for from := 0; from < len(people); from += batchRows {
		to := min(from+batchRows, len(people))
		changed, err := l.merge(people[from:to], numbers[from:to])
		if err != nil {
			return nil, err
		}
		if err := save(changed...); err != nil {
			return nil, err
		}
		tally.Unchanged += int32(to - from - len(changed))
	}
	tally.Updated = int32(len(people)) - tally.GetAdded() - tally.GetUnchanged()
	return tally, nil
}

// merge returns the entrants that people add or change, and fills in the newcomers' numbers.
func (l *live) merge(people []person, numbers []int32) (changed []entrant, _ error) {
	matched := slices.DeleteFunc(slices.Clone(numbers), func(number int32) bool { return number == 0 })
	present, err := l.lookUp(lists.Map(matched, l.entrantID))
	if err != nil {
		return nil, err
	}
	for i, p := range people {
		e := present[l.entrantID(numbers[i])]
		if e.number == 0 {
			l.row.LastEntrant++
			numbers[i], p.tickets = l.row.LastEntrant, cmp.Or(p.tickets, 1)
			changed = append(changed, entrant{person: p, number: numbers[i]})
		} else if updated := e.updatedBy(p); updated != e.person {
			e.person = updated
			changed = append(changed, e)
		}
	}
	return changed, nil
}

// enrolOne is enrol for one person, whose number is 0 if they are new.
func (l *live) enrolOne(p person, number int32) (entrant, error) {
	numbers := []int32{number}
	if _, err := l.enrol([]person{p}, numbers, l.save); err != nil {
		return entrant{}, err
	}
	return l.getOne(l.entrantID(numbers[0]))
}

func (l *live) getOne(id int64) (entrant, error) {
	entrants, err := l.get(id)
	if err != nil {
		return entrant{}, err
	}
	return entrants[0], nil
}

// matchMany matches people against the whole roster.
func (l *live) matchMany(people []person) ([]int32, error) {
	roster := make([]known, 0, l.row.Entrants)
	if err := l.all(func(e entrant) { roster = append(roster, e.known()) }); err != nil {
		return nil, err
	}
	return match(people, roster), nil
}

// matchOne reads only the entrants who share a clue with p, so that joining is quick on any roster.
func (l *live) matchOne(p person) (int32, error) {
	var candidates []entrant
	// GORM leaves a struct's zero fields out of the condition.
	for _, shared := range []struct {
		has bool
		row entrantRow
	}{
		{p.playerID != 0, entrantRow{UserID: p.playerID}},
		{p.externalID != "", entrantRow{ExternalID: p.externalID}},
		{p.email != "", entrantRow{Email: p.email}},
		{p.phone != "", entrantRow{PhoneHash: l.keys.phoneHash(p.phone)}},
		{true, entrantRow{NameHash: l.keys.nameHash(p.name)}},
	} {
		if !shared.has {
			continue
		}
		found, err := l.find(l.roster().Where(shared.row))
		if err != nil {
			return 0, err
		}
		candidates = append(candidates, found...)
	}
	return match([]person{p}, lists.Map(candidates, entrant.known))[0], nil
}

func (e entrant) known() known {
	return known{e.identity(), e.number}
}

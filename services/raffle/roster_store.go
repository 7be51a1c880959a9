package raffle

import (
	"fmt"
	"slices"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/lists"
)

const (
	// idsPerGame is the range of entrant ids that each game has.
	idsPerGame = 100_000_000
	// batchRows is how many rows one statement reads or writes.
	batchRows = 1000
)

func (l *live) entrantID(number int32) int64 { return l.game.ID*idsPerGame + int64(number) }
func numberOf(entrantID int64) int32         { return int32(entrantID % idsPerGame) }

// roster starts a query on the game's entrants.
func (l *live) roster() *gorm.DB {
	return l.tx.Model(&entrantRow{}).Where("id > ? AND id < ?", l.entrantID(0), l.entrantID(idsPerGame))
}

// find returns a query's entrants, by rising number.
func (l *live) find(query *gorm.DB) ([]entrant, error) {
	var rows []entrantRow
	if err := query.Order("id").Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("read entrants: %w", err)
	}
	return l.unseal(rows)
}

// page returns the entrants who follow a number.
func (l *live) page(after int32) ([]entrant, error) {
	return l.find(l.roster().Where("id > ?", l.entrantID(after)).Limit(batchRows))
}

// all gives every entrant to visit.
func (l *live) all(visit func(entrant)) error {
	for after := int32(0); ; {
		entrants, err := l.page(after)
		if err != nil || len(entrants) == 0 {
			return err
		}
		for _, e := range entrants {
			visit(e)
			after = e.number
		}
	}
}

// lookUp returns those of the entrants who are on the roster, by id.
func (l *live) lookUp(ids []int64) (map[int64]entrant, error) {
	rows, err := database.FindIn[entrantRow](l.roster(), "id", ids)
	if err != nil {
		return nil, fmt.Errorf("read entrants: %w", err)
	}
	entrants, err := l.unseal(rows)
	found := make(map[int64]entrant, len(entrants))
	for _, e := range entrants {
		found[l.entrantID(e.number)] = e
	}
	return found, err
}

// get returns entrants in the order of their ids, and refuses one who is not on the roster.
func (l *live) get(ids ...int64) ([]entrant, error) {
	found, err := l.lookUp(ids)
	if err != nil {
		return nil, err
	}
	entrants := make([]entrant, len(ids))
	for i, id := range ids {
		if entrants[i] = found[id]; entrants[i].number == 0 {
			return nil, apierr.NotFound("entrant", id)
		}
	}
	return entrants, nil
}

// save writes new and changed entrants, and logs them for the draw and the proof.
func (l *live) save(entrants ...entrant) error {
	for batch := range slices.Chunk(entrants, batchRows) {
		if err := l.tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(lists.Map(batch, l.seal)).Error; err != nil {
			return fmt.Errorf("write entrants: %w", err)
		}
		if err := l.logPlaces(lists.Map(batch, l.keys.place)...); err != nil {
			return err
		}
	}
	return nil
}

func (l *live) remove(e entrant) error {
	if err := l.tx.Delete(&entrantRow{ID: l.entrantID(e.number)}).Error; err != nil {
		return fmt.Errorf("remove an entrant: %w", err)
	}
	l.row.Entrants--
	e.tickets = 0
	return l.logPlaces(l.keys.place(e))
}

func (l *live) seal(e entrant) entrantRow {
	row := entrantRow{
		ID: l.entrantID(e.number), UserID: e.playerID, ExternalID: e.externalID, Name: e.name, GroupName: e.group, Email: e.email,
		PhoneHash: l.keys.phoneHash(e.phone), NameHash: l.keys.nameHash(e.name), Tickets: e.tickets, Absent: e.absent,
	}
	if e.phone != "" {
		row.PhoneSealed = l.phones.Seal([]byte(e.phone))
	}
	return row
}

func (s *Service) unseal(rows []entrantRow) ([]entrant, error) {
	entrants := make([]entrant, len(rows))
	for i, row := range rows {
		entrants[i] = entrant{number: numberOf(row.ID), absent: row.Absent, person: person{
			externalID: row.ExternalID, name: row.Name, group: row.GroupName, email: row.Email, playerID: row.UserID, tickets: row.Tickets,
		}}
		if len(row.PhoneSealed) > 0 {
			phone, err := s.phones.Open(row.PhoneSealed)
			if err != nil {
				return nil, fmt.Errorf("open the phone number of entrant %d: %w", row.ID, err)
			}
			entrants[i].phone = string(phone)
		}
	}
	return entrants, nil
}

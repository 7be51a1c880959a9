package account

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
)

const (
	rowsPerStatement = 250
	raceTries        = 8
)

var errRace = conflict("other calls kept taking the same externalId, mail address or phone number; try again")

// savePlayers has decide fill in a book of the players whom the profiles touch, and stores the result.
// It reads without locks, and writes nothing if nothing changed. The unique keys catch a race, and it then starts over.
func (s *Service) savePlayers(ctx context.Context, profiles []profile, decide func(*book) error) error {
	for range raceTries {
		b, err := s.users.openBook(s.deps.DB.WithContext(ctx), profiles, s.now())
		if err != nil {
			return err
		}
		if err := decide(b); err != nil || len(b.added)+len(b.updated()) == 0 {
			return err
		}
		if err := database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error { return s.users.writeBook(tx, b) }); !errors.Is(err, errRace) {
			return err
		}
	}
	return errRace
}

func (s userStore) openBook(db *gorm.DB, profiles []profile, now time.Time) (*book, error) {
	b := newBook(now)
	for _, field := range []string{externalIDField, emailField, phoneField} {
		for values := range slices.Chunk(b.unowned(profiles, field), rowsPerStatement) {
			owners, err := s.find(s.whereOwns(db, field, values...))
			if err != nil {
				return nil, err
			}
			for _, owner := range owners {
				b.enter(owner)
			}
		}
	}
	return b, nil
}

// whereOwns matches the players who have one of the values in a unique field.
func (s userStore) whereOwns(db *gorm.DB, field string, values ...string) *gorm.DB {
	switch field {
	case externalIDField:
		return db.Where("external_id IN ?", values)
	case emailField:
		return db.Where("email IN ?", values)
	}
	var hashes [][]byte
	for _, phone := range values {
		hashes = append(hashes, s.phones.Hashes([]byte(phone))...)
	}
	return db.Where("phone_hash IN ?", hashes)
}

// writeBook gives an id to each new player who has an externalId, or who is the only one.
func (s userStore) writeBook(tx *gorm.DB, b *book) error {
	err := s.insertPlayers(tx, b.added)
	for _, u := range b.updated() {
		if before := b.before[u.ID]; err == nil {
			err = s.updateProfile(tx, &before, u)
		}
	}
	switch {
	case database.IsDuplicate(err):
		return errRace // The driver's error quotes the value.
	case err != nil:
		return fmt.Errorf("store players: %w", err)
	}
	return nil
}

func (s userStore) insertPlayers(tx *gorm.DB, added []*user) (err error) {
	if len(added) == 1 {
		added[0].ID, err = s.insert(tx, added[0])
		return err
	}
	// In one order, so that two calls with the same new players seldom deadlock.
	sorted := slices.SortedStableFunc(slices.Values(added), func(a, b *user) int { return strings.Compare(a.ExternalID, b.ExternalID) })
	for some := range slices.Chunk(sorted, rowsPerStatement) {
		if _, err := s.insert(tx, some...); err != nil {
			return err
		}
		if err := readIDs(tx, some); err != nil {
			return err
		}
	}
	return nil
}

// readIDs asks for new rows' ids, as MySQL does not promise that those of one statement are consecutive.
func readIDs(tx *gorm.DB, users []*user) error {
	byExternalID := map[string]*user{}
	for _, u := range users {
		byExternalID[u.ExternalID] = u
	}
	var rows []user
	err := tx.Select("id", "external_id").Where("external_id IN ?", slices.Collect(maps.Keys(byExternalID))).Find(&rows).Error
	for _, row := range rows {
		byExternalID[row.ExternalID].ID = row.ID
	}
	return err
}

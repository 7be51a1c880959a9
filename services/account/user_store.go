package account

import (
	"fmt"
	"slices"
	"strings"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

var phoneColumn = secret.Column{Table: "card_user", Sealed: "phone_sealed", Hash: "phone_hash", Purpose: "phone"}

// userStore reads and writes users, whose phone numbers it opens and seals on the way.
type userStore struct {
	phones secret.Box
}

func players(db *gorm.DB) *gorm.DB { return db.Model(&user{}).Where("role = ?", playerRole) }

// staff reads a range of the index of their addresses, however many players there are.
func staff(db *gorm.DB) *gorm.DB { return db.Model(&user{}).Where("staff_email > ''") }

func (s userStore) find(query *gorm.DB) (users []*user, err error) {
	if err := query.Find(&users).Error; err != nil {
		return nil, fmt.Errorf("read accounts: %w", err)
	}
	return users, s.open(users)
}

// first returns nil if the query matches nobody.
func (s userStore) first(query *gorm.DB) (*user, error) {
	users, err := s.find(query.Limit(1))
	if err != nil || len(users) == 0 {
		return nil, err
	}
	return users[0], nil
}

// lock returns a user who is known to exist, as users are never deleted.
func (s userStore) lock(tx *gorm.DB, id int64) (*user, error) {
	u, err := s.first(tx.Clauses(database.ForUpdate).Where("id = ?", id))
	if err == nil && u == nil {
		return nil, auth.ErrSignedOut // Signed with this secret, but for another database.
	}
	return u, err
}

func (s userStore) open(users []*user) error {
	for _, u := range users {
		if len(u.PhoneSealed) == 0 {
			continue
		}
		phone, err := s.phones.Open(u.PhoneSealed)
		if err != nil {
			return fmt.Errorf("read the phone number of player %d: %w", u.ID, err)
		}
		u.Phone = string(phone)
	}
	return nil
}

func (s userStore) seal(phone string) (sealed, hash any) {
	if phone == "" {
		return nil, nil
	}
	return s.phones.Seal([]byte(phone)), s.phones.Hash([]byte(phone))
}

// insert adds users, and returns the id of the row if there is just one.
// The statement is spelled out, since GORM would store "" where a unique column needs NULL.
func (s userStore) insert(tx *gorm.DB, users ...*user) (id int64, err error) {
	const head = "INSERT INTO card_user (role, state, name, level, external_id, email, phone_sealed, phone_hash, " +
		"staff_email, password_hash, create_time, generation) VALUES "
	var values []any
	for _, u := range users {
		sealed, hash := s.seal(u.Phone)
		values = append(values, u.Role, active, u.Name, u.Level, orNull(u.ExternalID), orNull(u.Email), sealed, hash,
			orNull(u.StaffEmail), u.PasswordHash, u.CreateTime)
	}
	rows := slices.Repeat([]string{"(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)"}, len(users))
	result, err := tx.Statement.ConnPool.ExecContext(tx.Statement.Context, head+strings.Join(rows, ", "), values...)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

// updateProfile writes only what differs from before, so it needs no lock to leave other changes be.
func (s userStore) updateProfile(tx *gorm.DB, before, after *user) error {
	columns := map[string]any{}
	if after.Name != before.Name {
		columns["name"] = after.Name
	}
	if after.Level != before.Level {
		columns["level"] = after.Level
	}
	if after.Email != before.Email {
		columns["email"] = orNull(after.Email)
	}
	if after.Phone != before.Phone {
		columns["phone_sealed"], columns["phone_hash"] = s.seal(after.Phone)
	}
	if len(columns) == 0 {
		return nil
	}
	return setColumns(tx.Where("state <> ?", erased), after.ID, columns)
}

func setColumns(tx *gorm.DB, userID int64, columns map[string]any) error {
	return tx.Model(&user{}).Where("id = ?", userID).Updates(columns).Error
}

package account

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"fmt"
	"math/big"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

const (
	codeLifetime = 10 * time.Minute
	maxGuesses   = 5
)

// code is the last one that was made for an address or number.
type code struct {
	ContactHash []byte `gorm:"primaryKey"`
	CodeHash    []byte
	Guesses     int
	ExpireTime  time.Time
}

func (code) TableName() string { return "account_code" }

// codeStore keeps only keyed hashes: six digits would be found from a plain one in a moment.
type codeStore struct {
	db  *gorm.DB
	box secret.Box
	now func() time.Time
}

// issue replaces a contact's code with a new one.
func (s codeStore) issue(ctx context.Context, to claim) (digits string, expiry time.Time, err error) {
	number, err := rand.Int(rand.Reader, big.NewInt(1_000_000))
	if err != nil {
		return "", expiry, err
	}
	digits, expiry = fmt.Sprintf("%06d", number), database.Time(s.now().Add(codeLifetime))
	row := code{ContactHash: s.box.Hash([]byte(to.value)), CodeHash: s.hash(to, digits), ExpireTime: expiry}
	return digits, expiry, database.Write(ctx, s.db, func(tx *gorm.DB) error {
		return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&row).Error
	})
}

// redeem spends a code on use. If use fails, the code is still good.
func (s codeStore) redeem(ctx context.Context, to claim, digits string, use func(tx *gorm.DB) error) error {
	var right bool
	err := database.Write(ctx, s.db, func(tx *gorm.DB) error {
		var row code
		sameContact := gorm.Expr("contact_hash = ?", s.box.Hash([]byte(to.value)))
		found := tx.Clauses(database.ForUpdate).Where(sameContact).Where("guesses < ? AND expire_time > ?", maxGuesses, database.Time(s.now())).Find(&row)
		if found.Error != nil {
			return fmt.Errorf("read the code: %w", found.Error)
		}
		if right = hmac.Equal(row.CodeHash, s.hash(to, norm.NFKC.String(strings.TrimSpace(digits)))); !right {
			return tx.Model(&code{}).Where(sameContact).Update("guesses", gorm.Expr("guesses + 1")).Error
		}
		if err := tx.Where(sameContact).Delete(&code{}).Error; err != nil {
			return fmt.Errorf("spend the code: %w", err)
		}
		return use(tx)
	})
	if err == nil && !right {
		return errWrongCode // Only now, so that the guess has been committed.
	}
	return err
}

func (s codeStore) hash(to claim, digits string) []byte {
	return s.box.Hash([]byte(to.value + "\n" + digits))
}

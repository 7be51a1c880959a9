package account

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
	"sync/atomic"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

const (
	stampKeyBytes = 32
	nonceBytes    = 20
	stampBytes    = 16
)

var (
	stampColumn   = secret.Column{Table: "account_setting", Sealed: "stamp_key_sealed", Purpose: "stamp key"}
	stampEncoding = base64.RawURLEncoding.Strict()
)

// stampKey marks the credentials that are looked up, so that made-up ones are refused without a query.
type stampKey []byte

// mint returns a new credential: the prefix, then random bytes and their stamp.
func (k stampKey) mint(prefix string) string {
	nonce := randomBytes(nonceBytes)
	return prefix + stampEncoding.EncodeToString(append(nonce, k.stamp(prefix, nonce)...))
}

// minted reports whether a credential came from mint. It may have been revoked since.
func (k stampKey) minted(prefix, credential string) bool {
	encoded, prefixed := strings.CutPrefix(credential, prefix)
	raw, err := stampEncoding.DecodeString(encoded)
	return prefixed && err == nil && len(raw) == nonceBytes+stampBytes && hmac.Equal(raw[nonceBytes:], k.stamp(prefix, raw[:nonceBytes]))
}

func (k stampKey) stamp(prefix string, nonce []byte) []byte {
	mac := hmac.New(sha256.New, k)
	mac.Write([]byte(prefix))
	mac.Write(nonce)
	return mac.Sum(nil)[:stampBytes]
}

// digest is what is stored of a minted credential. It has too much chance in it to need a slow or a keyed hash.
func digest(credential string) []byte {
	sum := sha256.Sum256([]byte(credential))
	return sum[:]
}

// stampSource reads the installation's stamp key once.
type stampSource struct {
	db  *gorm.DB
	box secret.Box
	key atomic.Pointer[stampKey]
}

// get makes the key, and with it the row of settings, if no instance has yet. Call it outside transactions.
func (s *stampSource) get(ctx context.Context) (stampKey, error) {
	if key := s.key.Load(); key != nil {
		return *key, nil
	}
	var stored setting
	err := database.Write(ctx, s.db, func(tx *gorm.DB) error {
		first := &setting{ID: settingID, StampKeySealed: s.box.Seal(randomBytes(stampKeyBytes))}
		if err := tx.Clauses(database.SkipDuplicates).Create(first).Error; err != nil {
			return err
		}
		return tx.Take(&stored, settingID).Error
	})
	var key stampKey
	if err == nil {
		key, err = s.box.Open(stored.StampKeySealed)
	}
	if err != nil {
		return nil, fmt.Errorf("read the stamp key: %w", err)
	}
	s.key.Store(&key)
	return key, nil
}

package auth

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"hash"
	"slices"
	"sync"
	"time"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

// An access token is the prefix and then, in base64url, its claims (role, id,
// level, expiry, generation, session) and the first half of their HMAC-SHA-256.
// It is not a JWT because every draw checks one: this takes one hash and no
// allocation, so it needs no cache, and a million players cost the same as one.
const (
	tokenPrefix = "fdt_"
	claimsSize  = 1 + 8 + 4 + 8 + 4 + 8
	tokenSize   = claimsSize + sha256.Size/2
)

var tokenEncoding = base64.RawURLEncoding.Strict()

// Tokens signs and verifies access tokens.
type Tokens struct {
	signers sync.Pool
}

type signer struct {
	// macs begins with the current secret's.
	macs  []hash.Hash
	token [tokenSize]byte
	sum   [sha256.Size]byte
}

func (s *signer) signature(mac hash.Hash) []byte {
	mac.Reset()
	mac.Write(s.token[:claimsSize])
	return mac.Sum(s.sum[:0])[:tokenSize-claimsSize]
}

func (s *signer) isSignedBy(mac hash.Hash) bool {
	return hmac.Equal(s.token[claimsSize:], s.signature(mac))
}

// NewTokens returns the Tokens that all processes with this secret share.
func NewTokens(root secret.Secret) *Tokens {
	keys := root.Keys("access token")
	return &Tokens{signers: sync.Pool{New: func() any {
		s := new(signer)
		for _, key := range keys {
			s.macs = append(s.macs, hmac.New(sha256.New, key))
		}
		return s
	}}}
}

// Sign returns an access token for the caller.
func (t *Tokens) Sign(caller Caller, expiry time.Time) string {
	s := t.signers.Get().(*signer)
	defer t.signers.Put(s)

	s.token[0] = byte(caller.Role)
	binary.BigEndian.PutUint64(s.token[1:], uint64(caller.ID))
	binary.BigEndian.PutUint32(s.token[9:], uint32(caller.Level))
	binary.BigEndian.PutUint64(s.token[13:], uint64(expiry.UnixMilli()))
	binary.BigEndian.PutUint32(s.token[21:], uint32(caller.Generation))
	binary.BigEndian.PutUint64(s.token[25:], uint64(caller.SessionID))
	copy(s.token[claimsSize:], s.signature(s.macs[0]))
	return tokenPrefix + tokenEncoding.EncodeToString(s.token[:])
}

// Verify returns the caller that an access token was signed for.
func (t *Tokens) Verify(token []byte, now time.Time) (Caller, error) {
	encoded, ok := bytes.CutPrefix(token, []byte(tokenPrefix))
	if !ok || len(encoded) != tokenEncoding.EncodedLen(tokenSize) {
		return Caller{}, ErrBadCredential
	}
	s := t.signers.Get().(*signer)
	defer t.signers.Put(s)

	n, err := tokenEncoding.Decode(s.token[:], encoded)
	if err != nil || n != tokenSize || !slices.ContainsFunc(s.macs, s.isSignedBy) {
		return Caller{}, ErrBadCredential
	}
	if now.UnixMilli() >= int64(binary.BigEndian.Uint64(s.token[13:])) {
		return Caller{}, errExpired
	}
	return Caller{
		Role:       apiv1.Role(s.token[0]),
		ID:         int64(binary.BigEndian.Uint64(s.token[1:])),
		Level:      int32(binary.BigEndian.Uint32(s.token[9:])),
		Generation: int32(binary.BigEndian.Uint32(s.token[21:])),
		SessionID:  int64(binary.BigEndian.Uint64(s.token[25:])),
	}, nil
}

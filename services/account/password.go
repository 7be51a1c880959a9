package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
)

const (
	minPasswordRunes = 8
	maxPasswordRunes = 256

	// hashForm is the PHC string format, so that each hash keeps the costs that it was made with.
	hashForm  = "$argon2id$v=19$m=%d,t=%d,p=%d$%s"
	saltBytes = 16
	hashBytes = 32
	// maxWaitingHashes is some seconds of work. Past it, callers are told to come back.
	maxWaitingHashes = 256
)

// costs are those of Argon2id.
type costs struct {
	memoryKiB, passes uint32
	lanes             uint8
}

// standardCosts take 19 MiB and some tens of milliseconds, which a hall full of people can afford at once.
var standardCosts = costs{memoryKiB: 19 << 10, passes: 2, lanes: 1}

func checkPassword(refuse refuser, field, password string) {
	if n := utf8.RuneCountInString(password); n < minPasswordRunes || n > maxPasswordRunes {
		refuse(field, "must be from %d to %d characters", minPasswordRunes, maxPasswordRunes)
	}
}

// hasher leaves half of the cores to draws, and so bounds the memory of hashing too.
type hasher struct {
	waiting, working chan struct{}
}

func newHasher() *hasher {
	return &hasher{waiting: make(chan struct{}, maxWaitingHashes), working: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))}
}

func (h *hasher) hash(ctx context.Context, password string) (string, error) {
	salt := randomBytes(saltBytes)
	key, err := h.derive(ctx, password, salt, standardCosts)
	encoded := base64.RawStdEncoding.EncodeToString(salt) + "$" + base64.RawStdEncoding.EncodeToString(key)
	return fmt.Sprintf(hashForm, standardCosts.memoryKiB, standardCosts.passes, standardCosts.lanes, encoded), err
}

// matches takes as long when there is no hash, so that its time does not tell whether an account exists.
func (h *hasher) matches(ctx context.Context, password, hash string) (bool, error) {
	salt, want, c := parseHash(hash)
	got, err := h.derive(ctx, password, salt, c)
	return err == nil && subtle.ConstantTimeCompare(got, want) == 1, err
}

// parseHash gives no key, which nothing matches, for what is not a hash.
func parseHash(hash string) (salt, key []byte, c costs) {
	var encoded string
	if _, err := fmt.Sscanf(hash, hashForm, &c.memoryKiB, &c.passes, &c.lanes, &encoded); err != nil {
		return make([]byte, saltBytes), nil, standardCosts
	}
	saltText, keyText, _ := strings.Cut(encoded, "$")
	salt, _ = base64.RawStdEncoding.DecodeString(saltText)
	key, _ = base64.RawStdEncoding.DecodeString(keyText)
	return salt, key, c
}

func (h *hasher) derive(ctx context.Context, password string, salt []byte, c costs) ([]byte, error) {
	select {
	case h.waiting <- struct{}{}:
		defer func() { <-h.waiting }()
	default:
		return nil, apierr.ErrOverloaded
	}
	select {
	case h.working <- struct{}{}:
		defer func() { <-h.working }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	// Keyboards differ in the code points that they send for the same letters.
	return argon2.IDKey([]byte(norm.NFKC.String(password)), salt, c.passes, c.memoryKiB, c.lanes, hashBytes), nil
}

func randomBytes(count int) []byte {
	random := make([]byte, count)
	rand.Read(random)
	return random
}

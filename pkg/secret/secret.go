// Package secret derives every key from the one secret that the operator sets.
package secret

import (
	"crypto/hkdf"
	"crypto/sha256"
	"fmt"
	"slices"
	"unicode/utf8"
)

// MinLength is the least number of characters in a secret or an admin key.
const MinLength = 32

// Secret is the root of all keys.
type Secret struct {
	// roots begins with the current one. Any other only reads what was made under it.
	roots [][]byte
}

// Parse checks text and makes it a Secret.
func Parse(text string) (Secret, error) {
	if err := CheckLength(text); err != nil {
		return Secret{}, err
	}
	root, err := hkdf.Extract(sha256.New, []byte(text), []byte("flashdraw"))
	return Secret{roots: [][]byte{root}}, err
}

// CheckLength refuses a text that is too short to resist guessing.
func CheckLength(text string) error {
	if n := utf8.RuneCountInString(text); n < MinLength {
		return fmt.Errorf("has %d characters and needs at least %d; `openssl rand -hex 32` makes one", n, MinLength)
	}
	return nil
}

// WithPrevious returns a Secret that also accepts what was made under previous, which may be the zero Secret.
func (s Secret) WithPrevious(previous Secret) Secret {
	return Secret{roots: slices.Concat(s.roots, previous.roots)}
}

// Key returns the 32-byte key for one purpose. Keys for different purposes are unrelated.
func (s Secret) Key(purpose string) []byte {
	return s.Keys(purpose)[0]
}

// Keys returns Key, followed by the previous secret's during a rotation.
func (s Secret) Keys(purpose string) (keys [][]byte) {
	for _, root := range s.roots {
		key, err := hkdf.Expand(sha256.New, root, purpose, sha256.Size)
		if err != nil {
			panic(err) // Only a length past 255 blocks fails.
		}
		keys = append(keys, key)
	}
	return keys
}

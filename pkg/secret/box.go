package secret

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
)

// ErrWrongSecret means that a value was sealed under another secret, or was changed since.
var ErrWrongSecret = errors.New("cannot decrypt a stored value: FLASHDRAW_SECRET is not the one that it was stored with; " +
	"give that one as FLASHDRAW_PREVIOUS_SECRET and run `flashdraw secret rotate`")

// Box encrypts values for storage, with AES-256-GCM, and hashes them for look-up, with HMAC-SHA-256.
type Box struct {
	// In both, the current secret's is first.
	ciphers  []cipher.AEAD
	hashKeys [][]byte
}

// Box returns the box for one purpose.
func (s Secret) Box(purpose string) Box {
	box := Box{hashKeys: s.Keys("hash: " + purpose)}
	for _, key := range s.Keys("box: " + purpose) {
		block, err := aes.NewCipher(key)
		if err != nil {
			panic(err) // The key's length is fixed.
		}
		aead, err := cipher.NewGCMWithRandomNonce(block)
		if err != nil {
			panic(err)
		}
		box.ciphers = append(box.ciphers, aead)
	}
	return box
}

// Seal encrypts plain, which grows by 28 bytes.
func (b Box) Seal(plain []byte) []byte {
	return b.ciphers[0].Seal(nil, nil, plain, nil)
}

// Open decrypts what Seal returned, under this secret or the previous one.
func (b Box) Open(sealed []byte) ([]byte, error) {
	plain, _, err := b.open(sealed)
	return plain, err
}

func (b Box) open(sealed []byte) (plain []byte, current bool, err error) {
	for i, aead := range b.ciphers {
		if plain, err := aead.Open(nil, nil, sealed, nil); err == nil {
			return plain, i == 0, nil
		}
	}
	return nil, false, ErrWrongSecret
}

// Hash returns 32 bytes to store beside a sealed value. It is keyed, so that
// nobody without the secret can try every phone number against it.
func (b Box) Hash(plain []byte) []byte {
	return keyedHash(b.hashKeys[0], plain)
}

// Hashes returns every Hash that plain may be stored under: two, during a rotation.
// Look a value up with `hash IN ?`.
func (b Box) Hashes(plain []byte) (hashes [][]byte) {
	for _, key := range b.hashKeys {
		hashes = append(hashes, keyedHash(key, plain))
	}
	return hashes
}

func keyedHash(key, plain []byte) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write(plain)
	return mac.Sum(nil)
}

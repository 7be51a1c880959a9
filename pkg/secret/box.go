package secret

import (
	"crypto/aes"
	"crypto/cipher"
	"errors"
)

// ErrWrongSecret means that a value was sealed under another secret, or was changed since.
var ErrWrongSecret = errors.New("cannot decrypt a stored value: FLASHDRAW_SECRET is not the one that it was stored with")

// Box encrypts values for storage, with AES-256-GCM.
type Box struct {
	aead cipher.AEAD
}

// Box returns the box for one purpose.
func (s Secret) Box(purpose string) Box {
	block, err := aes.NewCipher(s.Key("box: " + purpose))
	if err != nil {
		panic(err) // The key's length is fixed.
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	if err != nil {
		panic(err)
	}
	return Box{aead: aead}
}

// Seal encrypts plain.
func (b Box) Seal(plain []byte) []byte {
	return b.aead.Seal(nil, nil, plain, nil)
}

// Open decrypts what Seal returned.
func (b Box) Open(sealed []byte) ([]byte, error) {
	plain, err := b.aead.Open(nil, nil, sealed, nil)
	if err != nil {
		return nil, ErrWrongSecret
	}
	return plain, nil
}

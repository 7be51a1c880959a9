// Package seeded draws random integers that anyone who knows the seed can draw again.
package seeded

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"hash"
	"math"
)

// Stream is the blocks HMAC-SHA-256(seed, label ‖ counter), for a big-endian
// 64-bit counter from 0, read as big-endian 64-bit words.
type Stream struct {
	mac     hash.Hash
	message []byte
	counter uint64
	block   [sha256.Size]byte
	unread  []byte
}

// New returns the stream for one use of a seed, which the label names.
func New(seed []byte, label string) *Stream {
	return &Stream{mac: hmac.New(sha256.New, seed), message: append([]byte(label), make([]byte, 8)...)}
}

// Word returns the next word.
func (s *Stream) Word() uint64 {
	if len(s.unread) == 0 {
		binary.BigEndian.PutUint64(s.message[len(s.message)-8:], s.counter)
		s.counter++
		s.mac.Reset()
		s.mac.Write(s.message)
		s.unread = s.mac.Sum(s.block[:0])
	}
	word := binary.BigEndian.Uint64(s.unread)
	s.unread = s.unread[8:]
	return word
}

// Below returns an integer from 0 to n-1, each as likely as any other. It is the
// remainder of the next word that lies below the greatest multiple of n in 2⁶⁴.
func (s *Stream) Below(n int64) int64 {
	size := uint64(n)
	surplus := -size % size // 2⁶⁴ mod n
	for {
		if word := s.Word(); word <= math.MaxUint64-surplus {
			return int64(word % size)
		}
	}
}

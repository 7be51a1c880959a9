package seeded_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/flashdraw/flashdraw/pkg/seeded"
)

// word computes a stream's nth word straight from its definition.
func word(seed []byte, label string, n int) uint64 {
	mac := hmac.New(sha256.New, seed)
	mac.Write(binary.BigEndian.AppendUint64([]byte(label), uint64(n/4)))
	return binary.BigEndian.Uint64(mac.Sum(nil)[n%4*8:])
}

func TestWordsFollowTheDefinition(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		seed, label := rapid.SliceOf(rapid.Byte()).Draw(t, "seed"), rapid.String().Draw(t, "label")
		stream := seeded.New(seed, label)
		for n := range 13 {
			require.Equal(t, word(seed, label, n), stream.Word())
		}
	})
}

func TestBelowStaysInRange(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64Min(1).Draw(t, "n")
		got := seeded.New(rapid.SliceOf(rapid.Byte()).Draw(t, "seed"), "range").Below(n)
		require.True(t, 0 <= got && got < n, got)
	})
}

func TestBelowRejectsTheWordsThatWouldBiasIt(t *testing.T) {
	t.Parallel()
	// Two whole multiples of n fit in 2⁶⁴, and the last quarter of all words is left over.
	const n = 3 << 61
	seed := []byte("seed")
	stream, rejected := seeded.New(seed, "bias"), 0
	for i := range 1000 {
		if w := word(seed, "bias", i); w < 2*n {
			require.Equal(t, int64(w%n), stream.Below(n))
		} else {
			rejected++
		}
	}
	require.InDelta(t, 250, rejected, 60)
}

func TestEveryValueIsAsLikely(t *testing.T) {
	t.Parallel()
	stream := seeded.New([]byte("seed"), "even")
	var counts [3]int
	for range 30_000 {
		counts[stream.Below(3)]++
	}
	for _, count := range counts {
		require.InDelta(t, 10_000, count, 400)
	}
}

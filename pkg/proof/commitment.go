// Package proof holds the arithmetic that anyone may repeat: the commitment to a
// game's seed, the pick of a live round, and the verifier. The server draws with
// the same code that checks it. docs/fairness.md is the specification.
package proof

import (
	"crypto/sha256"
	"encoding/hex"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// MaxPicks is the length of a live game's chain of seeds. Each round that the
// server draws, and each replacement, uses one.
const MaxPicks = 100_000

// Commitment returns what publishing shows of a game's seed, in hex. For a live
// game it takes some milliseconds, so keep the result.
func Commitment(kind campaignv1.Game_Kind, seed []byte) string {
	if kind == campaignv1.Game_LIVE {
		return hex.EncodeToString(PickSeed(seed, 0))
	}
	return hashOf(seed)
}

// PickSeed returns the seed of a live game's nth pick, counting from 1. Each is
// the hash of the next, so revealing one gives away no later one.
func PickSeed(gameSeed []byte, n int) []byte {
	link := sha256.Sum256(gameSeed)
	for range MaxPicks - n {
		link = sha256.Sum256(link[:])
	}
	return link[:]
}

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

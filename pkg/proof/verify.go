package proof

import (
	"encoding/hex"
	"errors"
	"fmt"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// ErrNotRevealed means that a proof can be neither accepted nor rejected yet.
var ErrNotRevealed = errors.New("the seed is not revealed yet, so nothing can be checked; download the proof again once the game has ended")

// Report counts what a proof holds.
type Report struct {
	// Of a live game. Manual rounds are checked only for their winners' eligibility.
	Rounds, ManualRounds, VoidedRounds, Replacements int
	// Of a flash game.
	Units, Hits int
}

// Verify draws a game again, and returns an error that names the first thing that differs.
func Verify(p *rafflev1.Proof) (report Report, err error) {
	if !isHex(p.GetCommitment(), len(EmptyLog)) {
		return report, errors.New("the commitment is not a SHA-256 hash in lower-case hex")
	}
	logHash := EmptyLog
	for _, step := range p.GetSteps() {
		logHash = Extend(logHash, step)
	}
	switch p.GetKind() {
	case campaignv1.Game_LIVE:
		report, err = verifyLive(p)
	case campaignv1.Game_FLASH:
		report, err = verifyFlash(p)
	default:
		err = errors.New("the kind is neither LIVE nor FLASH")
	}
	if err == nil && logHash != p.GetLogHash() {
		err = fmt.Errorf("a step was changed: the steps hash to %s, not to the logHash", logHash)
	}
	return report, err
}

// open returns a revealed seed, if it is the one that hashes to promised.
func open(seedHex, promised string) ([]byte, bool) {
	seed, err := hex.DecodeString(seedHex)
	return seed, err == nil && isHex(seedHex, len(EmptyLog)) && hashOf(seed) == promised
}

func isHex(text string, digits int) bool {
	data, err := hex.DecodeString(text)
	return err == nil && len(text) == digits && hex.EncodeToString(data) == text
}

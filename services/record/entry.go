package record

import (
	"google.golang.org/protobuf/proto"

	"github.com/flashdraw/flashdraw/pkg/deadletter"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// latestMs is past any time that a DATETIME column or a player's record can hold.
const latestMs = 250_000_000_000_000

// decodeEntry refuses anything that a rebuild could not replay.
func decodeEntry(payload []byte) (*drawv1.Entry, error) {
	entry := new(drawv1.Entry)
	if err := proto.Unmarshal(payload, entry); err != nil {
		return nil, deadletter.Faultf("it is not a journal entry: %w", err)
	}
	if entry.GetGameId() < 1 || entry.GetEpoch() < 1 || entry.GetSeq() < 1 || entry.GetTimeMs() < 1 || entry.GetTimeMs() > latestMs {
		return nil, deadletter.Faultf("the entry lacks its game, epoch, seq or time")
	}
	draws := len(entry.GetPlayerIds())
	if picks := len(entry.GetPicks()); len(entry.GetRequestHashes()) != draws || len(entry.GetDrawsLeft()) != draws || picks != 0 && picks != draws {
		return nil, deadletter.Faultf("the entry's columns differ in length")
	}
	last := -1
	for _, win := range entry.GetWins() {
		if int(win.GetIndex()) <= last || int(win.GetIndex()) >= draws {
			return nil, deadletter.Faultf("the entry's wins are out of order, or name no draw")
		}
		last = int(win.GetIndex())
	}
	return entry, nil
}

// entriesOf picks a game's entries out of a partition's messages.
func entriesOf(gameID int64, payloads [][]byte) (entries []*drawv1.Entry, picked [][]byte) {
	for _, payload := range payloads {
		if entry, err := decodeEntry(payload); err == nil && entry.GetGameId() == gameID {
			entries, picked = append(entries, entry), append(picked, payload)
		}
	}
	return entries, picked
}

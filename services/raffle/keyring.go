package raffle

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"strconv"
	"strings"

	"github.com/flashdraw/flashdraw/pkg/proof"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// keyring derives what must be unguessable from a game's own random key. None of
// it changes when FLASHDRAW_SECRET does. It is not safe for concurrent use.
type keyring struct {
	mac hash.Hash
}

func newKeyring(key []byte) keyring {
	return keyring{hmac.New(sha256.New, key)}
}

func (k keyring) derive(purpose, text string) []byte {
	k.mac.Reset()
	k.mac.Write([]byte(purpose + " " + text))
	return k.mac.Sum(nil)
}

func (k keyring) token(purpose string, n int32) string {
	return hex.EncodeToString(k.derive(purpose, strconv.Itoa(int(n)))[:16])
}

// code is 0 for empty text, and otherwise positive.
func (k keyring) code(purpose, text string) int64 {
	if text == "" {
		return 0
	}
	return int64(binary.BigEndian.Uint64(k.derive(purpose, text))>>1) | 1
}

func (k keyring) groupCode(group string) int64 { return k.code("group", fold(group)) }
func (k keyring) nameHash(name string) int64   { return k.code("name", fold(name)) }
func (k keyring) phoneHash(phone string) int64 { return k.code("phone", phone) }

// receipt is a secret followed by who the entrant is, as a screen shows it.
func (k keyring) receipt(e entrant) string {
	return strings.TrimSpace(k.token("receipt", e.number) + " " + e.name + " " + idEnding(e.externalID))
}

// place is all that the proof tells of an entrant.
func (k keyring) place(e entrant) *rafflev1.Place {
	return &rafflev1.Place{Number: e.number, Mark: proof.Mark(k.receipt(e)), Group: k.groupCode(e.group), Tickets: e.tickets, Absent: e.absent}
}

package proof

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// EmptyLog is the hash of a log without steps.
const EmptyLog = "0000000000000000000000000000000000000000000000000000000000000000"

// Extend returns the hash of a log after one more step. It hashes lines of text,
// since neither JSON nor protobuf has one spelling for a value.
func Extend(logHash string, step *rafflev1.Step) string {
	text := []byte(logHash + "\n")
	switch event := step.GetEvent().(type) {
	case *rafflev1.Step_Roster:
		for _, e := range event.Roster.GetEntrants() {
			text = fmt.Appendf(text, "entrant %d %s %d %d %t\n", e.GetNumber(), e.GetMark(), e.GetGroup(), e.GetTickets(), e.GetAbsent())
		}
	case *rafflev1.Step_Pick:
		p := event.Pick
		text = fmt.Appendf(text, "pick %d %s %t %s %s %d\n", p.GetRound(), p.GetPoolHash(), p.GetManual(),
			list(p.GetReplaces()), list(p.GetWinners()), p.GetTime().AsTime().UnixMilli())
		text = fmt.Appendf(text, "%s %s\n", p.GetSeed(), p.GetAudienceNumber())
	case *rafflev1.Step_VoidRound:
		text = fmt.Appendf(text, "void %d\n", event.VoidRound)
	case *rafflev1.Step_Allotment:
		a, window := event.Allotment, calendar.Window(event.Allotment)
		text = fmt.Appendf(text, "allotment %d %d %d %t %s %d %d\n",
			a.GetList(), a.GetPrizeId(), a.GetAmount(), a.GetPerDay(), a.GetRelease(), window.FromMs, window.UntilMs)
	case *rafflev1.Step_Flash:
		for _, h := range event.Flash.GetHits() {
			text = fmt.Appendf(text, "hit %d %d %d %d\n", h.GetPrizeId(), h.GetUnit(), h.GetToken(), h.GetWinTime().AsTime().UnixMilli())
		}
	}
	return hashOf(text)
}

// list spells numbers as [1,2,3].
func list[N int32 | int64](numbers []N) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.FormatInt(int64(n), 10)
	}
	return "[" + strings.Join(words, ",") + "]"
}

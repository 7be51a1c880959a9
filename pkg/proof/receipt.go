package proof

import (
	"slices"

	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

const markDigits = 32

// Mark returns what stands for an entrant in a proof. Their receipt holds their
// name, so it cannot be passed off as another's, and a secret, so it cannot be guessed.
func Mark(receipt string) string {
	return hashOf([]byte(receipt))[:markDigits]
}

// Standing is one entrant's part in a game.
type Standing struct {
	// Place is how the log has them last.
	Place *rafflev1.Place
	// Eligible is the rounds whose pool they were in, and Won those whose prize they hold.
	Eligible, Won []int32
}

// Find returns the standing of the entrant with a receipt, in a proof that Verify has accepted.
func Find(p *rafflev1.Proof, receipt string) (standing Standing, found bool) {
	mark, ledger := Mark(receipt), new(Ledger)
	for _, step := range p.GetSteps() {
		for _, place := range step.GetRoster().GetEntrants() {
			if place.GetMark() == mark || place.GetNumber() == standing.Place.GetNumber() {
				standing.Place = place
			}
		}
		if pick := step.GetPick(); pick != nil && ledger.Pool("", pick).Has(standing.Place.GetNumber()) {
			standing.Eligible = append(standing.Eligible, pick.GetRound())
		}
		ledger.Apply(step)
	}
	slices.Sort(standing.Eligible)
	standing.Eligible = slices.Compact(standing.Eligible)
	for _, round := range standing.Eligible {
		if slices.Contains(ledger.winnersOf(round), standing.Place.GetNumber()) {
			standing.Won = append(standing.Won, round)
		}
	}
	return standing, standing.Place != nil
}

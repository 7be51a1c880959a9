package audit

// tally counts what one player was shown.
type tally struct{ wins, losses, forgivable int }

// checkPlayers holds each player to their limits. The losses that were shown and are
// missing from the draw log are the forgotten ones, and only those earn another try.
func (a *auditor) checkPlayers() {
	tallies := a.tallies()
	for player, limits := range a.Limits {
		shown, logged := tallies[player], a.LoggedLosses[player]
		missing := shown.losses - logged
		if missing < 0 || missing > shown.forgivable {
			a.find(MiscountedLog, "player %d was shown %d losses, of which %d may be forgotten, and the log has %d",
				player, shown.losses, shown.forgivable, logged)
		}
		forgotten := min(max(missing, 0), shown.forgivable)
		a.ForgottenLosses += forgotten
		if draws := shown.wins + shown.losses - forgotten; draws > limits.Draws || shown.wins > limits.Wins {
			a.find(PastLimit, "player %d has %d draws and %d wins, and may have %+v", player, draws, shown.wins, limits)
		}
	}
}

func (a *auditor) tallies() map[int64]tally {
	tallies := map[int64]tally{}
	for _, request := range a.Requests {
		sum := tallies[request.Player]
		for _, call := range request.decisions() {
			switch {
			case call.Won():
				sum.wins++
			case call.Lost():
				sum.losses++
			}
			if a.forgivable(call) {
				sum.forgivable++
			}
		}
		tallies[request.Player] = sum
	}
	return tallies
}

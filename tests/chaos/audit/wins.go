package audit

import "strings"

// checkWins pairs the wins that were shown with the rows, one to one.
func (a *auditor) checkWins() {
	rows := map[string]Row{}
	for _, row := range a.Rows {
		rows[row.ID] = row
	}
	winners := map[string]string{} // The request that was shown each unit.
	shown := map[string]bool{}
	for _, request := range a.Requests {
		for _, call := range request.decisions() {
			if !call.Won() {
				continue
			}
			unit := unitOf(call.HitID)
			if other, taken := winners[unit]; taken && other != request.ID {
				a.find(DoubledUnit, "unit %s was shown to requests %s and %s", unit, other, request.ID)
			}
			winners[unit], shown[call.HitID] = request.ID, true
			a.checkWin(request, call, rows[call.HitID])
		}
	}
	for _, row := range a.Rows {
		if !shown[row.ID] {
			a.find(UnshownWin, "%+v", row)
		}
	}
}

func (a *auditor) checkWin(request Request, call Call, row Row) {
	switch {
	case row.ID == "":
		a.find(LostWin, "hit %s of request %s has no row", call.HitID, request.ID)
	case row.Player != request.Player || row.PrizeID != call.PrizeID:
		a.find(LostWin, "player %d was shown %+v, but the row is %+v", request.Player, call.Answer, row)
	// The row's word for the token is checked against the prize's window, and its word for the time against the client's clock.
	case row.HitTime.Before(row.Due) || call.Ended.Before(row.Due) || !a.Prizes[row.PrizeID].Window.overlaps(row.Due, row.Due):
		a.find(EarlyWin, "%+v was shown at %v, and its window is %+v", row, call.Ended, a.Prizes[row.PrizeID].Window)
	}
}

// unitOf drops the epoch from a hit id, "<prize>-<unit>-<epoch>": a unit given again would have another.
func unitOf(hitID string) string { return hitID[:max(0, strings.LastIndex(hitID, "-"))] }

// checkStock wants exactly one row for each unit of each prize.
func (a *auditor) checkStock() {
	type unit struct{ prizeID, number int64 }
	seen := map[unit]bool{}
	awarded := map[int64]int64{}
	for _, row := range a.Rows {
		key := unit{row.PrizeID, row.Unit}
		switch {
		case seen[key]:
			a.find(DoubledUnit, "unit %d of prize %d has two rows", row.Unit, row.PrizeID)
		case row.Unit < 1 || row.Unit > a.Prizes[row.PrizeID].Amount:
			a.find(WrongStock, "prize %d has no unit %d", row.PrizeID, row.Unit)
		default:
			awarded[row.PrizeID]++
		}
		seen[key] = true
	}
	for id, prize := range a.Prizes {
		if awarded[id] < prize.Amount {
			a.find(WrongStock, "only %d of the %d units of prize %d were awarded", awarded[id], prize.Amount, id)
		}
	}
}

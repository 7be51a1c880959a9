//go:build chaos

package chaos

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/tests/chaos/audit"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// violationsShown keeps a failure readable. The history file has the rest.
const violationsShown = 10

// finish lets the crowd end, drains the stock, and audits everything.
func (tr *trial) finish() {
	tr.crowd.Stop()
	played := tr.crowd.All()
	tr.drawPause, tr.winPause = audit.LongestPause(played, audit.Answer.Spent), audit.LongestPause(played, audit.Answer.Won)
	tr.crowd.ResendAll(tr.ctx)
	tr.crowd.Drain(tr.ctx, tr.drainers)
	require.NoError(tr, tr.ctx.Err(), "the trial ran out of time; the latest calls: %+v", tr.latestCalls())

	balance := tr.settledBalance(tr.game.GetId())
	history, report := tr.settledAudit()
	tr.wins, tr.forgottenLosses = len(history.Rows), report.ForgottenLosses
	tr.Logf("draws paused %.1f s, wins paused %.1f s, %d wins, %d forgotten losses",
		tr.drawPause.Seconds(), tr.winPause.Seconds(), tr.wins, tr.forgottenLosses)

	for _, violation := range report.Violations[:min(len(report.Violations), violationsShown)] {
		tr.Error(violation)
	}
	assert.Zero(tr, balance.GetRemaining(), "stock is left: %v", balance)
	assert.EqualValues(tr, tr.wins, balance.GetAwarded(), "the balance disagrees with the rows: %v", balance)
	if tr.Failed() {
		tr.Logf("%d violations; the history is in %s", len(report.Violations), tr.save(history))
	}
}

// settledBalance waits until no win is on its way. The books must balance every time that they can be read.
func (tr *trial) settledBalance(gameID int64) (balance *preheatv1.Balance) {
	tr.eventually("every win is stored", func(c *assert.CollectT) {
		var err error
		balance, err = tr.admin.Balance(tr.ctx, gameID)
		require.NoError(c, err)
		assert.True(tr, balance.GetBalanced(), "the books do not balance: %v", balance)
		assert.Zero(c, balance.GetOnTheWay(), "%v", balance)
	})
	return balance
}

// settledAudit audits until the history is sound, or the sweeper has had ample time. The balance
// says when the wins are stored, but nothing says so of losses that were left in the journal.
func (tr *trial) settledAudit() (audit.History, audit.Report) {
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(5 * pollInterval) {
		history := tr.history()
		if report := audit.Audit(history); len(report.Violations) == 0 || time.Now().After(deadline) {
			return history, report
		}
	}
}

func (tr *trial) history() audit.History {
	history := audit.History{
		Prizes: map[int64]audit.Prize{}, Limits: map[int64]audit.Limits{},
		Requests: tr.crowd.All(), Rows: tr.rows(), LoggedLosses: tr.loggedLosses(), Amnesia: tr.amnesia,
	}
	for _, prize := range tr.game.GetPrizes() {
		history.Prizes[prize.GetId()] = audit.Prize{Amount: int64(prize.GetAmount()), Window: audit.Period{
			From:  cmp.Or(prize.GetStartTime(), tr.game.GetStartTime()).AsTime(),
			Until: cmp.Or(prize.GetEndTime(), tr.game.GetEndTime()).AsTime(),
		}}
	}
	for _, player := range tr.players {
		history.Limits[player.GetId()] = playerLimits
	}
	for _, player := range tr.drainers {
		history.Limits[player.GetId()] = drainerLimits
	}
	return history
}

// rows reads card_user_hit itself, as an analyst would.
func (tr *trial) rows() []audit.Row {
	result, err := tr.app.DB.QueryContext(tr.ctx,
		"SELECT id, user_id, prize_id, unit, token DIV 1000, hit_time FROM card_user_hit WHERE game_id = ?", tr.game.GetId())
	require.NoError(tr, err)
	defer result.Close()
	var rows []audit.Row
	for result.Next() {
		var (
			row   audit.Row
			dueMs int64
		)
		require.NoError(tr, result.Scan(&row.ID, &row.Player, &row.PrizeID, &row.Unit, &dueMs, &row.HitTime))
		row.Due = time.UnixMilli(dueMs)
		rows = append(rows, row)
	}
	require.NoError(tr, result.Err())
	return rows
}

func (tr *trial) loggedLosses() map[int64]int {
	losses := map[int64]int{}
	for pageToken := ""; ; {
		page, err := rig.Get[recordv1.ListDrawsResponse](tr.ctx, tr.admin, "%s?pageSize=1000&pageToken=%s", rig.DrawPath(tr.game.GetId()), pageToken)
		require.NoError(tr, err)
		for _, draw := range page.GetDraws() {
			if draw.GetHitId() == "" {
				losses[draw.GetPlayerId()]++
			}
		}
		if pageToken = page.GetNextPageToken(); pageToken == "" {
			return losses
		}
	}
}

func (tr *trial) save(history audit.History) string {
	path := filepath.Join(tr.options.Dir, "history.json")
	text, err := json.Marshal(history)
	require.NoError(tr, err)
	require.NoError(tr, os.WriteFile(path, text, 0o600))
	return path
}

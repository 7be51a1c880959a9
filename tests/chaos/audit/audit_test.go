package audit

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

const (
	mug      = 4
	mei, lei = 1, 2
)

// The places of the requests in soundHistory.
const (
	meiLoses = iota
	meiWins
	leiWins
)

func at(second int) time.Time { return time.Unix(1_800_000_000+int64(second), 0) }

func answered(second int, answer Answer) Call {
	return Call{Sent: at(second), Ended: at(second), Status: http.StatusOK, Answer: answer}
}

func won(second int, hitID string) Call {
	return answered(second, Answer{Outcome: drawv1.Outcome_WON, HitID: hitID, PrizeID: mug})
}

func lost(second int) Call {
	return answered(second, Answer{Outcome: drawv1.Outcome_LOST, DrawsLeft: 1})
}

func refused(second int, outcome drawv1.Outcome) Call {
	return answered(second, Answer{Outcome: outcome})
}

// soundHistory has two mugs won by two players, through a timeout, a 503 and some retries.
func soundHistory() History {
	unavailable := Call{Status: http.StatusServiceUnavailable, RetryAfter: time.Second}
	return History{
		Prizes: map[int64]Prize{mug: {Amount: 2, Window: Period{at(0), at(10)}}},
		Limits: map[int64]Limits{mei: {Draws: 2, Wins: 1}, lei: {Draws: 2, Wins: 1}},
		Requests: []Request{
			meiLoses: {mei, "a", []Call{lost(1), lost(2)}},
			meiWins:  {mei, "b", []Call{{Error: "timeout"}, won(3, "4-1-1"), won(4, "4-1-1")}},
			leiWins:  {lei, "c", []Call{unavailable, won(8, "4-2-2")}},
			{lei, "d", []Call{refused(9, drawv1.Outcome_WIN_LIMIT_REACHED), refused(10, drawv1.Outcome_SOLD_OUT)}},
		},
		Rows: []Row{
			{ID: "4-1-1", Player: mei, PrizeID: mug, Unit: 1, Due: at(2), HitTime: at(3)},
			{ID: "4-2-2", Player: lei, PrizeID: mug, Unit: 2, Due: at(7), HitTime: at(7)},
		},
		LoggedLosses: map[int64]int{mei: 1},
	}
}

func (h *History) retry(request int, call Call) {
	h.Requests[request].Calls = append(h.Requests[request].Calls, call)
}

func (h *History) draw(player int64, call Call) {
	h.Requests = append(h.Requests, Request{player, "new", []Call{call}})
}

func TestSoundHistoryPasses(t *testing.T) {
	require.Equal(t, Report{}, Audit(soundHistory()))
}

func TestEachBrokenPromiseIsFound(t *testing.T) {
	for name, test := range map[string]struct {
		spoil func(*History)
		want  []Fault
	}{
		"lost win":                 {func(h *History) { h.Rows = h.Rows[:1] }, []Fault{LostWin, WrongStock}},
		"row of another player":    {func(h *History) { h.Rows[0].Player = lei }, []Fault{LostWin}},
		"row that nobody saw":      {func(h *History) { h.Requests = h.Requests[:leiWins] }, []Fault{UnshownWin}},
		"one hit shown twice":      {func(h *History) { h.Limits[mei] = Limits{3, 2}; h.draw(mei, won(5, "4-1-1")) }, []Fault{DoubledUnit}},
		"unit given again":         {func(h *History) { h.draw(3, won(9, "4-1-2")) }, []Fault{DoubledUnit, LostWin}},
		"win stored twice":         {func(h *History) { h.Rows = append(h.Rows, h.Rows[0]) }, []Fault{DoubledUnit}},
		"too many wins":            {func(h *History) { h.Limits[lei] = Limits{2, 0} }, []Fault{PastLimit}},
		"too many draws":           {func(h *History) { h.draw(mei, lost(5)); h.LoggedLosses[mei]++ }, []Fault{PastLimit}},
		"loss becomes a refusal":   {func(h *History) { h.retry(meiLoses, refused(5, drawv1.Outcome_OUT_OF_DRAWS)) }, []Fault{ChangedAnswer}},
		"loss missing from log":    {func(h *History) { h.LoggedLosses[mei]-- }, []Fault{MiscountedLog}},
		"loss spent twice":         {func(h *History) { h.LoggedLosses[mei]++ }, []Fault{MiscountedLog}},
		"stored before due":        {func(h *History) { h.Rows[0].HitTime = at(1) }, []Fault{EarlyWin}},
		"shown before due":         {func(h *History) { h.Rows[0].Due, h.Rows[0].HitTime = at(5), at(5) }, []Fault{EarlyWin}},
		"due before its window":    {func(h *History) { h.Rows[0].Due = at(-1) }, []Fault{EarlyWin}},
		"stranded unit":            {func(h *History) { h.Prizes[mug] = Prize{3, h.Prizes[mug].Window} }, []Fault{WrongStock}},
		"unit beyond the stock":    {func(h *History) { h.Prizes[mug] = Prize{1, h.Prizes[mug].Window} }, []Fault{WrongStock}},
		"internal error":           {func(h *History) { h.retry(leiWins, Call{Status: http.StatusInternalServerError}) }, []Fault{BadAnswer}},
		"503 without Retry-After":  {func(h *History) { h.retry(leiWins, Call{Status: http.StatusServiceUnavailable}) }, []Fault{BadAnswer}},
		"running game not started": {func(h *History) { h.draw(lei, refused(5, drawv1.Outcome_NOT_STARTED)) }, []Fault{BadAnswer}},
		"sold out with stock left": {func(h *History) { h.draw(lei, refused(5, drawv1.Outcome_SOLD_OUT)) }, []Fault{BadAnswer}},
		"request never answered":   {func(h *History) { h.draw(lei, Call{Error: "timeout"}) }, []Fault{BadAnswer}},
		"win forgotten with Redis's data": {func(h *History) {
			h.Amnesia = Period{at(0), at(10)}
			h.retry(meiWins, refused(5, drawv1.Outcome_OUT_OF_DRAWS))
		}, []Fault{ChangedAnswer}},
		"loss forgotten from before Redis lost data": {func(h *History) {
			h.Amnesia = Period{at(5), at(10)}
			h.LoggedLosses[mei]--
		}, []Fault{MiscountedLog}},
		"extra try though nothing was forgotten": {func(h *History) {
			h.Amnesia = Period{at(0), at(10)}
			h.draw(mei, lost(5))
			h.LoggedLosses[mei]++
		}, []Fault{PastLimit}},
	} {
		t.Run(name, func(t *testing.T) {
			history := soundHistory()
			test.spoil(&history)

			var found []Fault
			for _, violation := range Audit(history).Violations {
				found = append(found, violation.Fault)
			}
			require.ElementsMatch(t, test.want, found)
		})
	}
}

func TestForgottenLossIsCountedAndEarnsOneTry(t *testing.T) {
	history := soundHistory()
	history.Amnesia = Period{at(1), at(2)}
	history.draw(mei, lost(5))
	history.retry(meiLoses, refused(6, drawv1.Outcome_OUT_OF_DRAWS))

	require.Equal(t, Report{ForgottenLosses: 1}, Audit(history))
}

func TestPauseIgnoresRetriesAndRefusals(t *testing.T) {
	history := soundHistory()
	history.draw(lei, lost(6))

	require.Equal(t, 3*time.Second, LongestPause(history.Requests, Answer.Spent))
	require.Equal(t, 5*time.Second, LongestPause(history.Requests, Answer.Won))
}

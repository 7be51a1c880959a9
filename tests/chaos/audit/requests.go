package audit

import (
	"net/http"
	"slices"
	"time"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// checkAnswers accepts from a fault nothing but silence, or a refusal that tells the client to retry.
func (a *auditor) checkAnswers() {
	var lastDue time.Time
	for _, row := range a.Rows {
		if row.Due.After(lastDue) {
			lastDue = row.Due
		}
	}
	for _, request := range a.Requests {
		if !slices.ContainsFunc(request.Calls, Call.Answered) {
			a.find(BadAnswer, "request %s never got an outcome", request.ID)
		}
		for _, call := range request.Calls {
			if !call.allowed(lastDue) {
				a.find(BadAnswer, "request %s got %+v", request.ID, call)
			}
		}
	}
}

func (c Call) allowed(lastDue time.Time) bool {
	switch c.Status {
	case 0:
		return true
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		return c.RetryAfter > 0
	}
	switch c.Outcome {
	case drawv1.Outcome_WON, drawv1.Outcome_LOST, drawv1.Outcome_OUT_OF_DRAWS, drawv1.Outcome_WIN_LIMIT_REACHED:
		return true
	case drawv1.Outcome_SOLD_OUT:
		return !c.Ended.Before(lastDue)
	default:
		return false
	}
}

// checkRetries lets an answer change only if it was a loss that Redis may have forgotten.
// The refusal that may take its place is not remembered, and so binds nobody.
func (a *auditor) checkRetries() {
	for _, request := range a.Requests {
		decisions := request.decisions()
		for i := 1; i < len(decisions); i++ {
			if before := decisions[i-1]; before.Spent() && !a.forgivable(before) {
				a.find(ChangedAnswer, "request %s got %+v, and then %+v", request.ID, before.Answer, decisions[i].Answer)
			}
		}
	}
}

package audit

import (
	"slices"
	"time"
)

// LongestPause returns the longest time in which no request first got an answer of the given kind,
// from the first call to the last such answer. Use it with Answer.Spent or Answer.Won.
func LongestPause(requests []Request, kind func(Answer) bool) time.Duration {
	var moments []time.Time
	for i, request := range requests {
		if i == 0 && len(request.Calls) > 0 {
			moments = append(moments, request.Calls[0].Sent)
		}
		if decisions := request.decisions(); len(decisions) > 0 && kind(decisions[0].Answer) {
			moments = append(moments, decisions[0].Ended)
		}
	}
	slices.SortFunc(moments, time.Time.Compare)
	var longest time.Duration
	for i := 1; i < len(moments); i++ {
		longest = max(longest, moments[i].Sub(moments[i-1]))
	}
	return longest
}

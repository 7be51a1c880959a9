//go:build chaos

package chaos

import (
	"regexp"
	"slices"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/chaos/audit"
)

const (
	// patience is how long anything may take to recover. It catches a system that is stuck, not one that is slow.
	patience     = 90 * time.Second
	pollInterval = 100 * time.Millisecond
	// lastMoment is how long before Redis loses data a loss may have been answered, and still be forgotten.
	lastMoment = 2 * time.Second
	// flowCount is how many answers of a kind show that such answers are being given.
	flowCount = 3
)

var crashLine = regexp.MustCompile(`(?m)^(panic|fatal error): .*`)

func (tr *trial) eventually(what string, check func(*assert.CollectT)) {
	tr.Helper()
	require.EventuallyWithT(tr, check, patience, pollInterval, "waited in vain until %s", what)
}

// flows waits until new requests both win and lose, and then a little longer, so that the next fault lands where the seed says.
func (tr *trial) flows() {
	tr.Helper()
	since := time.Now()
	tr.await(since, "wins", audit.Call.Won)
	tr.await(since, "losses", audit.Call.Lost)
	time.Sleep(time.Duration(tr.random.Int64N(int64(300 * time.Millisecond))))
}

// await waits for a few calls of a kind among the requests that began after since.
func (tr *trial) await(since time.Time, what string, kind func(audit.Call) bool) {
	tr.Helper()
	tr.eventually("the crowd got "+what, func(c *assert.CollectT) {
		assert.GreaterOrEqual(c, len(tr.calls(since, kind)), flowCount, "the latest calls: %+v", tr.latestCalls())
	})
}

// calls returns the first call of a kind in each request that began after since.
func (tr *trial) calls(since time.Time, kind func(audit.Call) bool) []audit.Call {
	var calls []audit.Call
	for _, request := range tr.crowd.Since(since) {
		if i := slices.IndexFunc(request.Calls, kind); i >= 0 {
			calls = append(calls, request.Calls[i])
		}
	}
	return calls
}

func (tr *trial) latestCalls() []audit.Call {
	calls := tr.calls(time.Now().Add(-15*time.Second), func(audit.Call) bool { return true })
	return calls[max(0, len(calls)-flowCount):]
}

// checkNoneCrashed looks in the logs, since retries and restarts would hide a crash from the crowd.
func (tr *trial) checkNoneCrashed() {
	for _, node := range tr.app.Nodes {
		log, _ := node.Log() // A node that never started has none.
		if crash := crashLine.FindString(log); crash != "" {
			tr.Errorf("%s crashed with %q; see %s", node.Name, crash, node.LogPath)
		}
	}
}

func failed(call audit.Call) bool { return !call.Answered() }

// undisturbed runs fault, and fails if any call of the crowd failed meanwhile.
func (tr *trial) undisturbed(fault func()) {
	tr.Helper()
	since := time.Now()
	fault()
	tr.flows()
	failures := tr.calls(since, failed)
	require.Empty(tr, failures[:min(len(failures), flowCount)], "%d draws failed", len(failures))
}

// rebuilds runs a fault in which Redis loses data, and waits until the game flows again in a new epoch.
// Losses that are answered from just before the fault until then may be forgotten.
func (tr *trial) rebuilds(fault func()) {
	tr.Helper()
	before := tr.epoch()
	if tr.amnesia.From.IsZero() {
		tr.amnesia.From = time.Now().Add(-lastMoment)
	}
	fault()
	tr.flows()
	tr.amnesia.Until = time.Now()
	require.Greater(tr, tr.epoch(), before, "the game went on without a rebuild")
}

//go:build chaos

package chaos

import (
	"slices"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/chaos/audit"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// repliesHarmed harms a store's replies twice: for less time than a draw waits, and until draws give up.
func repliesHarmed(interpose func(*trial) *proxy, harm func(*proxy)) func(*trial) {
	const briefly = 600 * time.Millisecond
	return func(tr *trial) {
		proxy := interpose(tr)
		tr.open(rig.DrawNodes(2))

		harm(proxy)
		time.Sleep(briefly)
		proxy.heal()
		tr.flows()

		harm(proxy)
		since := time.Now()
		tr.await(since, "failures", failed)
		require.Empty(tr, tr.calls(since, audit.Call.Won), "wins were shown without a reply from the store")
		proxy.heal()
		tr.flows()
	}
}

// drawFrozenAcrossRebuild freezes a node that has won units in Redis, and lets them reach Kafka only after
// a rebuild has given those units out again. When the node wakes to Kafka's acknowledgement, it must not show them.
func drawFrozenAcrossRebuild(tr *trial) {
	proxy := tr.newKafkaProxy()
	tr.lay(rig.DrawNodes(2))
	node := tr.node(rig.Draw)
	node.Set(rig.Settings{"FLASHDRAW_KAFKA": proxy.Listen})
	tr.start()
	tr.play()

	tr.rebuilds(func() {
		proxy.holdRequests()
		tr.awaitStuckWin()
		require.NoError(tr, node.Freeze())
		tr.do(tr.redis, "FLUSHALL")
		tr.await(time.Now(), "wins", audit.Call.Won)
		proxy.heal()
		require.NoError(tr, node.Thaw())
	})
	require.False(tr, slices.IsSorted(tr.epochsInKafka()), "no entry of the old epoch came after the rebuild")
}

// awaitStuckWin makes players rush until an entry with a win stays in the journal from one look to the next.
func (tr *trial) awaitStuckWin() {
	client := tr.redis.Client()
	defer client.Close()
	journal, seen := tr.key("e%d:journal", tr.epoch()), map[string]int{}
	tr.eventually("a win is stuck in the journal", func(c *assert.CollectT) {
		tr.crowd.Rush(tr.ctx, 8)
		entries, err := client.XRange(tr.ctx, journal, "-", "+").Result()
		require.NoError(c, err)
		assert.True(c, slices.ContainsFunc(entries, func(entry redis.XMessage) bool {
			seen[entry.ID]++
			return seen[entry.ID] > 1 && entry.Values["details"] != ""
		}))
	})
}

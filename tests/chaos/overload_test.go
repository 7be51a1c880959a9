//go:build chaos

package chaos

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/rig"
)

// overloaded offers at least five times what the node serves. A load generator on the same
// machine cannot outrun a node at full speed, so the node gets a distant Redis and a short queue.
func overloaded(tr *trial) {
	const (
		redisDelay = 100 * time.Millisecond
		perSecond  = 2500
		warmUp     = 2 * perSecond
		measured   = 6 * perSecond
		// A node that kept as little as 300 bytes of each draw would grow by more.
		flatBytes = 4 << 20
	)
	proxy := tr.proxyRedis()
	tr.lay(rig.DrawNodes(1))
	node := tr.node(rig.Gateway)
	node.Set(rig.Settings{"FLASHDRAW_MAX_PENDING_DRAWS": "48"})
	tr.start()
	flooded := tr.openSideGame(1, 0)
	tr.play()

	proxy.delayReplies(redisDelay)
	game := func(int) int64 { return flooded }
	early := tr.flood(warmUp, perSecond, game).counts()
	heapBefore, since := tr.liveHeap(node), time.Now()
	result := tr.flood(measured, perSecond, game)
	took, heapAfter := time.Since(since), tr.liveHeap(node)
	proxy.heal()
	tr.flows()

	served, shed := len(result[http.StatusOK]), len(result[http.StatusTooManyRequests])
	require.Equal(tr, measured, served+shed, "some draws were neither served nor shed: %v", result.counts())
	require.True(tr, served > 0 && measured >= 5*served, "%d of %d draws were served", served, measured)
	peak, err := node.PeakResidentBytes()
	require.NoError(tr, err)
	tr.Logf("offered %.0f draws/s and served %.0f/s; 429s took %v (p50) and %v (p99); live heap went from %d to %d KiB; peak memory %d MiB",
		measured/took.Seconds(), float64(served)/took.Seconds(), result.percentile(http.StatusTooManyRequests, 50),
		result.percentile(http.StatusTooManyRequests, 99), heapBefore>>10, heapAfter>>10, peak>>20)
	assert.Less(tr, result.percentile(http.StatusTooManyRequests, 50), redisDelay, "refusals waited in the queue")
	assert.Less(tr, heapAfter-heapBefore, int64(flatBytes), "memory grew")
	tr.awaitDraws(flooded, int64(early[http.StatusOK]+served))
}

// awaitDraws waits until a game has stored exactly this many spent draws.
func (tr *trial) awaitDraws(gameID, want int64) {
	tr.eventually("the draws that were served, and no others, are stored", func(c *assert.CollectT) {
		stats, err := tr.admin.Stats(tr.ctx, gameID)
		require.NoError(c, err)
		assert.Equal(c, want, stats.GetDraws())
	})
}

// liveHeap is what a node holds after a collection. Its resident size would mostly show when the collector last ran.
func (tr *trial) liveHeap(node *rig.Node) (bytes int64) {
	profile, err := rig.NewClient(node.OpsURL()).Do(tr.ctx, http.MethodGet, "/debug/pprof/heap?gc=1&debug=1", nil)
	require.NoError(tr, err)
	_, figure, _ := strings.Cut(string(profile.Body), "# HeapAlloc = ")
	_, err = fmt.Sscan(figure, &bytes)
	require.NoError(tr, err)
	return bytes
}

// floodOfUnknownGames compares what MySQL is asked during the flood with what it is asked in as long a quiet spell.
func floodOfUnknownGames(tr *trial) {
	const (
		perSecond = 2000
		count     = 2 * perSecond
		// slack allows for preheat's round falling into the flood.
		slack = count / 100
	)
	unknown := func(i int) int64 { return 1_000_000 + int64(i) }
	allNotFound := map[int]int{http.StatusNotFound: count}
	tr.lay(rig.DrawNodes(2))
	tr.start()
	tr.openSideGame(1, 0)

	// The crowd's draws do reach MySQL, so it waits until the counting is done.
	quiet := tr.mysqlQueriesDuring(func() { time.Sleep(count / perSecond * time.Second) })
	flooded := tr.mysqlQueriesDuring(func() { require.Equal(tr, allNotFound, tr.flood(count, perSecond, unknown).counts()) })
	tr.Logf("MySQL got %d queries during %d draws for unknown games, and %d in as long a quiet spell", flooded, count, quiet)
	require.LessOrEqual(tr, flooded, quiet+slack)

	tr.play()
	tr.undisturbed(func() {
		require.Equal(tr, allNotFound, tr.flood(count, perSecond, func(i int) int64 { return unknown(count + i) }).counts())
	})
}

func (tr *trial) mysqlQueriesDuring(action func()) int {
	queries := func() (count int) {
		require.NoError(tr, tr.app.DB.QueryRowContext(tr.ctx, "SHOW GLOBAL STATUS LIKE 'Questions'").Scan(new(string), &count))
		return count
	}
	before := queries()
	action()
	return queries() - before
}

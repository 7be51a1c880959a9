//go:build chaos

package chaos

import (
	"slices"
	"strconv"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/rig"
	"github.com/flashdraw/flashdraw/tests/stack"
)

// downAfter is the silence after which a master is replaced. Any less, and a busy machine causes failovers of its own.
const downAfter = 2 * time.Second

func sentinelFailover(tr *trial) {
	_, replica := tr.startSentinel()
	tr.open(rig.DrawNodes(2))

	tr.leaveBehind(tr.redis, replica)
	tr.rebuilds(func() {
		tr.redis.Kill()
		tr.awaitPromotion(replica)
	})
}

// sentinelSplitBrain has one node go on drawing from the old master, as if it were cut off from Sentinel.
// Both masters then hold the same units, and only the fence keeps them from being given twice.
func sentinelSplitBrain(tr *trial) {
	sentinel, replica := tr.startSentinel()
	tr.span = 2 * time.Second // The reserve is then due by the failover, so both masters have units to give.
	tr.lay(rig.DrawNodes(2))
	stale := tr.node(rig.Draw)
	stale.Set(rig.Settings{"FLASHDRAW_REDIS": tr.redis.URL()})
	tr.start()
	tr.play()

	tr.leaveBehind(tr.redis, replica)
	tr.do(tr.redis, "ACL", "SETUSER", "default", "-replicaof", "-slaveof") // Sentinel cannot demote it.
	tr.rebuilds(func() {
		epoch := tr.epoch()
		tr.do(sentinel.Redis, "SENTINEL", "FAILOVER", stack.MasterName)
		tr.awaitPromotion(replica)
		tokens := tr.do(tr.redis, "LLEN", tr.key("e%d:tokens:0", epoch)).Val()
		tr.eventually("the game is rebuilt", func(c *assert.CollectT) {
			tr.crowd.Rush(tr.ctx, 8)
			assert.Positive(c, replica.Do(tr.ctx, "EXISTS", tr.key("e%d:players", epoch+1)).Val())
		})
		tr.flows()
		tr.flows()
		require.Less(tr, tr.do(tr.redis, "LLEN", tr.key("e%d:tokens:0", epoch)).Val(), tokens, "the old master gave out no unit after the failover")

		stale.Set(rig.Settings{"FLASHDRAW_REDIS": sentinel.URL()})
		require.NoError(tr, stale.Restart(tr.ctx))
	})
}

func clusterFailover(tr *trial) {
	cluster, err := stack.StartCluster(tr.ctx, tr.options.In("cluster"), downAfter)
	require.NoError(tr, err)
	tr.Cleanup(cluster.Kill)
	tr.stores.Redis = cluster.URL()
	replicas := map[string]*stack.Redis{} // By their master's port.
	tr.eventually("the replicas are in step", func(c *assert.CollectT) {
		for _, node := range cluster.Nodes {
			if tr.replication(c, node, "master_link_status") == "up" {
				replicas[tr.replication(c, node, "master_port")] = node
			}
		}
		assert.Len(c, replicas, len(cluster.Nodes)/2)
	})
	tr.open(rig.DrawNodes(2))

	// Every node but the game's master answers with a redirection.
	owner := slices.IndexFunc(cluster.Nodes, func(node *stack.Redis) bool { return node.Do(tr.ctx, "EXISTS", tr.key("head")).Err() == nil })
	require.GreaterOrEqual(tr, owner, 0)
	master := cluster.Nodes[owner]
	replica := replicas[strconv.Itoa(master.Port)]

	tr.leaveBehind(master, replica)
	tr.rebuilds(func() {
		master.Kill()
		tr.awaitPromotion(replica)
	})
}

// startSentinel gives the trial's Redis a replica and a Sentinel, and has flashdraw go through that.
func (tr *trial) startSentinel() (*stack.Sentinel, *stack.Redis) {
	replica := tr.keep(stack.StartReplica(tr.ctx, tr.options.In("replica"), tr.ownRedis().Port))
	tr.eventually("the replica is in step", func(c *assert.CollectT) {
		assert.Equal(c, "up", tr.replication(c, replica, "master_link_status"))
	})
	sentinel, err := stack.StartSentinel(tr.ctx, tr.options.In("sentinel"), tr.redis, downAfter)
	require.NoError(tr, err)
	tr.Cleanup(sentinel.Kill)
	tr.stores.Redis = sentinel.URL()
	return sentinel, replica
}

// leaveBehind cuts a replica off, by giving it a wrong password, and lets players win what it will never hear of.
func (tr *trial) leaveBehind(master, replica *stack.Redis) {
	client := master.Client()
	defer client.Close()
	tr.eventually("the replica has the mark", func(c *assert.CollectT) {
		conn := client.Conn() // WAIT covers only the writes of its own connection.
		defer conn.Close()
		require.NoError(c, conn.Set(tr.ctx, tr.markKey(), "replicated", 0).Err())
		assert.EqualValues(c, 1, conn.Wait(tr.ctx, 1, time.Second).Val())
	})
	tr.do(replica, "CONFIG", "SET", "masterauth", "wrong")
	tr.do(replica, "CLIENT", "KILL", "TYPE", "master")
	tr.mark(master, "not replicated")
	tr.flows()
}

// awaitPromotion waits until the replica is a master, and checks that it really was behind.
func (tr *trial) awaitPromotion(replica *stack.Redis) {
	tr.eventually("the replica is promoted", func(c *assert.CollectT) {
		require.Equal(c, "master", tr.replication(c, replica, "role"))
		require.NoError(c, replica.Do(tr.ctx, "GET", tr.markKey()).Err()) // A cluster takes a moment to serve again.
	})
	tr.requireMark(replica, "replicated")
}

func (tr *trial) replication(c *assert.CollectT, server *stack.Redis, field string) string {
	value, err := server.Info(tr.ctx, "Replication", field)
	require.NoError(c, err)
	return value
}

//go:build chaos

package chaos

import (
	"os"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/chaos/audit"
	"github.com/flashdraw/flashdraw/tests/rig"
)

const outage = 30 * time.Second

// mysqlDown shows that a running game never waits for MySQL.
func mysqlDown(tr *trial) {
	mysql := borrow(tr, &tr.lab.spareMySQL)
	tr.stores.MySQL, tr.span = mysql.DSN(), outage
	tr.open(rig.DrawNodes(2))

	tr.undisturbed(func() {
		mysql.Kill()
		for since := time.Now(); time.Since(since) < outage; {
			tr.flows()
		}
		require.Error(tr, tr.app.DB.PingContext(tr.ctx), "MySQL is not down")
		require.NoError(tr, mysql.Start(tr.ctx))
	})
}

// kafkaDown shows that losses go on, and that wins wait for Kafka and are not lost.
func kafkaDown(tr *trial) {
	kafka := borrow(tr, &tr.lab.spareKafka)
	tr.stores.Kafka, tr.span = kafka.Addr, outage
	tr.open(rig.DrawNodes(2))

	kafka.Kill()
	since := time.Now()
	for time.Since(since) < outage {
		tr.await(time.Now(), "losses", audit.Call.Lost)
	}
	require.Empty(tr, tr.calls(since, audit.Call.Won), "wins were shown that Kafka cannot have acknowledged")
	waiting := len(tr.calls(since, failed))
	until := time.Now()
	require.NoError(tr, kafka.Start(tr.ctx))
	tr.flows()

	// The audit pairs every row with a win that was shown, so each of these winners got theirs on a retry.
	tr.crowd.Stop()
	tr.settledBalance(tr.game.GetId())
	decidedMeanwhile := 0
	for _, row := range tr.rows() {
		if row.HitTime.After(since) && row.HitTime.Before(until) {
			decidedMeanwhile++
		}
	}
	require.Positive(tr, decidedMeanwhile, "nobody won during the outage")
	tr.Logf("%d requests failed during the outage, and %d wins were decided in it", waiting, decidedMeanwhile)
}

// kafkaAndRedisKilled brings Redis back first, with or without its data, so that the rebuild has to wait for Kafka.
func kafkaAndRedisKilled(tr *trial) {
	kafka := borrow(tr, &tr.lab.spareKafka)
	tr.stores.Kafka = kafka.Addr
	tr.open(rig.DrawNodes(2))

	tr.rebuilds(func() {
		tr.crowd.Rush(tr.ctx, 30)
		kafka.Kill()
		tr.redis.Kill()
		tr.await(time.Now(), "failures", failed)
		if tr.random.IntN(2) == 0 {
			tr.Log("Redis comes back empty")
			require.NoError(tr, os.RemoveAll(tr.redisData()))
		}
		require.NoError(tr, tr.redis.Start(tr.ctx))
		require.NoError(tr, kafka.Start(tr.ctx))
	})
}

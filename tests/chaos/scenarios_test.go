//go:build chaos

package chaos

import (
	"math/rand/v2"
	"slices"

	"github.com/flashdraw/flashdraw/tests/rig"
)

// scenario is one fault. inject opens a game, does the harm, checks that the harm
// was done, and mends it. The trial then drains the stock and audits the history.
type scenario struct {
	kind, name string
	inject     func(*trial)
	// measures is set when the scenario takes a figure, and so needs the machine to itself.
	measures bool
}

// scenarios lists the slowest first, so that the quick ones fill in around them.
func scenarios() []scenario {
	all := []scenario{
		{kind: "outage", name: "kafka-down-30s", inject: kafkaDown},
		{kind: "outage", name: "mysql-down-30s", inject: mysqlDown},
		{kind: "wallet", name: "wheel-and-wallet", inject: wheelAndWallet},
		{kind: "network", name: "record-frozen-holding-a-lock", inject: recordFrozenHoldingALock},
		{kind: "security", name: "tls-and-passwords", inject: securedEverywhere},
		{kind: "network", name: "kafka-replies-cut", inject: repliesHarmed((*trial).proxyKafka, (*proxy).dropReplies)},
		{kind: "abuse", name: "slow-clients-and-huge-bodies", inject: slowClientsAndHugeBodies},
		{kind: "bad message", name: "garbage-on-the-topic", inject: garbageOnTheTopic},
		{kind: "bad message", name: "row-refused-by-mysql", inject: rowRefused},
		{kind: "failover", name: "sentinel-failover", inject: sentinelFailover},
		{kind: "failover", name: "sentinel-old-master-reachable", inject: sentinelSplitBrain},
		{kind: "failover", name: "cluster-failover", inject: clusterFailover},
		{kind: "network", name: "kafka-replies-delayed", inject: repliesHarmed((*trial).proxyKafka, (*proxy).holdReplies)},
		{kind: "scale-out", name: "nodes-join-and-leave", inject: nodesJoinAndLeave},
		{kind: "scale-out", name: "split-instances-join-and-leave", inject: splitInstancesJoinAndLeave},
		{kind: "network", name: "redis-replies-cut", inject: repliesHarmed((*trial).proxyRedis, (*proxy).dropReplies)},
		{kind: "network", name: "redis-replies-delayed", inject: repliesHarmed((*trial).proxyRedis, (*proxy).holdReplies)},
		{kind: "outage", name: "kafka-and-redis-killed", inject: kafkaAndRedisKilled},
		{kind: "crash", name: "kill-preheat-mid-load", inject: preheatKilledMidLoad},
		{kind: "crash", name: "kill-preheat-mid-rebuild", inject: preheatKilledMidRebuild},
		{kind: "network", name: "draw-frozen-across-rebuild", inject: drawFrozenAcrossRebuild},
	}
	for _, service := range rig.Services {
		all = append(all, scenario{kind: "crash", name: "kill-" + service, inject: serviceKilled(service)})
	}
	return append(all, []scenario{
		{kind: "redis", name: "redis-each-key-deleted", inject: eachKeyDeleted},
		{kind: "redis", name: "redis-restarted-with-its-file", inject: redisRestartedWithItsFile},
		{kind: "redis", name: "redis-restarted-with-older-copy", inject: redisRestartedWithOlderCopy},
		{kind: "redis", name: "redis-restarted-empty", inject: redisRestartedEmpty},
		{kind: "redis", name: "redis-flushed", inject: redisFlushed},
		{kind: "redis", name: "redis-out-of-memory", inject: redisOutOfMemory},
		{kind: "overload", name: "five-times-the-load", inject: overloaded, measures: true},
		{kind: "abuse", name: "flood-of-unknown-games", inject: floodOfUnknownGames, measures: true},
		{kind: "redis", name: "million-draws-rebuilt", inject: millionDrawsRebuilt, measures: true},
	}...)
}

// shortSelection picks one scenario of each kind. It leaves out those that measure, since CI shares its machine.
func shortSelection(all []scenario, seed uint64) []scenario {
	random := rand.New(rand.NewPCG(seed, 0))
	picked := map[string]string{}
	for _, i := range random.Perm(len(all)) {
		if !all[i].measures {
			picked[all[i].kind] = all[i].name
		}
	}
	return slices.DeleteFunc(all, func(s scenario) bool { return picked[s.kind] != s.name })
}

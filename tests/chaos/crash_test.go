//go:build chaos

package chaos

import (
	"slices"
	"sync"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// alone runs one service in a process of its own, and the rest in another.
func alone(service string) rig.Topology {
	return rig.Topology{{service}, slices.DeleteFunc(slices.Clone(rig.Services), func(other string) bool { return other == service })}
}

// serviceKilled kills a service's only instance in the middle of a rush. Draws go on without any but gateway and draw.
func serviceKilled(service string) func(*trial) {
	return func(tr *trial) {
		tr.open(alone(service))
		node := tr.node(service)
		kill := func() {
			tr.crowd.Rush(tr.ctx, 30)
			time.Sleep(time.Duration(tr.random.Int64N(int64(20 * time.Millisecond))))
			node.Kill()
		}
		if slices.Contains(rig.BackOffice, service) {
			tr.undisturbed(kill)
		} else {
			kill()
			tr.await(time.Now(), "failures", failed)
		}
		require.Error(tr, node.Ready(tr.ctx), "the service survived")
		require.NoError(tr, node.Start(tr.ctx))
		tr.flows()
	}
}

func preheatKilledMidLoad(tr *trial) {
	proxy := tr.layProxiedPreheat()
	tr.start()
	tr.draftAudited()

	var publishing sync.WaitGroup
	defer publishing.Wait()
	tr.killPreheatLoading(proxy, 1, func() {
		publishing.Go(func() {
			_, err := tr.admin.GameAction(tr.ctx, tr.game.GetId(), "publish")
			assert.NoError(tr, err, "publishing must not depend on preheat")
		})
	})
	tr.letCrowdIn()
	require.NoError(tr, tr.node(rig.Preheat).Start(tr.ctx))
	tr.flows()
}

func preheatKilledMidRebuild(tr *trial) {
	proxy := tr.layProxiedPreheat()
	tr.start()
	tr.play()

	tr.rebuilds(func() {
		tr.killPreheatLoading(proxy, tr.epoch()+1, func() { tr.do(tr.redis, "FLUSHALL") })
		require.NoError(tr, tr.node(rig.Preheat).Start(tr.ctx))
	})
}

func (tr *trial) layProxiedPreheat() *proxy {
	proxy, url := tr.newRedisProxy()
	tr.lay(alone(rig.Preheat))
	tr.node(rig.Preheat).Set(rig.Settings{"FLASHDRAW_REDIS": url})
	return proxy
}

// killPreheatLoading slows preheat down, triggers a load, and kills preheat once it has
// written tokens of that epoch and before it has made the epoch current.
func (tr *trial) killPreheatLoading(proxy *proxy, epoch int64, trigger func()) {
	proxy.delayReplies(4 * pollInterval)
	trigger()
	tr.eventually("preheat writes tokens", func(c *assert.CollectT) {
		length, err := tr.redis.Do(tr.ctx, "LLEN", tr.key("e%d:tokens:0", epoch)).Int()
		require.NoError(c, err)
		assert.Positive(c, length)
	})
	tr.node(rig.Preheat).Kill()
	proxy.heal()

	_, err := rig.Get[drawv1.PlayerState](tr.ctx, tr.admin.As(tr.players[0].GetAccessToken()), "/v1/games/%d/me", tr.game.GetId())
	require.Error(tr, err, "the load had finished before preheat was killed, or half of it is visible")
}

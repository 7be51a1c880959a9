//go:build chaos

package chaos

import (
	"syscall"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/rig"
)

// rediscovery is how long nginx shuns a node that it found down: its fail_timeout.
const rediscovery = 2 * time.Second

func nodesJoinAndLeave(tr *trial) { tr.rotate(rig.DrawNodes(2), rig.Draw) }

func splitInstancesJoinAndLeave(tr *trial) { tr.rotate(rig.Split(2, 2), rig.Gateway, rig.Draw) }

// rotate takes each service from its first instance to its second and back, with no failed draw. Each instance
// is alone for a while, which shows that it serves. Callers know both addresses throughout, as they would from DNS.
func (tr *trial) rotate(topology rig.Topology, services ...string) {
	tr.lay(topology)
	tr.start()
	var first, second []*rig.Node
	for _, service := range services {
		nodes := tr.app.NodesOf(service)
		first, second = append(first, nodes[0]), append(second, nodes[1])
		nodes[1].Kill()
	}
	tr.play()

	tr.undisturbed(func() {
		tr.replace(first, second)
		tr.replace(second, first)
	})
}

// replace starts some nodes, and then stops others as a service manager does.
func (tr *trial) replace(leaving, joining []*rig.Node) {
	for _, node := range joining {
		require.NoError(tr, node.Start(tr.ctx))
	}
	time.Sleep(rediscovery)
	for _, node := range leaving {
		require.NoError(tr, node.Signal(syscall.SIGTERM))
	}
	for _, node := range leaving {
		tr.eventually(node.Name+" reports unready", func(c *assert.CollectT) {
			assert.ErrorContains(c, node.Ready(tr.ctx), "503")
		})
	}
	for _, node := range leaving {
		require.NoError(tr, node.Wait(tr.ctx))
	}
	tr.flows()
}

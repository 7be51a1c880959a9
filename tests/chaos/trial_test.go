//go:build chaos

package chaos

import (
	"context"
	"hash/fnv"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/tests/chaos/audit"
	"github.com/flashdraw/flashdraw/tests/chaos/crowd"
	"github.com/flashdraw/flashdraw/tests/rig"
	"github.com/flashdraw/flashdraw/tests/stack"
)

// trialTimeout bounds all the load that a trial makes.
const trialTimeout = 5 * time.Minute

// trial is one run of one scenario, on a deployment of its own.
type trial struct {
	*testing.T
	ctx     context.Context
	lab     *lab
	options stack.Options
	random  *rand.Rand

	// A scenario may set these before it opens the game. The lab's shared servers fill in the stores left empty.
	stores stack.Stores
	// span is the time over which prizes fall due at random moments.
	span time.Duration

	redis *stack.Redis
	app   *rig.Deployment
	// admin goes through nginx, as the players do.
	admin             rig.Client
	game              *campaignv1.Game
	players, drainers []*rig.Player
	crowd             *crowd.Crowd
	amnesia           audit.Period
	figures
}

func newTrial(t *testing.T, lab *lab, dir string, seed uint64) *trial {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), trialTimeout)
	t.Cleanup(cancel)
	// Each scenario has a stream of its own, so it repeats whichever others run beside it.
	stream := fnv.New64a()
	stream.Write([]byte(filepath.Base(dir)))
	return &trial{
		T: t, ctx: ctx, lab: lab, options: stack.Options{Dir: dir},
		random: rand.New(rand.NewPCG(seed, stream.Sum64())), span: 6 * time.Second,
	}
}

// open deploys flashdraw, opens a game, and returns once players are winning and losing in it.
func (tr *trial) open(topology rig.Topology) {
	tr.lay(topology)
	tr.start()
	tr.play()
}

// lay makes the deployment and its nodes, which can still be changed until they start.
func (tr *trial) lay(topology rig.Topology) {
	if tr.stores.Redis == "" {
		tr.stores.Redis = tr.ownRedis().URL()
	}
	if tr.stores.Kafka == "" {
		kafka, err := tr.lab.kafka()
		require.NoError(tr, err)
		tr.stores.Kafka = kafka.Addr
	}
	if tr.stores.MySQL == "" {
		mysql, err := tr.lab.mysql()
		require.NoError(tr, err)
		tr.stores.MySQL = mysql.DSN()
	}
	var err error
	tr.app, err = rig.NewDeployment(tr.ctx, tr.stores, tr.options.Dir, nil)
	require.NoError(tr, err)
	tr.Cleanup(func() {
		tr.checkNoneCrashed()
		if err := tr.app.Close(context.Background()); err != nil {
			tr.Log("The deployment was not cleaned up:", err)
		}
	})
	tr.app.Lay(topology)
}

// start starts the nodes and nginx, and signs the players in.
func (tr *trial) start() {
	require.NoError(tr, tr.app.Start(tr.ctx))
	var gateways []string
	for _, node := range tr.app.NodesOf(rig.Gateway) {
		gateways = append(gateways, node.HTTPAddr)
	}
	nginx, err := stack.StartNginx(tr.ctx, tr.options.In("nginx"), gateways...)
	require.NoError(tr, err)
	tr.Cleanup(nginx.Kill)
	tr.admin = rig.NewClient(nginx.URL()).As(tr.app.AdminKey)
	tr.signIn()
}

// ownRedis returns the trial's single Redis, which starts at the first call.
func (tr *trial) ownRedis() *stack.Redis {
	if tr.redis == nil {
		tr.redis = tr.keep(stack.StartRedis(tr.ctx, tr.options.In("redis")))
	}
	return tr.redis
}

// keep takes a Redis that has just been started, and ends it with the trial.
func (tr *trial) keep(redis *stack.Redis, err error) *stack.Redis {
	require.NoError(tr, err)
	tr.Cleanup(redis.Kill)
	return redis
}

// node picks one of the nodes that run a service.
func (tr *trial) node(service string) *rig.Node {
	nodes := tr.app.NodesOf(service)
	return nodes[tr.random.IntN(len(nodes))]
}

//go:build stack

package e2e

import (
	"context"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/rig"
	"github.com/flashdraw/flashdraw/tests/stack"
)

// shrink leaves the largest stocks at their full size.
const shrink = 1

func startApp(ctx context.Context, dir string, settings rig.Settings) (*App, error) {
	return deploy(ctx, dir, rig.OneProcess(), settings)
}

// OwnDeployment starts an app of several processes for one test.
func OwnDeployment(t *testing.T, topology rig.Topology) *App {
	t.Helper()
	own := must(deploy(t.Context(), t.TempDir(), topology, nil))(t)
	own.closeAfter(t)
	return own
}

func deploy(ctx context.Context, dir string, topology rig.Topology, settings rig.Settings) (*App, error) {
	stores, err := stack.StoresFromEnv()
	if err != nil {
		return nil, err
	}
	deployment, err := rig.Deploy(ctx, stores, dir, topology, settings)
	if err != nil {
		return nil, err
	}
	deployed := newApp(deployment.NodesOf(rig.Gateway)[0], deployment.DB)
	deployed.Deployment = deployment
	return deployed, nil
}

// Redis connects to the app's Redis, for what no call of the API may show.
func (a *App) Redis(t *testing.T) *redis.Client {
	t.Helper()
	client := must(a.Deployment.Stores.OpenRedis())(t)
	t.Cleanup(func() { require.NoError(t, client.Close()) })
	return client
}

//go:build !stack

package e2e

import (
	"context"

	"github.com/flashdraw/flashdraw/tests/rig"
)

// shrink divides the largest stocks, which keeps the run on the embedded stores short.
const shrink = 10

func startApp(ctx context.Context, dir string, settings rig.Settings) (*App, error) {
	return startDev(ctx, dir, settings, "--no-demo")
}

package main

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/flashdraw/flashdraw/tests/rig"
)

// profile saves a CPU profile of a node that is as long as one timed load.
func (b *bench) profile(ctx context.Context, node *rig.Node, name string) error {
	path := fmt.Sprintf("/debug/pprof/profile?seconds=%.0f", math.Ceil(b.duration.Seconds()))
	response, err := rig.NewClient(node.OpsURL()).Do(ctx, http.MethodGet, path, nil)
	if err == nil {
		err = response.Err()
	}
	if err != nil {
		return fmt.Errorf("profile %s: %w", name, err)
	}
	if err := os.MkdirAll(b.profileDir, 0o750); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(b.profileDir, strings.ReplaceAll(name, " ", "-")+".pprof"), response.Body, 0o600)
}

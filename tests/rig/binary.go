// Package rig runs the flashdraw binary as its users do, and calls its HTTP API.
// It returns errors rather than take a *testing.T, so that plain programs can use it too.
package rig

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"github.com/flashdraw/flashdraw/tests/stack"
)

// Binary returns the path in FLASHDRAW_BIN, or else builds the checkout once and returns the result.
var Binary = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("FLASHDRAW_BIN"); path != "" {
		return filepath.Abs(path)
	}
	root, err := stack.Root()
	if err != nil {
		return "", err
	}
	// The path is fixed so that go build can skip the link when nothing has changed.
	path := filepath.Join(root, "bin", "rig", "flashdraw")
	build := exec.Command("go", "build", "-o", path, "./cmd/flashdraw")
	build.Dir = root
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build flashdraw: %w\n%s", err, output)
	}
	return path, nil
})

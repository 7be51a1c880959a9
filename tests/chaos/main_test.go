//go:build chaos

// Package chaos injects faults into flashdraw on real servers behind real nginx, while players draw,
// and then audits what they saw against what was stored.
//
//	CHAOS_SEED      the first run's seed: random by default, and 1 with -short
//	CHAOS_RUNS      how many runs to make, with successive seeds (1)
//	CHAOS_PARALLEL  how many scenarios share the machine (6)
//	-short          one scenario of each kind of fault, picked by the seed, and none that measures
//	-run            picks scenarios by name, as in -run 'TestChaos/.*/redis-flushed'
package chaos

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestChaos(t *testing.T) {
	_, err := rig.Binary()
	require.NoError(t, err)
	lab := newLab(t)
	results := &results{}
	defer results.print(os.Stdout)

	firstSeed := rand.IntN(1_000_000)
	if testing.Short() {
		firstSeed = 1
	}
	firstSeed = setting(t, "CHAOS_SEED", firstSeed)
	for run := range setting(t, "CHAOS_RUNS", 1) {
		seed := uint64(firstSeed + run)
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) { runScenarios(t, lab, seed, results) })
	}
}

// runScenarios runs side by side, in their listed order, the scenarios that can share the machine, and then the others.
func runScenarios(t *testing.T, lab *lab, seed uint64, results *results) {
	t.Helper()
	selected := scenarios()
	if testing.Short() {
		selected = shortSelection(selected, seed)
	}
	run := func(s scenario) {
		t.Run(s.name, func(t *testing.T) {
			tr := newTrial(t, lab, filepath.Join(lab.dir, fmt.Sprint(seed), s.name), seed)
			t.Cleanup(func() { results.add(s, tr) }) // After the trial's own cleanups, which can still fail it.
			s.inject(tr)
			tr.finish()
		})
	}
	var group errgroup.Group
	group.SetLimit(setting(t, "CHAOS_PARALLEL", 6))
	for _, s := range selected {
		if !s.measures {
			group.Go(func() error { run(s); return nil })
		}
	}
	require.NoError(t, group.Wait())
	for _, s := range selected {
		if s.measures {
			run(s)
		}
	}
}

// setting reads a positive number from the environment.
func setting(t *testing.T, name string, fallback int) int {
	t.Helper()
	text := os.Getenv(name)
	if text == "" {
		return fallback
	}
	value, err := strconv.Atoi(text)
	require.True(t, err == nil && value > 0, "%s must be a positive whole number, not %q", name, text)
	return value
}

//go:build chaos

package chaos

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"
	"time"
)

// figures are what a trial reports besides passing or failing.
type figures struct {
	wins, forgottenLosses int
	// drawPause is the longest time in which no draw was spent, and winPause that in which none won.
	drawPause, winPause time.Duration
}

// result sums up one scenario over all runs.
type result struct {
	kind, name   string
	runs, passed int
	figures
}

type results struct {
	mu     sync.Mutex
	byName map[string]result
}

func (r *results) add(s scenario, tr *trial) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byName == nil {
		r.byName = map[string]result{}
	}
	sum := r.byName[s.name]
	sum.kind, sum.name = s.kind, s.name
	sum.runs++
	if !tr.Failed() {
		sum.passed++
	}
	sum.wins += tr.wins
	sum.forgottenLosses += tr.forgottenLosses
	sum.drawPause, sum.winPause = max(sum.drawPause, tr.drawPause), max(sum.winPause, tr.winPause)
	r.byName[s.name] = sum
}

func (r *results) print(out io.Writer) {
	lines := []string{"\nkind\tscenario\tpassed\twins audited\tdraws paused\twins paused\tforgotten losses"}
	for _, sum := range slices.SortedFunc(maps.Values(r.byName), func(a, b result) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.name, b.name))
	}) {
		lines = append(lines, fmt.Sprintf("%s\t%s\t%d of %d\t%d\t%.1f s\t%.1f s\t%d",
			sum.kind, sum.name, sum.passed, sum.runs, sum.wins, sum.drawPause.Seconds(), sum.winPause.Seconds(), sum.forgottenLosses))
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, strings.Join(lines, "\n")+"\n\nPauses are the longest of any run. Counts are totals.")
	_ = table.Flush()
}

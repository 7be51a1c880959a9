// Package score prints measured figures beside their targets.
package score

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// Target is a bound on a figure.
type Target struct {
	bound   float64
	unit    string
	ceiling bool
}

// AtLeast is met by bound or more.
func AtLeast(bound float64, unit string) Target { return Target{bound: bound, unit: unit} }

// AtMost is met by bound or less.
func AtMost(bound float64, unit string) Target {
	return Target{bound: bound, unit: unit, ceiling: true}
}

// metBy is false for a figure that is not a finite number, as comes of measuring nothing.
func (t Target) metBy(figure float64) bool {
	if t.ceiling {
		return figure <= t.bound
	}
	return figure >= t.bound && !math.IsInf(figure, 1)
}

func (t Target) String() string {
	words := "at least"
	if t.ceiling {
		words = "at most"
	}
	return fmt.Sprintf("%s %g %s", words, t.bound, t.unit)
}

// Card collects one suite's figures. The zero value is ready to use.
type Card struct {
	rows   [][]string
	misses []error
}

// Require adds a figure whose miss fails the run.
func (c *Card) Require(measure string, figure float64, target Target) {
	c.add(measure, figure, target, "MISSED")
	if !target.metBy(figure) {
		c.misses = append(c.misses, fmt.Errorf("%s: %s %s, and must be %s", measure, Figure(figure), target.unit, target))
	}
}

// Aim adds a figure whose miss is only shown.
func (c *Card) Aim(measure string, figure float64, target Target) {
	c.add(measure, figure, target, "short of the goal")
}

func (c *Card) add(measure string, figure float64, target Target, verdict string) {
	if target.metBy(figure) {
		verdict = "met"
	}
	c.rows = append(c.rows, []string{measure, Figure(figure) + " " + target.unit, target.String(), verdict})
}

// Print writes the card, and returns its misses.
func (c *Card) Print(w io.Writer) error {
	if len(c.rows) == 0 {
		return nil
	}
	return errors.Join(Table(w, []string{"measure", "figure", "target", ""}, c.rows), errors.Join(c.misses...))
}

// Table writes rows in columns, after an empty line.
func Table(w io.Writer, header []string, rows [][]string) error {
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table)
	for _, row := range append([][]string{header}, rows...) {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	return table.Flush()
}

// Figure writes a number with about three digits that matter.
func Figure(figure float64) string {
	if figure >= 100 {
		return strconv.FormatFloat(figure, 'f', 0, 64)
	}
	return strconv.FormatFloat(figure, 'g', 3, 64)
}

// Percentile returns the least of the values that percent of them do not exceed. There must be at least one.
func Percentile[T cmp.Ordered](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[(len(values)*percent+99)/100-1]
}

// Median returns the middle of what figure gives for the items. There must be at least one.
func Median[T any](items []T, figure func(T) float64) float64 {
	figures := make([]float64, len(items))
	for i, item := range items {
		figures[i] = figure(item)
	}
	slices.Sort(figures)
	return (figures[(len(items)-1)/2] + figures[len(items)/2]) / 2
}

package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/flashdraw/flashdraw/tests/bench/score"
)

const mebibyte = 1 << 20

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// printRace prints each lane's medians, and then where its CPU time and memory went.
func printRace(lanes []lane, results map[string]series) error {
	var speeds, costs [][]string
	for _, lane := range lanes {
		samples := results[lane.name]
		median := func(figure func(sample) float64) string { return score.Figure(score.Median(samples, figure)) }
		speeds = append(speeds, []string{
			lane.name,
			score.Figure(samples.perSecond()),
			median(func(s sample) float64 { return milliseconds(s.P50) }),
			median(func(s sample) float64 { return milliseconds(s.P99) }),
			score.Figure(samples.redisMicros()),
		})
		for i, usage := range samples[0].usage {
			costs = append(costs, []string{
				lane.name, usage.Name,
				median(func(s sample) float64 {
					return 100 * s.usage[i].CPU.Seconds() / s.Elapsed.Seconds() / float64(runtime.NumCPU())
				}),
				median(func(s sample) float64 { return s.microsEach(s.usage[i].CPU) }),
				score.Figure(samples.peakMiB(usage.Name)),
			})
		}
	}
	share := fmt.Sprintf("%% of %d cores", runtime.NumCPU())
	return errors.Join(
		score.Table(os.Stdout, []string{"load", "a second", "p50 ms", "p99 ms", "Redis µs each"}, speeds),
		score.Table(os.Stdout, []string{"load", "process", share, "µs each", "peak MiB"}, costs),
	)
}

// peakMiB is the most memory that a process held in any round.
func (s series) peakMiB(process string) float64 {
	var peak int64
	for _, sample := range s {
		for _, usage := range sample.usage {
			if usage.Name == process {
				peak = max(peak, usage.PeakBytes)
			}
		}
	}
	return float64(peak) / mebibyte
}

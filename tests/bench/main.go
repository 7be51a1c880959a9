// Command bench measures flashdraw on the servers of `make stack-up`, and fails if it misses a target.
// Run it with `make bench`; `make bench ARGS=-help` lists its suites and flags.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/flashdraw/flashdraw/tests/bench/baseline"
	"github.com/flashdraw/flashdraw/tests/bench/score"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintf(os.Stderr, "\nFAIL\n%v\n", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 4 && args[0] == baselineCommand {
		return baseline.Serve(args[1], args[2], args[3])
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	options, err := parseOptions(args)
	if err != nil {
		return err
	}
	var failures []error
	for _, suite := range options.suites {
		if err := runSuite(ctx, suite, options); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", suite.name, err))
		}
		if ctx.Err() != nil {
			break
		}
	}
	return errors.Join(failures...)
}

// runSuite gives the suite a deployment of its own, so that none inherits another's data or heap.
func runSuite(ctx context.Context, suite suite, options options) error {
	fmt.Printf("\n== %s: %s\n", suite.name, suite.about)
	b, err := newBench(options)
	if err != nil {
		return err
	}
	var card score.Card
	err = errors.Join(suite.run(ctx, b, &card), b.close(context.WithoutCancel(ctx)))
	if err != nil {
		err = fmt.Errorf("%w\nthe logs are in %s", err, b.dir)
	} else {
		err = os.RemoveAll(b.dir)
	}
	return errors.Join(err, card.Print(os.Stdout))
}

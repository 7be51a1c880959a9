package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/flashdraw/flashdraw/tests/bench/score"
)

// A suite measures one thing, and writes its figures on the card. An error means that it could not measure.
type suite struct {
	name, about string
	run         func(context.Context, *bench, *score.Card) error
}

var suites = []suite{
	{"headline", "draws a second, beside three baselines", headline},
}

func suitesNamed(name string) []suite {
	return slices.DeleteFunc(slices.Clone(suites), func(s suite) bool { return name != "all" && name != s.name })
}

func describeSuites() (text string) {
	for _, s := range suites {
		text += fmt.Sprintf("\n  %-12s %s", s.name, s.about)
	}
	return text
}

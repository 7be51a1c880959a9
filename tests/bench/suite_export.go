package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/flashdraw/flashdraw/pkg/sheet"
	"github.com/flashdraw/flashdraw/tests/bench/meter"
	"github.com/flashdraw/flashdraw/tests/bench/score"
)

// exports downloads a game's hits in each format, from processes that have done nothing else.
func exports(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deploy(ctx)
	if err != nil {
		return err
	}
	hits := b.scaled(1_000_000)
	gameID, err := b.play(ctx, system, atOnce(hits), hits)
	if err != nil {
		return err
	}
	system.deployment.Kill()
	if err := system.deployment.Start(ctx); err != nil {
		return err
	}
	for _, format := range []string{"csv", "xlsx"} {
		var file []byte
		began := time.Now()
		usage, err := meter.During(system.processes(), func() error {
			response, err := system.admin.Do(ctx, http.MethodGet, fmt.Sprintf("/v1/games/%d/hits:export?format=%s", gameID, format), nil)
			if err != nil {
				return err
			}
			file = response.Body
			return response.Err()
		})
		if err != nil {
			return fmt.Errorf("export as %s: %w", format, err)
		}
		fmt.Printf("%s: %d MiB in %s\n", format, len(file)>>20, time.Since(began).Round(100*time.Millisecond))
		for _, process := range usage {
			card.Require(fmt.Sprintf("%s, peak memory of %s", format, process.Name), float64(process.PeakBytes)/(1<<20), score.AtMost(200, "MiB"))
		}
		if err := requireRows(file, hits); err != nil {
			return fmt.Errorf("the %s file: %w", format, err)
		}
	}
	return nil
}

func requireRows(file []byte, want int) error {
	reader, err := sheet.Open(bytes.NewReader(file), sheet.Layout{MaxRows: want, Columns: []sheet.Column{{Name: "winTime"}}})
	if err != nil {
		return err
	}
	rows := 0
	for range reader.Rows() {
		rows++
	}
	if rows != want {
		return errors.Join(fmt.Errorf("it has %d rows, not %d", rows, want), reader.Err())
	}
	return reader.Err()
}

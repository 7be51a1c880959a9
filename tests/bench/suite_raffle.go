package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/tests/bench/score"
	"github.com/flashdraw/flashdraw/tests/rig"
)

const (
	roundWinners = 100
	timedRounds  = 10
)

func raffles(ctx context.Context, b *bench, card *score.Card) error {
	// One process, so that its memory counts all that an import passes through.
	deployment, err := rig.Deploy(ctx, b.stores, b.dir, rig.Topology{rig.Services}, nil)
	if err != nil {
		return err
	}
	b.onClose(deployment.Close)
	admin := deployment.Admin()

	game, small, err := timeImport(ctx, admin, b.scaled(100_000))
	if err != nil {
		return err
	}
	card.Require("importing 100,000 entrants", small.Seconds(), score.AtMost(5, "s"))
	slowest, err := timeRounds(ctx, admin, game)
	if err != nil {
		return err
	}
	card.Require("the slowest of 10 rounds of 100 from them, the first included", slowest.Seconds()*1000, score.AtMost(300, "ms"))

	_, large, err := timeImport(ctx, admin, b.scaled(1_000_000))
	if err != nil {
		return err
	}
	card.Require(fmt.Sprintf("importing 1,000,000 (%.1f s), against 100,000", large.Seconds()), large.Seconds()/small.Seconds(), score.AtMost(12, "times"))
	peak, err := deployment.Nodes[0].PeakResidentBytes()
	card.Require("the most memory of the process", float64(peak)/(1<<20), score.AtMost(1024, "MiB"))
	return err
}

// timeImport fills the roster of a new game from a CSV that has every column.
func timeImport(ctx context.Context, admin rig.Client, entrants int) (*campaignv1.Game, time.Duration, error) {
	product, err := admin.CreateProduct(ctx, "Mug")
	if err != nil {
		return nil, 0, err
	}
	game, err := admin.OpenGame(ctx, &campaignv1.Game{
		Kind: campaignv1.Game_LIVE, Title: "Party", Prizes: []*campaignv1.Prize{{ProductId: product.GetId(), Amount: new(int32(roundWinners * timedRounds))}},
	})
	if err != nil {
		return nil, 0, err
	}
	file := []byte("id,name,group,email,phone,tickets\n")
	for i := range entrants {
		file = fmt.Appendf(file, "%07d,Guest %[1]d,Team %d,guest%[1]d@example.com,138%08[1]d,%[3]d\n", i, i%50, 1+i%3)
	}
	began := time.Now()
	response, err := admin.Do(ctx, http.MethodPost, fmt.Sprintf("/v1/games/%d/entrants:import", game.GetId()), file)
	took := time.Since(began)
	if err != nil {
		return nil, 0, err
	}
	if err := response.Err(); err != nil {
		return nil, 0, err
	}
	roster, err := rig.Get[rafflev1.ListEntrantsResponse](ctx, admin, "/v1/games/%d/entrants", game.GetId())
	if err == nil && int(roster.GetTotal()) != entrants {
		err = fmt.Errorf("the roster has %d entrants, not %d", roster.GetTotal(), entrants)
	}
	return game, took, err
}

func timeRounds(ctx context.Context, admin rig.Client, game *campaignv1.Game) (slowest time.Duration, _ error) {
	for i := range timedRounds {
		request := &rafflev1.DrawRoundRequest{PrizeId: game.GetPrizes()[0].GetId(), Count: roundWinners, RequestId: fmt.Sprint(i)}
		began := time.Now()
		round, err := rig.Call[rafflev1.Round](ctx, admin, http.MethodPost, fmt.Sprintf("/v1/games/%d/rounds", game.GetId()), request)
		if err != nil {
			return 0, err
		}
		if slowest = max(slowest, time.Since(began)); len(round.GetWinners()) != roundWinners {
			return 0, fmt.Errorf("a round had %d winners", len(round.GetWinners()))
		}
	}
	return slowest, nil
}

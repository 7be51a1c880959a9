package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/tests/bench/score"
	"github.com/flashdraw/flashdraw/tests/bench/wrk"
)

const (
	buyers             = 20_000
	exchangesPerSecond = 2000
)

// shop is a system whose buyers have all the points that they need.
type shop struct {
	*system
	buyers []string
}

func oneOffer(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deploy(ctx)
	if err != nil {
		return err
	}
	shop := shop{system, system.players[:b.scaled(buyers)]}
	if err := shop.fund(ctx, b); err != nil {
		return err
	}
	system.warmed = true // No exchange goes through Kafka, so its JVM needs no warming.
	results, err := b.race(ctx, lane{"offer", system, shop.sellOut})
	if err != nil {
		return err
	}
	card.Require("exchanges on one offer", results["offer"].perSecond(), score.AtLeast(exchangesPerSecond, "a second"))
	return nil
}

func (s shop) fund(ctx context.Context, b *bench) error {
	game, err := s.openWheel(ctx, s.productID, &campaignv1.Wheel{CheckIn: &campaignv1.CheckIn{Points: 1_000_000}})
	if err != nil {
		return err
	}
	sent, err := s.send(ctx, b, fmt.Sprintf("/v1/games/%d:checkIn", game.GetId()), `{}`, len(s.buyers))
	if err == nil && sent.OK != len(s.buyers) {
		err = fmt.Errorf("only %d of %d buyers checked in", sent.OK, len(s.buyers))
	}
	return err
}

// sellOut asks for a tenth more than the stock, which would last for the duration at the target's
// rate. The refusals at the end count in the time, and not among the exchanges.
func (s shop) sellOut(ctx context.Context, b *bench, duration time.Duration) (sample, error) {
	stock := int(duration * exchangesPerSecond / time.Second)
	game, err := s.openWheel(ctx, s.productID, &campaignv1.Wheel{Offers: []*campaignv1.Offer{{Points: 1, Chances: 1, Stock: new(int32(stock))}}})
	if err != nil {
		return sample{}, err
	}
	path := fmt.Sprintf("/v1/games/%d/offers/%d:exchange", game.GetId(), game.GetWheel().GetOffers()[0].GetId())
	sent, err := s.send(ctx, b, path, `{"requestId":"$ID"}`, stock+stock/10)
	if err != nil {
		return sent, err
	}
	var paid, granted int
	err = s.deployment.DB.QueryRowContext(ctx,
		"SELECT (SELECT -SUM(points_delta) FROM wallet_entry WHERE game_id = ?), (SELECT SUM(granted) FROM wallet_chances WHERE game_id = ?)",
		game.GetId(), game.GetId()).Scan(&paid, &granted)
	if err == nil && (sent.OK != stock || paid != stock || granted != stock) {
		err = fmt.Errorf("of a stock of %d, clients saw %d exchanges, %d were paid for and %d granted", stock, sent.OK, paid, granted)
	}
	return sent, err
}

func (s shop) send(ctx context.Context, b *bench, path, body string, calls int) (sample, error) {
	return b.saturate(ctx, s.system, wrk.Load{
		Method: http.MethodPost, Paths: []string{path}, Body: body, Credentials: s.buyers, Connections: headlineConnections, Calls: calls,
	})
}

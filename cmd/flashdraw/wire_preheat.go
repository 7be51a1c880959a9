package main

import (
	"time"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
	"github.com/flashdraw/flashdraw/services/preheat"
)

var keepEnded = setting[time.Duration]{
	name: "keep-ended", usage: "how long an ended game stays in Redis to answer retries", standard: "10m", parse: asDurationFrom(0),
}

func preheatService() service {
	return service{
		name: "preheat", needs: needsSQL | needsRedis | needsKafka, calls: []string{"campaign", "record", "wallet"},
		settings: []anySetting{keepEnded},
		routes:   []route{preheatv1.RegisterBalanceServiceHandler},
		build: func(p *process) (registrant, error) {
			return preheat.New(preheat.Deps{
				DB: p.stores.db, Store: p.stores.games, Events: p.stores.events,
				Plans: campaignv1.NewPlanServiceClient(p.conn("campaign")), History: recordv1.NewHistoryServiceClient(p.conn("record")),
				Books:     walletv1.NewBooksServiceClient(p.conn("wallet")),
				KeepEnded: keepEnded.in(p.given), Metrics: p.metrics, Log: p.logOf("preheat"), Now: time.Now,
			}), nil
		},
	}
}

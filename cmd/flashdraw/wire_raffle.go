package main

import (
	"time"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/services/raffle"
)

func raffleService() service {
	return service{
		name: "raffle", needs: needsSQL | needsKafka, calls: []string{"campaign", "preheat"},
		sealed: raffle.SealedColumns(),
		routes: []route{
			rafflev1.RegisterEntrantServiceHandler, rafflev1.RegisterGuestServiceHandler, rafflev1.RegisterRoundServiceHandler,
			rafflev1.RegisterStageServiceHandler, rafflev1.RegisterProofServiceHandler,
		},
		build: func(p *process) (registrant, error) {
			return raffle.New(raffle.Deps{
				DB: p.stores.db, Events: p.stores.events, Secret: rootSecret.in(p.given), PublicURL: p.publicURL,
				Plans: campaignv1.NewPlanServiceClient(p.conn("campaign")), Preheat: preheatv1.NewPreheatServiceClient(p.conn("preheat")),
				Log: p.logOf("raffle"), Now: time.Now,
			}), nil
		},
	}
}

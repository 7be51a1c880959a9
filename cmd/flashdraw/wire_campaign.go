package main

import (
	"time"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
	"github.com/flashdraw/flashdraw/services/campaign"
)

func campaignService() service {
	return service{
		name: "campaign", needs: needsSQL, calls: []string{"preheat", "raffle"},
		sealed: []secret.Column{{Table: "card_game", Sealed: "sealed_seed", Purpose: campaign.SeedPurpose}},
		// The gateway adds GameService's routes itself.
		routes: []route{
			campaignv1.RegisterProductServiceHandler, campaignv1.RegisterImageServiceHandler,
			campaignv1.RegisterBlacklistServiceHandler, campaignv1.RegisterVersionServiceHandler,
		},
		build: func(p *process) (registrant, error) {
			return campaign.New(campaign.Deps{
				DB: p.stores.db, Secret: rootSecret.in(p.given), Preheat: preheatv1.NewPreheatServiceClient(p.conn("preheat")),
				Rosters: rafflev1.NewRosterServiceClient(p.conn("raffle")), Log: p.logOf("campaign"), Now: time.Now,
			}), nil
		},
	}
}

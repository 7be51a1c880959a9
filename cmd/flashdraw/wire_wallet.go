package main

import (
	"time"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
	"github.com/flashdraw/flashdraw/services/wallet"
)

func walletService() service {
	return service{
		name: "wallet", needs: needsSQL, calls: []string{"campaign", "draw", "preheat"},
		routes: []route{walletv1.RegisterWalletServiceHandler, walletv1.RegisterWheelServiceHandler},
		build: func(p *process) (registrant, error) {
			return wallet.New(wallet.Deps{
				DB: p.stores.db, Draw: drawv1.NewBatchServiceClient(p.conn("draw")), Plans: campaignv1.NewPlanServiceClient(p.conn("campaign")),
				Preheat: preheatv1.NewPreheatServiceClient(p.conn("preheat")), Log: p.logOf("wallet"), Now: time.Now,
			}), nil
		},
	}
}

package main

import (
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	"github.com/flashdraw/flashdraw/services/draw"
)

func drawService() service {
	return service{
		name: "draw", needs: needsRedis | needsKafka, calls: []string{"preheat"},
		build: func(p *process) (registrant, error) {
			return draw.New(draw.Deps{
				Store: p.stores.games, Events: p.stores.events, Preheat: preheatv1.NewPreheatServiceClient(p.conn("preheat")),
				Metrics: p.metrics, Log: p.logOf("draw"),
			}), nil
		},
	}
}

package main

import (
	"time"

	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/services/record"
)

func recordService() service {
	return service{
		name: "record", needs: needsSQL | needsKafka,
		routes: []route{recordv1.RegisterHitServiceHandler, recordv1.RegisterStatsServiceHandler, recordv1.RegisterDeadLetterServiceHandler},
		build: func(p *process) (registrant, error) {
			return record.New(record.Deps{DB: p.stores.db, Events: p.stores.events, Metrics: p.metrics, Log: p.logOf("record"), Now: time.Now}), nil
		},
	}
}

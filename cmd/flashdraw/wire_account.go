package main

import (
	"time"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	"github.com/flashdraw/flashdraw/services/account"
)

var accessTokenTTL = setting[time.Duration]{
	name: "access-token-ttl", usage: "how long an access token lasts", standard: "1h", parse: asDurationFrom(time.Second),
}

func accountService() service {
	return service{
		name: "account", needs: needsSQL, settings: []anySetting{accessTokenTTL},
		routes: []route{accountv1.RegisterPlayerServiceHandler},
		build: func(p *process) (registrant, error) {
			return account.New(account.Deps{
				DB: p.stores.db, Secret: rootSecret.in(p.given), AccessTokenTTL: accessTokenTTL.in(p.given), Now: time.Now,
			}), nil
		},
	}
}

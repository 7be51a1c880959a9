package main

import (
	"context"
	"fmt"
	"time"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/services/account"
)

var accessTokenTTL = setting[time.Duration]{
	name: "access-token-ttl", usage: "how long an access token lasts", standard: "1h", parse: asDurationFrom(time.Second),
}

func accountService() service {
	return service{
		name: "account", needs: needsSQL, calls: []string{"delivery", "notify", "raffle", "record"},
		settings: []anySetting{accessTokenTTL}, sealed: account.SealedColumns,
		routes: []route{
			accountv1.RegisterPlayerServiceHandler, accountv1.RegisterSessionServiceHandler, accountv1.RegisterStaffServiceHandler,
			accountv1.RegisterApiKeyServiceHandler, accountv1.RegisterAuditServiceHandler,
		},
		build: func(p *process) (registrant, error) {
			return account.New(account.Deps{
				DB: p.stores.db, Secret: rootSecret.in(p.given), Notify: notifyv1.NewSendServiceClient(p.conn("notify")), Forgetters: forgetters(p),
				AccessTokenTTL: accessTokenTTL.in(p.given), PublicURL: p.publicURL, RegistrationOpen: p.registrationOpen,
				// Printed, not logged, since logs are often shipped to where more people can read them.
				OfferSetUp: func(token string, validFor time.Duration) {
					fmt.Printf("\nThere is no admin yet. Within %.0f minutes, open this link to become one:\n  %s/admin/setup#token=%s\n\n",
						validFor.Minutes(), p.publicURL, token)
				},
				Log: p.logOf("account"), Now: time.Now,
			}), nil
		},
	}
}

// forgetters reach every service that copies a player's personal data.
func forgetters(p *process) []func(context.Context, int64) error {
	return []func(context.Context, int64) error{
		func(ctx context.Context, id int64) error {
			_, err := recordv1.NewHitServiceClient(p.conn("record")).ForgetPlayer(ctx, &recordv1.ForgetPlayerRequest{PlayerId: id})
			return err
		},
		func(ctx context.Context, id int64) error {
			_, err := deliveryv1.NewClaimServiceClient(p.conn("delivery")).ForgetPlayer(ctx, &deliveryv1.ForgetPlayerRequest{PlayerId: id})
			return err
		},
		func(ctx context.Context, id int64) error {
			_, err := notifyv1.NewSendServiceClient(p.conn("notify")).ForgetPlayer(ctx, &notifyv1.ForgetPlayerRequest{PlayerId: id})
			return err
		},
		func(ctx context.Context, id int64) error {
			_, err := rafflev1.NewRosterServiceClient(p.conn("raffle")).ForgetPlayer(ctx, &rafflev1.ForgetPlayerRequest{PlayerId: id})
			return err
		},
	}
}

package main

import (
	"context"
	"net/http"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/tests/bench/score"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// keyedSignIns signs players in as a company's backend would. The admin key, which other suites use, needs no look-up.
func keyedSignIns(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deploy(ctx)
	if err != nil {
		return err
	}
	key, err := rig.Call[accountv1.ApiKey](ctx, system.admin, http.MethodPost, "/v1/apiKeys",
		&accountv1.CreateApiKeyRequest{Name: "bench", Role: apiv1.Role_BACKEND})
	if err != nil {
		return err
	}
	system.admin, system.warmed = system.admin.As(key.GetKey()), true // Sign-ins do not reach Kafka.
	singles := lane{"single sign-ins with an API key", system, system.signInSingly}
	results, err := b.race(ctx, singles)
	if err != nil {
		return err
	}
	card.Require("new players, one to a call, with an API key", results[singles.name].perSecond(), score.AtLeast(3000, "a second"))
	return nil
}

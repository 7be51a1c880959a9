package main

import (
	"context"
	"fmt"
	"time"

	"google.golang.org/grpc/metadata"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

const demoKeyName = "Demo links"

// demo is a game of each kind, and the credentials that open them without typing.
type demo struct {
	flashID, wheelID, liveID int64
	playerToken, operatorKey string
}

// ensureDemo makes the demo through the API, as any script could.
func ensureDemo(ctx context.Context, p *process) (d *demo, err error) {
	ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+adminKey.in(p.given))
	d = new(demo)
	// The README expects the flash game to be game 1.
	for _, each := range []struct {
		id   *int64
		plan demoGame
	}{{&d.flashID, demoFlash(time.Now())}, {&d.wheelID, demoWheel(time.Now())}, {&d.liveID, demoLive()}} {
		if *each.id, err = each.plan.ensure(ctx, p); err != nil {
			return nil, fmt.Errorf("%s: %w", each.plan.game.GetTitle(), err)
		}
	}
	signedIn, err := accountv1.NewPlayerServiceClient(p.conn("account")).SignInPlayers(ctx, &accountv1.SignInPlayersRequest{
		Players: []*accountv1.SignInPlayersRequest_Player{{ExternalId: "demo", Name: new("Demo player")}},
	})
	if err != nil {
		return nil, fmt.Errorf("sign the player in: %w", err)
	}
	d.playerToken = signedIn.GetPlayers()[0].GetAccessToken()
	d.operatorKey, err = renewDemoKey(ctx, accountv1.NewApiKeyServiceClient(p.conn("account")))
	return d, err
}

// ensure returns the game's id. It creates the game unless one with its title is still open.
func (d demoGame) ensure(ctx context.Context, p *process) (int64, error) {
	games := campaignv1.NewGameServiceClient(p.conn("campaign"))
	found, err := games.ListGames(ctx, &campaignv1.ListGamesRequest{Query: d.game.GetTitle()})
	if err != nil {
		return 0, err
	}
	for _, game := range found.GetGames() {
		if state := game.GetState(); game.GetTitle() == d.game.GetTitle() && state != campaignv1.Game_ENDED && state != campaignv1.Game_DRAFT {
			return game.GetId(), nil
		}
	}

	products := campaignv1.NewProductServiceClient(p.conn("campaign"))
	for _, each := range d.prizes {
		product, err := products.CreateProduct(ctx, &campaignv1.CreateProductRequest{Product: each.product})
		if err != nil {
			return 0, err
		}
		each.prize.ProductId = product.GetId()
		d.game.Prizes = append(d.game.Prizes, each.prize)
	}
	draft, err := games.CreateGame(ctx, &campaignv1.CreateGameRequest{Game: d.game})
	if err == nil && d.roster != nil {
		err = importRoster(ctx, rafflev1.NewEntrantServiceClient(p.conn("raffle")), draft.GetId(), d.roster)
	}
	if err == nil {
		_, err = games.PublishGame(ctx, &campaignv1.PublishGameRequest{Id: draft.GetId()})
	}
	return draft.GetId(), err
}

func importRoster(ctx context.Context, entrants rafflev1.EntrantServiceClient, gameID int64, file []byte) error {
	stream, err := entrants.ImportEntrants(ctx)
	if err != nil {
		return err
	}
	_ = stream.Send(&rafflev1.ImportEntrantsRequest{GameId: gameID, Chunk: file}) // If it fails, the answer says why.
	_, err = stream.CloseAndRecv()
	return err
}

// renewDemoKey returns a key for the printed links, and revokes those that earlier starts printed.
// It is an operator's, so it cannot make staff or other keys that would outlive it.
func renewDemoKey(ctx context.Context, keys accountv1.ApiKeyServiceClient) (string, error) {
	newest, err := keys.ListApiKeys(ctx, &accountv1.ListApiKeysRequest{PageSize: 1000})
	if err != nil {
		return "", fmt.Errorf("list the API keys: %w", err)
	}
	for _, key := range newest.GetApiKeys() {
		if key.GetName() != demoKeyName || key.GetRevokeTime() != nil {
			continue
		}
		if _, err := keys.RevokeApiKey(ctx, &accountv1.RevokeApiKeyRequest{Id: key.GetId()}); err != nil {
			return "", fmt.Errorf("revoke the last start's key: %w", err)
		}
	}
	key, err := keys.CreateApiKey(ctx, &accountv1.CreateApiKeyRequest{Name: demoKeyName, Role: apiv1.Role_OPERATOR})
	return key.GetKey(), err
}

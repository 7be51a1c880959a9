package main

import (
	"context"
	"time"

	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

const demoTitle = "Demo rush"

// ensureDemo returns the demo game. It creates one, through the API, unless one is still open.
func ensureDemo(ctx context.Context, p *process) (gameID int64, err error) {
	ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+adminKey.in(p.given))
	games := campaignv1.NewGameServiceClient(p.conn("campaign"))
	found, err := games.ListGames(ctx, &campaignv1.ListGamesRequest{Query: demoTitle})
	if err != nil {
		return 0, err
	}
	for _, game := range found.GetGames() {
		if state := game.GetState(); game.GetTitle() == demoTitle && state != campaignv1.Game_ENDED && state != campaignv1.Game_DRAFT {
			return game.GetId(), nil
		}
	}

	game := &campaignv1.Game{
		Kind: campaignv1.Game_FLASH, Title: demoTitle, TimeZone: "UTC",
		Description: "The first 50 players of each day win a mug. Headphones fall due at random moments.",
		StartTime:   timestamppb.Now(), EndTime: timestamppb.New(time.Now().AddDate(0, 0, 30)),
		Rules: []*campaignv1.Rule{{MaxDrawsPerDay: new(int32(10)), MaxWinsPerDay: new(int32(1))}},
		Prizes: []*campaignv1.Prize{
			{Tier: 1, Amount: new(int32(30)), Release: campaignv1.Prize_SPREAD},
			{Tier: 2, AmountPerDay: new(int32(50)), Release: campaignv1.Prize_AT_ONCE},
		},
	}
	products := campaignv1.NewProductServiceClient(p.conn("campaign"))
	for i, product := range []*campaignv1.Product{{Name: "Headphones", Price: "299.00"}, {Name: "Mug", Price: "19.90"}} {
		if product, err = products.CreateProduct(ctx, &campaignv1.CreateProductRequest{Product: product}); err != nil {
			return 0, err
		}
		game.Prizes[i].ProductId = product.GetId()
	}
	if game, err = games.CreateGame(ctx, &campaignv1.CreateGameRequest{Game: game}); err == nil {
		game, err = games.PublishGame(ctx, &campaignv1.PublishGameRequest{Id: game.GetId()})
	}
	return game.GetId(), err
}

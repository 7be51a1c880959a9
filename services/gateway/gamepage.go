package gateway

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// LoadedFirst returns a client that reads a public game from Redis, through draw,
// if it is there. A running game's page then never waits for MySQL.
func LoadedFirst(games campaignv1.GameServiceClient, draw drawv1.BatchServiceClient) campaignv1.GameServiceClient {
	return loadedFirst{GameServiceClient: games, draw: draw}
}

type loadedFirst struct {
	campaignv1.GameServiceClient
	draw drawv1.BatchServiceClient
}

func (l loadedFirst) GetGame(ctx context.Context, request *campaignv1.GetGameRequest, options ...grpc.CallOption) (*campaignv1.Game, error) {
	if sent, _ := metadata.FromOutgoingContext(ctx); len(sent.Get("authorization")) == 0 {
		quick, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		if game, err := l.draw.GetLoadedGame(quick, &drawv1.GetLoadedGameRequest{GameId: request.GetId()}); err == nil {
			return game, nil
		}
	}
	return l.GameServiceClient.GetGame(ctx, request, options...)
}

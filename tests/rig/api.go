package rig

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

// signInLimit is how many players one call may sign in.
const signInLimit = 1000

// Player is a signed-in player. Act as one with client.As(player.AccessToken).
type Player = accountv1.SignInPlayersResponse_Player

// CreateProduct adds goods of this name to the catalogue.
func (c Client) CreateProduct(ctx context.Context, name string) (*campaignv1.Product, error) {
	return Call[campaignv1.Product](ctx, c, http.MethodPost, "/v1/products", &campaignv1.Product{Name: name})
}

// CreateGame makes a draft.
func (c Client) CreateGame(ctx context.Context, game *campaignv1.Game) (*campaignv1.Game, error) {
	return Call[campaignv1.Game](ctx, c, http.MethodPost, "/v1/games", game)
}

// GameAction calls a game's verb that takes no arguments: "publish", "pause", "resume", "end" or "clone".
func (c Client) GameAction(ctx context.Context, gameID int64, verb string) (*campaignv1.Game, error) {
	return Call[campaignv1.Game](ctx, c, http.MethodPost, fmt.Sprintf("/v1/games/%d:%s", gameID, verb), &emptypb.Empty{})
}

// OpenGame makes a game and publishes it.
func (c Client) OpenGame(ctx context.Context, game *campaignv1.Game) (*campaignv1.Game, error) {
	draft, err := c.CreateGame(ctx, game)
	if err != nil {
		return nil, err
	}
	return c.GameAction(ctx, draft.GetId(), "publish")
}

// SignIn signs in any number of players, in as many calls as that takes, and returns them in order.
func (c Client) SignIn(ctx context.Context, players ...*accountv1.SignInPlayersRequest_Player) ([]*Player, error) {
	signedIn := make([]*Player, 0, len(players))
	for chunk := range slices.Chunk(players, signInLimit) {
		request := &accountv1.SignInPlayersRequest{Players: chunk}
		answer, err := Call[accountv1.SignInPlayersResponse](ctx, c, http.MethodPost, "/v1/players:signIn", request)
		if err != nil {
			return nil, err
		}
		signedIn = append(signedIn, answer.GetPlayers()...)
	}
	return signedIn, nil
}

// SignInMany signs in count players, whose external ids and names are prefix-0, prefix-1 and so on.
func (c Client) SignInMany(ctx context.Context, prefix string, count int) ([]*Player, error) {
	players := make([]*accountv1.SignInPlayersRequest_Player, count)
	for i := range players {
		id := fmt.Sprintf("%s-%d", prefix, i)
		players[i] = &accountv1.SignInPlayersRequest_Player{ExternalId: id, Name: proto.String(id)}
	}
	return c.SignIn(ctx, players...)
}

// Draw makes one draw as the player whose access token the client holds.
func (c Client) Draw(ctx context.Context, gameID int64, requestID string) (*drawv1.DrawResponse, error) {
	return Call[drawv1.DrawResponse](ctx, c, http.MethodPost, DrawPath(gameID), &drawv1.DrawRequest{RequestId: requestID})
}

// DrawPath is the path to which a game's draws are posted.
func DrawPath(gameID int64) string { return fmt.Sprintf("/v1/games/%d/draws", gameID) }

// Stats returns a game's totals.
func (c Client) Stats(ctx context.Context, gameID int64) (*recordv1.Stats, error) {
	return Get[recordv1.Stats](ctx, c, "/v1/games/%d/stats", gameID)
}

// Balance checks a game's books.
func (c Client) Balance(ctx context.Context, gameID int64) (*preheatv1.Balance, error) {
	return Get[preheatv1.Balance](ctx, c, "/v1/games/%d/balance", gameID)
}

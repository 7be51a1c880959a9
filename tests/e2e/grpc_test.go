package e2e

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	reflectionv1 "google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/status"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// Dial connects to the app's gRPC port.
func (a *App) Dial(t *testing.T) *grpc.ClientConn {
	t.Helper()
	conn := must(grpc.NewClient(a.GRPCAddr, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithNoProxy()))(t)
	t.Cleanup(func() { require.NoError(t, conn.Close()) })
	return conn
}

// as returns a context whose RPCs carry the caller's credential.
func as(t *testing.T, caller rig.Client) context.Context {
	t.Helper()
	if caller.Credential == "" {
		return t.Context()
	}
	return metadata.AppendToOutgoingContext(t.Context(), "authorization", "Bearer "+caller.Credential)
}

func TestGRPCPlaysTheSameGameAsHTTP(t *testing.T) {
	t.Parallel()
	conn, admin := app.Dial(t), as(t, app.Admin)
	games, draws := campaignv1.NewGameServiceClient(conn), drawv1.NewDrawServiceClient(conn)
	draft := must(games.CreateGame(admin, &campaignv1.CreateGameRequest{Game: app.Flash(t, atOnce("mug", 5))}))(t)
	game := app.Adopt(must(games.PublishGame(admin, &campaignv1.PublishGameRequest{Id: draft.GetId()}))(t))
	signIn := &accountv1.SignInPlayersRequest{Players: []*Profile{{ExternalId: game.Player(t, "mei").ExternalID}}}
	mei := as(t, app.asPlayer(must(accountv1.NewPlayerServiceClient(conn).SignInPlayers(admin, signIn))(t).GetPlayers()[0]).Client)

	answer := must(draws.Draw(mei, &drawv1.DrawRequest{GameId: game.GetId(), RequestId: "request-1"}))(t)

	require.Equal(t, won, answer.GetOutcome())
	requireSame(t, answer, game.Draw(t, "mei", "request-1"))
	require.EqualValues(t, 1, must(draws.GetPlayerState(mei, &drawv1.GetPlayerStateRequest{GameId: game.GetId()}))(t).GetWins())
	requireSame(t, game.Read(t, app.Public), must(games.GetGame(t.Context(), &campaignv1.GetGameRequest{Id: game.GetId()}))(t))
	requireSame(t, game.Stats(t, 1), must(recordv1.NewStatsServiceClient(conn).GetStats(admin, &recordv1.GetStatsRequest{GameId: game.GetId()}))(t))
}

func TestGRPCRefusesAsHTTPDoes(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1))
	draws, mei := drawv1.NewDrawServiceClient(app.Dial(t)), game.Player(t, "mei").Client

	for code, c := range map[codes.Code]struct {
		caller  rig.Client
		request *drawv1.DrawRequest
	}{
		codes.Unauthenticated:  {app.Public, &drawv1.DrawRequest{GameId: game.GetId()}},
		codes.PermissionDenied: {app.Admin, &drawv1.DrawRequest{GameId: game.GetId()}},
		codes.NotFound:         {mei, &drawv1.DrawRequest{GameId: 1 << 40}},
		codes.InvalidArgument:  {mei, &drawv1.DrawRequest{GameId: game.GetId(), RequestId: strings.Repeat("x", 65)}},
	} {
		_, overGRPC := draws.Draw(as(t, c.caller), c.request)
		_, overHTTP := c.caller.Draw(t.Context(), c.request.GetGameId(), c.request.GetRequestId())

		var refusal *rig.Error
		require.ErrorAs(t, overHTTP, &refusal)
		require.Equal(t, code, status.Code(overGRPC))
		require.Equal(t, refusal.Reason, apierr.ReasonOf(overGRPC))
		require.Equal(t, refusal.Message, status.Convert(overGRPC).Message())
	}
}

func TestGRPCHasHealthAndReflection(t *testing.T) {
	t.Parallel()
	conn := app.Dial(t)

	health := must(grpc_health_v1.NewHealthClient(conn).Check(t.Context(), &grpc_health_v1.HealthCheckRequest{}))(t)
	require.Equal(t, grpc_health_v1.HealthCheckResponse_SERVING, health.GetStatus())

	stream := must(reflectionv1.NewServerReflectionClient(conn).ServerReflectionInfo(t.Context()))(t)
	require.NoError(t, stream.Send(&reflectionv1.ServerReflectionRequest{MessageRequest: &reflectionv1.ServerReflectionRequest_ListServices{}}))
	services := each(must(stream.Recv())(t).GetListServicesResponse().GetService(), (*reflectionv1.ServiceResponse).GetName)
	require.Subset(t, services, []string{"flashdraw.draw.v1.DrawService", "flashdraw.campaign.v1.GameService", "flashdraw.record.v1.HitService"})

	require.NoError(t, stream.Send(&reflectionv1.ServerReflectionRequest{
		MessageRequest: &reflectionv1.ServerReflectionRequest_FileContainingSymbol{FileContainingSymbol: "flashdraw.draw.v1.DrawService"},
	}))
	require.NotEmpty(t, must(stream.Recv())(t).GetFileDescriptorResponse().GetFileDescriptorProto())
}

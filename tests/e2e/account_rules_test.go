package e2e

import (
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/grpc"
	reflectionv1 "google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/auth"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// A service whose package no test imports would have no descriptor here. requireAllLinked says so.
var _ = []any{
	deliveryv1.ClaimService_ServiceDesc, notifyv1.SendService_ServiceDesc, rafflev1.RosterService_ServiceDesc, walletv1.WalletService_ServiceDesc,
}

// mayActAs is spelled out apart from the product's own code, so that a slip in either shows.
var mayActAs = map[apiv1.Role][]apiv1.Role{
	apiv1.Role_ANYONE:   {apiv1.Role_ANYONE},
	apiv1.Role_PLAYER:   {apiv1.Role_ANYONE, apiv1.Role_PLAYER},
	apiv1.Role_BACKEND:  {apiv1.Role_ANYONE, apiv1.Role_BACKEND},
	apiv1.Role_CLERK:    {apiv1.Role_ANYONE, apiv1.Role_CLERK},
	apiv1.Role_OPERATOR: {apiv1.Role_ANYONE, apiv1.Role_CLERK, apiv1.Role_OPERATOR},
	apiv1.Role_ADMIN:    {apiv1.Role_ANYONE, apiv1.Role_CLERK, apiv1.Role_OPERATOR, apiv1.Role_BACKEND, apiv1.Role_ADMIN},
}

// everyRPC leaves signing out to the end, as it spends the caller's credential.
func everyRPC() []string {
	const signOut = accountv1.SessionService_SignOut_FullMethodName
	return append(slices.DeleteFunc(slices.Sorted(maps.Keys(auth.Methods())), func(method string) bool { return method == signOut }), signOut)
}

// invoke calls an RPC of any kind with those fields of a JSON object that it has, and returns its first answer.
func invoke(t *testing.T, conn *grpc.ClientConn, caller rig.Client, method, fields string) (string, error) {
	t.Helper()
	descriptor := auth.Methods()[method]
	request, answer := dynamicpb.NewMessage(descriptor.Input()), dynamicpb.NewMessage(descriptor.Output())
	require.NoError(t, protojson.UnmarshalOptions{DiscardUnknown: true}.Unmarshal([]byte(fields), request), method)

	ctx, hangUp := context.WithTimeout(as(t, caller), patience)
	defer hangUp()
	stream := must(conn.NewStream(ctx, &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}, method))(t)
	_, _ = stream.SendMsg(request), stream.CloseSend() // If the server has refused already, RecvMsg says why.
	err := stream.RecvMsg(answer)
	return string(must(proto.Marshal(answer))(t)), err
}

func requireAllLinked(t *testing.T, conn *grpc.ClientConn) {
	t.Helper()
	stream := must(reflectionv1.NewServerReflectionClient(conn).ServerReflectionInfo(t.Context()))(t)
	require.NoError(t, stream.Send(&reflectionv1.ServerReflectionRequest{MessageRequest: &reflectionv1.ServerReflectionRequest_ListServices{}}))
	for _, service := range must(stream.Recv())(t).GetListServicesResponse().GetService() {
		linked := slices.ContainsFunc(everyRPC(), func(method string) bool { return strings.HasPrefix(method, "/"+service.GetName()+"/") })
		require.True(t, linked || strings.HasPrefix(service.GetName(), "grpc."), "import the package of %s in this file", service.GetName())
	}
}

func TestEveryRPCAdmitsExactlyTheRolesThatItNames(t *testing.T) {
	t.Parallel()
	own := OwnApp(t, nil)
	conn := own.Dial(t)
	requireAllLinked(t, conn)
	callers := map[rig.Client]apiv1.Role{own.Public: apiv1.Role_ANYONE, own.APIKey(t, apiv1.Role_BACKEND): apiv1.Role_BACKEND}
	for _, player := range own.Crowd(t, 2) {
		callers[player.Client] = apiv1.Role_PLAYER
	}
	for _, role := range []apiv1.Role{apiv1.Role_CLERK, apiv1.Role_OPERATOR, apiv1.Role_ADMIN} {
		callers[own.Staff(t, role)] = role
	}

	for _, method := range everyRPC() {
		rule := auth.Allowed(method)
		require.NotEmpty(t, rule, "%s has no `option (api.v1.allow)`", method)
		for caller, role := range callers {
			_, err := invoke(t, conn, caller, method, `{}`)
			switch reason := apierr.ReasonOf(err); {
			case slices.ContainsFunc(rule, func(allowed apiv1.Role) bool { return slices.Contains(mayActAs[role], allowed) }):
				assert.NotContains(t, []apiv1.Reason{apiv1.Reason_UNAUTHENTICATED, apiv1.Reason_PERMISSION_DENIED, apiv1.Reason_INTERNAL_ERROR},
					reason, "%s as %s: %v", method, role, err)
			case role == apiv1.Role_ANYONE:
				assert.Equal(t, apiv1.Reason_UNAUTHENTICATED, reason, "%s as nobody: %v", method, err)
			default:
				assert.Equal(t, apiv1.Reason_PERMISSION_DENIED, reason, "%s as %s: %v", method, role, err)
			}
		}
	}
}

func TestCallsThatTrustTheirCallerAreOnlyForServices(t *testing.T) {
	t.Parallel()
	for _, method := range everyRPC() {
		if rule := auth.Allowed(method); slices.Contains(rule, apiv1.Role_INTERNAL) {
			require.Len(t, rule, 1, method)
		}
	}
	for _, method := range []string{
		drawv1.BatchService_Decide_FullMethodName, campaignv1.PlanService_GetPlan_FullMethodName,
		preheatv1.PreheatService_WithdrawGame_FullMethodName, recordv1.HistoryService_CloseEpochs_FullMethodName,
		accountv1.CredentialService_Identify_FullMethodName, accountv1.ContactService_GetContacts_FullMethodName,
		notifyv1.SendService_SendCode_FullMethodName, rafflev1.RosterService_GetContacts_FullMethodName,
	} {
		require.Equal(t, []apiv1.Role{apiv1.Role_INTERNAL}, auth.Allowed(method), method)
	}
}

func TestEveryExportIsNamedSoThatItIsAudited(t *testing.T) {
	t.Parallel()
	for method, descriptor := range auth.Methods() {
		route := proto.GetExtension(descriptor.Options(), annotations.E_Http).(*annotations.HttpRule).GetGet()
		require.Equal(t, strings.HasSuffix(route, ":export"), strings.Contains(method, "/Export"), method)
	}
}

func TestNoRPCShowsOrChangesWhatIsAnotherPlayers(t *testing.T) {
	t.Parallel()
	conn, game := app.Dial(t), app.OpenFlash(t, atOnce("mug", 1))
	email := strings.ToLower(rand.Text()) + "@example.com"
	mei := game.SignIn(t, "mei", &Profile{Name: new("Han Meimei"), Email: &email})
	hit := game.winAndClaim(t, "mei", `{"recipient": "Mei", "phone": "13800138000", "text": "7 Plum Lane"}`)
	private := []string{"Han Meimei", email, mei.ExternalID, "13800138000", "7 Plum Lane"}
	// answers calls every RPC with all that names Mei or her prize.
	answers := func(caller rig.Client, more string) (all string) {
		fields := fmt.Sprintf(`{"id": "%[1]d", "gameId": "%[1]d", "hitId": %q, "playerId": "%d"%s}`, game.GetId(), hit, mei.ID, more)
		for _, method := range everyRPC() {
			answer, _ := invoke(t, conn, caller, method, fields)
			all += answer
		}
		return all
	}

	const elsewhere = `, "address": {"recipient": "Lei", "phone": "13900139000", "text": "9 Thief Street"}`
	others := answers(app.Public, elsewhere) + answers(game.Player(t, "lei").Client, elsewhere)
	hers := answers(mei.Client, "")

	for _, detail := range private {
		require.NotContains(t, others, detail)
		require.Contains(t, hers, detail)
	}
	require.NotContains(t, hers, "9 Thief Street")
}

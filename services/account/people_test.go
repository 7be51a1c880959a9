package account

import (
	"context"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/lists"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

type signInProfile = accountv1.SignInPlayersRequest_Player

func (in *instance) signInPlayers(players ...*signInProfile) ([]*accountv1.SignInPlayersResponse_Player, error) {
	response, err := in.SignInPlayers(in.admin, &accountv1.SignInPlayersRequest{Players: players})
	return response.GetPlayers(), err
}

// vouchFor signs a player in as their company's backend does.
func (in *instance) vouchFor(player *signInProfile) *accountv1.SignInPlayersResponse_Player {
	return must(in.signInPlayers(player))(in.t)[0]
}

func (in *instance) player(externalID string) *accountv1.Player {
	return must(in.GetPlayer(in.admin, &accountv1.GetPlayerRequest{ExternalId: externalID}))(in.t)
}

func (in *instance) search(query string) []string {
	return lists.Map(must(in.ListPlayers(in.admin, &accountv1.ListPlayersRequest{Query: query}))(in.t).GetPlayers(), (*accountv1.Player).GetName)
}

func (in *instance) askForCode(email string) error {
	return failure(in.sessions.SendCode(in.nobody, &accountv1.SendCodeRequest{Email: email}))
}

// codeFor asks for a code, and reads it from the mail.
func (in *instance) codeFor(email string) string {
	require.NoError(in.t, in.askForCode(email))
	return (<-in.sent).GetCode()
}

func (in *instance) register(email string) *accountv1.Session {
	return must(in.sessions.RegisterPlayer(in.nobody, &accountv1.RegisterPlayerRequest{Email: email, Code: in.codeFor(email), Password: goodPassword}))(in.t)
}

func (in *instance) tryPassword(ctx context.Context, email, password string) (*accountv1.Session, error) {
	return in.sessions.SignIn(ctx, &accountv1.SignInRequest{Email: email, Password: password})
}

func (in *instance) tryCode(email, code string) error {
	return failure(in.sessions.SignIn(in.nobody, &accountv1.SignInRequest{Email: email, Code: code}))
}

// hire creates a member of staff, and signs them in.
func (in *instance) hire(email string, role apiv1.Role) *accountv1.Session {
	must(in.CreateStaff(in.admin, &accountv1.CreateStaffRequest{Email: email, Role: role, Password: goodPassword}))(in.t)
	return must(in.tryStaff(email, goodPassword))(in.t)
}

func (in *instance) tryStaff(email, password string) (*accountv1.Session, error) {
	return in.sessions.SignInStaff(in.nobody, &accountv1.SignInStaffRequest{Email: email, Password: password})
}

func (in *instance) newKey(name string, role apiv1.Role) *accountv1.ApiKey {
	return must(in.CreateApiKey(in.admin, &accountv1.CreateApiKeyRequest{Name: name, Role: role}))(in.t)
}

func (in *instance) refresh(session *accountv1.Session) (*accountv1.Session, error) {
	return in.sessions.RefreshSession(in.nobody, &accountv1.RefreshSessionRequest{RefreshToken: session.GetRefreshToken()})
}

func (in *instance) me(credential string) (*accountv1.Me, error) {
	return in.sessions.GetMe(bearing(in.nobody, credential), &accountv1.GetMeRequest{})
}

// awaitRefusal waits for the guard's next look at the list of revocations.
func (in *instance) awaitRefusal(accessToken string) {
	require.Eventually(in.t, func() bool {
		return apierr.ReasonOf(failure(in.me(accessToken))) == apiv1.Reason_UNAUTHENTICATED
	}, time.Minute, 20*time.Millisecond)
}

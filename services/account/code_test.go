package account

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
)

const mei = "mei@example.com"

func otherThan(code string) string { return fmt.Sprint((code[0]-'0'+1)%10, code[1:]) }

func TestPlayerRegistersAndSignsInByPhone(t *testing.T) {
	in := start(t)
	must(in.sessions.SendCode(in.nobody, &accountv1.SendCodeRequest{Phone: "+86 138 0013 8000", Language: "zh"}))(t)
	sms := <-in.sent
	require.Equal(t, []any{notifyv1.Channel_SMS, "13800138000", "zh"}, []any{sms.GetChannel(), sms.GetTo(), sms.GetLanguage()})
	request := &accountv1.RegisterPlayerRequest{Phone: "13800138000", Code: otherThan(sms.GetCode()), Name: "Mei", Password: goodPassword}
	requireReason(t, apiv1.Reason_SIGN_IN_FAILED, failure(in.sessions.RegisterPlayer(in.nobody, request)))

	request.Code = sms.GetCode()
	registered := must(in.sessions.RegisterPlayer(in.nobody, request))(t)

	again := must(in.sessions.SignIn(in.nobody, &accountv1.SignInRequest{Phone: "138-0013-8000", Password: goodPassword}))(t)
	require.Equal(t, registered.GetMe().GetId(), must(in.me(again.GetAccessToken()))(t).GetId())
}

func TestCodeWorksOnceEvenAtTheSameMoment(t *testing.T) {
	in := start(t)
	in.register(mei)
	code := in.codeFor(mei)

	var accepted atomic.Int32
	var calls sync.WaitGroup
	for range 8 {
		calls.Go(func() {
			if in.tryCode(mei, code) == nil {
				accepted.Add(1)
			}
		})
	}
	calls.Wait()

	require.EqualValues(t, 1, accepted.Load())
}

func TestCodeExpiresAllowsFewGuessesAndFitsOneAddress(t *testing.T) {
	in := start(t)
	in.register(mei)
	in.register("lei@example.com")

	code := in.codeFor(mei)
	requireReason(t, apiv1.Reason_SIGN_IN_FAILED, in.tryCode("lei@example.com", code))
	in.pass(codeLifetime)
	requireReason(t, apiv1.Reason_SIGN_IN_FAILED, in.tryCode(mei, code))

	for _, wrong := range []int{maxGuesses, maxGuesses - 1} {
		code = in.codeFor(mei)
		for range wrong {
			requireReason(t, apiv1.Reason_SIGN_IN_FAILED, in.tryCode(mei, otherThan(code)))
		}
		require.Equal(t, wrong < maxGuesses, in.tryCode(mei, code) == nil, "after %d wrong guesses", wrong)
	}
}

func TestCodeIsKeptWhenItsUseIsRefused(t *testing.T) {
	in := start(t)
	request := &accountv1.RegisterPlayerRequest{Email: mei, Code: in.codeFor(mei)}

	requireReason(t, apiv1.Reason_NOT_FOUND, in.tryCode(mei, request.GetCode()), "register")
	must(in.sessions.RegisterPlayer(in.nobody, request))(t)

	request.Code = in.codeFor(mei)
	requireReason(t, apiv1.Reason_CONFLICT, failure(in.sessions.RegisterPlayer(in.nobody, request)))
	require.NoError(t, in.tryCode(mei, request.GetCode()))
}

func TestClosedRegistrationSendsStrangersNothingAndSaysNothing(t *testing.T) {
	in := start(t, func(deps *Deps) { deps.RegistrationOpen = false })
	in.vouchFor(&signInProfile{ExternalId: "mei", Email: new(mei)})

	stranger := must(in.sessions.SendCode(in.nobody, &accountv1.SendCodeRequest{Email: "stranger@example.com"}))(t)
	known := must(in.sessions.SendCode(in.nobody, &accountv1.SendCodeRequest{Email: mei}))(t)

	require.True(t, proto.Equal(known, stranger))
	require.Equal(t, mei, (<-in.sent).GetTo())
	require.NoError(t, in.service.send(t.Context(), outgoingCode{to: claim{emailField, "stranger@example.com"}}))
	require.Empty(t, in.sent)
	requireReason(t, apiv1.Reason_REGISTRATION_CLOSED, failure(in.sessions.RegisterPlayer(in.nobody, &accountv1.RegisterPlayerRequest{Email: mei, Code: "1"})))

	must(in.sessions.UpdateSignInOptions(in.admin, &accountv1.UpdateSignInOptionsRequest{RegistrationOpen: new(true)}))(t)
	in.register("newcomer@example.com")
}

func TestChannelThatIsOffIsSaidToBe(t *testing.T) {
	in := start(t)
	in.smsOff.Store(true)

	requireReason(t, apiv1.Reason_CHANNEL_OFF, failure(in.sessions.SendCode(in.nobody, &accountv1.SendCodeRequest{Phone: "13800138000"})))
}

func TestResetEndsEveryOtherSession(t *testing.T) {
	in := start(t)
	old := in.register(mei)

	reset := must(in.sessions.ResetPassword(in.nobody, &accountv1.ResetPasswordRequest{Email: mei, Code: in.codeFor(mei), Password: "a new password"}))(t)

	in.awaitRefusal(old.GetAccessToken())
	must(in.me(reset.GetAccessToken()))(t)
	requireReason(t, apiv1.Reason_UNAUTHENTICATED, failure(in.refresh(old)))
	requireReason(t, apiv1.Reason_SIGN_IN_FAILED, failure(in.tryPassword(in.nobody, mei, goodPassword)))
	must(in.tryPassword(in.nobody, mei, "a new password"))(t)
}

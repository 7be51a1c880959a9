package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// awaitNotice waits for the game's only notice on a channel to reach a state.
func (g *Game) awaitNotice(t *testing.T, channel string, state notifyv1.Notice_State) (notice *notifyv1.Notice) {
	t.Helper()
	eventually(t, state, func() notifyv1.Notice_State {
		list := decode[notifyv1.ListNoticesResponse](t, get(t, g.app.Admin, fmt.Sprintf("/v1/notices?gameId=%d&channel=%s", g.GetId(), channel)))
		if len(list.GetNotices()) == 1 {
			notice = list.GetNotices()[0]
		}
		return notice.GetState()
	})
	return notice
}

func tryTemplate(t *testing.T, a *App, id, body string) *notifyv1.TryTemplateResponse {
	t.Helper()
	return decode[notifyv1.TryTemplateResponse](t, post(t, a.Admin, "/v1/templates/"+id+":try", "%s", body))
}

func TestWinnerGetsAnSMSOnceStaffFixTheCause(t *testing.T) {
	t.Parallel()
	const phone = "13800138077"
	var inCredit atomic.Bool
	accepted := make(chan url.Values, 2)
	aliyun := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !inCredit.Load() {
			fmt.Fprintf(w, `{"Code": "isv.AMOUNT_NOT_ENOUGH", "Message": "no credit to send to %s", "RequestId": "r"}`, phone)
			return
		}
		accepted <- r.URL.Query()
		fmt.Fprint(w, `{"Code": "OK", "Message": "OK", "BizId": "1^0", "RequestId": "r"}`)
	}))
	defer aliyun.Close()
	own := OwnApp(t, rig.Settings{
		"FLASHDRAW_ALIYUN_SMS": "http://id:secret@" + aliyun.Listener.Addr().String() + "?sign=Acme", "FLASHDRAW_NOTICE_LANGUAGE": "zh",
	})
	require.NoError(t, send(t, own.Admin, http.MethodPut, "/v1/templates/win-sms-zh", `{"body": "${name}，礼品是${prize}", "aliyunTemplateCode": "SMS_7"}`).Err())
	game := own.OpenFlash(t, atOnce("马克杯", 1))
	game.SignIn(t, "lei", &Profile{Name: new("李雷"), Phone: new("+86 " + phone)})
	game.Expect(t, "lei", drawv1.Outcome_WON)

	parked := game.awaitNotice(t, "sms", notifyv1.Notice_PARKED)
	require.Contains(t, parked.GetCause(), "isv.AMOUNT_NOT_ENOUGH")
	require.NotContains(t, parked.GetCause()+must(own.Log())(t), phone)

	inCredit.Store(true)
	requireShape(t, post(t, own.Admin, "/v1/notices:resend", `{}`), `{"queued": 1}`)
	game.awaitNotice(t, "sms", notifyv1.Notice_SENT)
	require.Len(t, accepted, 1)
	require.Equal(t, url.Values{
		"PhoneNumbers": {phone}, "SignName": {"Acme"}, "TemplateCode": {"SMS_7"}, "TemplateParam": {`{"name":"李雷","prize":"马克杯"}`},
	}, <-accepted)
	requireRefused(t, wrongState, post(t, own.Admin, fmt.Sprintf("/v1/notices/%d:resend", parked.GetId()), `{}`).Err(), "SENT")
}

func TestStaffEditTryAndResetATemplate(t *testing.T) {
	t.Parallel()
	const id, path = "win-mail-zh", "/v1/templates/win-mail-zh"
	standard := tryTemplate(t, app, id, `{}`)
	require.Equal(t, "恭喜您获得马克杯", standard.GetSubject())

	requireRefused(t, invalid, send(t, app.Admin, http.MethodPut, path, `{"subject": "s", "body": "${winner}"}`).Err(), "${winner}", "name")
	requireRefused(t, invalid, post(t, app.Admin, path+":try", `{"to": "a@example.com\r\nBcc: b@example.com"}`).Err(), "to")
	requireRefused(t, notFound, post(t, app.Admin, "/v1/templates/none:try", `{}`).Err())
	require.Equal(t, "Mug?", tryTemplate(t, app, "win-mail-en", `{"wording": {"subject": "${prize}?", "body": "b"}}`).GetSubject())
	for _, subject := range []string{"一", "二"} {
		require.NoError(t, send(t, app.Admin, http.MethodPut, path, `{"subject": "%s ${name}", "body": "b"}`, subject).Err())
		require.Equal(t, subject+" 李雷", tryTemplate(t, app, id, `{}`).GetSubject())
	}
	require.Contains(t, string(get(t, app.Admin, "/v1/templates").Body), "二 ${name}")
	require.NoError(t, post(t, app.Admin, path+":reset", `{}`).Err())
	requireSame(t, standard, tryTemplate(t, app, id, `{}`))
}

func TestDevShowsMailInItsLog(t *testing.T) {
	t.Parallel()
	dev := OwnDev(t, "--no-demo")
	requireShape(t, get(t, dev.Public, "/v1/channels"), `{"mail": true, "sms": false}`)
	require.True(t, tryTemplate(t, dev, "sign-in-mail-en", `{"to": "Mei@Example.com"}`).GetSent())
	require.Regexp(t, `to=mei@example.com .*Your code is 123456`, must(dev.Log())(t))
}

//go:build stack

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
	"github.com/flashdraw/flashdraw/tests/stack"
)

// secureMailpit starts a Mailpit that demands a password, and the kind of TLS that its flag names.
func secureMailpit(t *testing.T, security *stack.Security, requireTLS string) *stack.Mailpit {
	t.Helper()
	dir := t.TempDir()
	passwords := filepath.Join(dir, "passwords")
	require.NoError(t, os.WriteFile(passwords, []byte(stack.User+":"+security.Password), 0o600))
	mailpit := must(stack.StartMailpit(t.Context(), stack.Options{Dir: dir}))(t)
	t.Cleanup(mailpit.Kill)
	mailpit.Kill()
	mailpit.Args = append(mailpit.Args, requireTLS, "--smtp-tls-cert", security.CertFile, "--smtp-tls-key", security.KeyFile, "--smtp-auth-file", passwords)
	require.NoError(t, mailpit.Start(t.Context()))
	return mailpit
}

type mailbox struct{ Name, Address string }

type receivedMail struct {
	From             mailbox
	To, Bcc          []mailbox
	Subject, Snippet string
}

func inbox(t *testing.T, mailpit *stack.Mailpit) []receivedMail {
	t.Helper()
	var list struct{ Messages []receivedMail }
	require.NoError(t, json.Unmarshal(get(t, rig.NewClient(mailpit.WebURL), "/api/v1/messages").Body, &list))
	return list.Messages
}

func TestWinnerIsMailedOverTLS(t *testing.T) {
	t.Parallel()
	for scheme, flag := range map[string]string{"smtps": "--smtp-require-tls", "smtp": "--smtp-require-starttls"} {
		t.Run(scheme, func(t *testing.T) {
			t.Parallel()
			security := must(stack.NewSecurity(t.TempDir()))(t)
			mailpit := secureMailpit(t, security, flag)
			own := OwnApp(t, rig.Settings{
				"FLASHDRAW_SMTP": scheme + "://" + stack.User + ":" + security.Password + "@" + mailpit.Addr, "SSL_CERT_FILE": security.CAFile,
				"FLASHDRAW_MAIL_FROM": "抽奖 <prizes@example.com>",
			})
			game := own.OpenFlash(t, atOnce("马克杯", 1))
			game.SignIn(t, "lei", &Profile{Name: new("李雷"), Email: new("Lei@Example.com")})
			game.Expect(t, "lei", drawv1.Outcome_WON)
			game.awaitNotice(t, "mail", notifyv1.Notice_SENT)

			mails := inbox(t, mailpit)
			require.Len(t, mails, 1)
			require.Equal(t, mailbox{"抽奖", "prizes@example.com"}, mails[0].From)
			require.Equal(t, []mailbox{{Address: "lei@example.com"}}, append(mails[0].To, mails[0].Bcc...))
			require.Equal(t, "You won 马克杯", mails[0].Subject)
			require.Contains(t, mails[0].Snippet, "Hello 李雷")
		})
	}
}

func TestMailGoesNowhereThatCannotBeTrusted(t *testing.T) {
	t.Parallel()
	security := must(stack.NewSecurity(t.TempDir()))(t)
	mailpit := secureMailpit(t, security, "--smtp-require-starttls")
	for mention, settings := range map[string]rig.Settings{
		"certificate": {"FLASHDRAW_SMTP": "smtp://" + stack.User + ":" + security.Password + "@" + mailpit.Addr},
		"535":         {"FLASHDRAW_SMTP": "smtp://" + stack.User + ":wrong@" + mailpit.Addr, "SSL_CERT_FILE": security.CAFile},
	} {
		tried := tryTemplate(t, OwnApp(t, settings), "win-mail-en", `{"to": "lei@example.com"}`)
		require.False(t, tried.GetSent())
		require.Contains(t, tried.GetCause(), mention)
	}
	require.Empty(t, inbox(t, mailpit))
}

func TestServeSaysThatMailIsOff(t *testing.T) {
	t.Parallel()
	own := OwnApp(t, rig.Settings{"FLASHDRAW_SMTP": "", "FLASHDRAW_MAIL_TO_LOG": "true"})
	requireShape(t, get(t, own.Public, "/v1/channels"), `{"mail": false, "sms": false}`)
	require.ErrorContains(t, post(t, own.Admin, "/v1/templates/sign-in-mail-en:try", `{"to": "lei@example.com"}`).Err(), "mail is off")
	require.Contains(t, must(own.Log())(t), "mail is off")
	require.NotContains(t, must(own.Log())(t), "Your code")
}

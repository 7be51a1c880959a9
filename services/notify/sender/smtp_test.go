package sender_test

import (
	"cmp"
	"context"
	"errors"
	"io"
	"mime"
	"net"
	"net/mail"
	"net/textproto"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/services/notify/sender"
)

type verdict string

const (
	delivered verdict = "delivered"
	tryLater  verdict = "try later"
	refused   verdict = "refused"
	noAnswer  verdict = "no answer"
)

func verdictOf(err error) verdict {
	switch {
	case err == nil:
		return delivered
	case errors.Is(err, sender.ErrRefused):
		return refused
	case errors.Is(err, sender.ErrNoAnswer):
		return noAnswer
	default:
		return tryLater
	}
}

// The replies that are none.
const hangUp, silence = "hang up", "silence"

// mockSMTP takes one connection. It answers a verb, the greeting or the final "." from replies, and all else with success.
func mockSMTP(t *testing.T, replies map[string]string) (smtp sender.SMTP, received <-chan string) {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	letters := make(chan string, 1)
	go func() {
		defer close(letters)
		if conn, err := listener.Accept(); err == nil {
			defer conn.Close()
			converse(textproto.NewConn(conn), replies, letters)
		}
	}()
	t.Cleanup(func() {
		listener.Close()
		for range letters { // It ends only when the sender has hung up.
		}
	})
	server, err := sender.ParseMailServer("smtp://" + listener.Addr().String())
	require.NoError(t, err)
	return sender.SMTP{Server: server, From: "Prizes <prizes@example.com>"}, letters
}

func converse(conn *textproto.Conn, replies map[string]string, letters chan<- string) {
	usual := map[string]string{"greeting": "220 hello", "DATA": "354 go on", "QUIT": "221 bye"}
	for verb := "greeting"; ; {
		reply := cmp.Or(replies[verb], usual[verb], "250 ok")
		if reply == silence {
			_, _ = io.Copy(io.Discard, conn.R)
		}
		if reply == silence || reply == hangUp || conn.PrintfLine("%s", reply) != nil {
			return
		}
		if strings.HasPrefix(reply, "354") {
			letter, _ := conn.ReadDotBytes()
			letters <- string(letter)
			verb = "."
			continue
		}
		line, err := conn.ReadLine()
		if verb, _, _ = strings.Cut(line, " "); err != nil {
			return
		}
	}
}

func TestMailFailureIsJudgedByHowFarItGot(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		verb, reply string
		want        verdict
	}{
		{"greeting", "421 busy", tryLater},
		{"greeting", silence, tryLater},
		{"greeting", "554 go away", refused},
		{"RCPT", "451 greylisted", tryLater},
		{"RCPT", "550 no such user", refused},
		{"DATA", hangUp, tryLater},
		{".", "452 disk full", tryLater},
		{".", "554 spam", refused},
		{".", hangUp, noAnswer},
		{".", silence, noAnswer},
		{"RSET", hangUp, delivered},
		{"QUIT", hangUp, delivered},
	} {
		t.Run(c.verb+" "+c.reply, func(t *testing.T) {
			t.Parallel()
			smtp, _ := mockSMTP(t, map[string]string{c.verb: c.reply})
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
			defer cancel()
			err := smtp.Send(ctx, sender.Message{To: "mei@example.com", Subject: "s", Body: "b"})
			require.Equal(t, c.want, verdictOf(err), err)
		})
	}
}

func TestNothingInAMessageBecomesAHeader(t *testing.T) {
	t.Parallel()
	const subject = "恭喜\r\nBcc: thief@example.com"
	smtp, received := mockSMTP(t, nil)
	require.Equal(t, refused, verdictOf(smtp.Send(t.Context(), sender.Message{To: "mei@example.com\r\nBcc: thief@example.com"})))
	require.NoError(t, smtp.Send(t.Context(), sender.Message{To: "mei@example.com", Subject: subject, Body: "one\r\n.\r\ntwo"}))

	letter, err := mail.ReadMessage(strings.NewReader(<-received))
	require.NoError(t, err)
	require.Empty(t, letter.Header.Get("Bcc"))
	require.Contains(t, letter.Header.Get("Content-Type"), "text/plain")
	decoded, err := new(mime.WordDecoder).DecodeHeader(letter.Header.Get("Subject"))
	require.NoError(t, err)
	require.Equal(t, subject, decoded)
	body, err := io.ReadAll(letter.Body)
	require.NoError(t, err)
	require.Contains(t, string(body), "two")
}

func TestBadMailServerIsRefusedWithoutQuotingIt(t *testing.T) {
	t.Parallel()
	for _, server := range []string{
		"mail.example:25", "http://u:hunter2@mail.example", "smtp://u:hunter2/x@mail.example", "smtp://u:12#hunter2@mail.example",
		"smtp://u:hunter2@mail.example:99999", "smtp://u:hunter2@mail.example?tls=maybe", "smtps://u:hunter2@mail.example?tls=off",
	} {
		_, err := sender.ParseMailServer(server)
		require.Error(t, err, server)
		require.NotContains(t, err.Error(), "hunter2")
	}
}

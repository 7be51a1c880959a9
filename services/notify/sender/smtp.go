package sender

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/textproto"
	"net/url"
	"strconv"

	"github.com/wneessen/go-mail"
)

// MailServer is where mail is handed in.
type MailServer struct {
	host           string
	port           int
	user, password string
	implicitTLS    bool
	startTLS       mail.TLSPolicy
}

// ParseMailServer reads an smtp:// or smtps:// URL. Its errors never quote the URL, which holds a password.
func ParseMailServer(text string) (server MailServer, err error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "smtp" && u.Scheme != "smtps" || u.Hostname() == "" || len(u.Path) > 1 || u.Fragment != "" {
		return server, errors.New("must be smtp://USER:PASSWORD@HOST:PORT or smtps://…, with any / ? # or % in the password percent-encoded")
	}
	server = MailServer{host: u.Hostname(), user: u.User.Username(), implicitTLS: u.Scheme == "smtps", startTLS: mail.TLSMandatory}
	server.password, _ = u.User.Password()
	port, err := strconv.ParseUint(cmp.Or(u.Port(), map[string]string{"smtp": "587", "smtps": "465"}[u.Scheme]), 10, 16)
	if server.port = int(port); err != nil || port == 0 {
		return MailServer{}, errors.New("has a port that is not from 1 to 65535")
	}
	switch {
	case u.RawQuery == "tls=off" && !server.implicitTLS:
		server.startTLS = mail.NoTLS
	case u.RawQuery != "":
		return MailServer{}, errors.New("takes no parameter but tls=off, and that only with smtp://")
	case server.implicitTLS, isLoopback(server.host): // Nobody can listen in on either.
		server.startTLS = mail.TLSOpportunistic
	}
	return server, nil
}

// User is the name that signs in to the server, if any.
func (s MailServer) User() string { return s.user }

// SMTP sends mail as plain text, so that nothing a user typed can be markup.
type SMTP struct {
	Server MailServer
	// From is an address, with or without a name.
	From string
}

// Send implements Sender.
func (s SMTP) Send(ctx context.Context, message Message) error {
	letter := mail.NewMsg(mail.WithNoDefaultUserAgent())
	if err := errors.Join(letter.From(s.From), letter.To(message.To)); err != nil {
		return mark(ErrRefused, err)
	}
	letter.Subject(message.Subject)
	letter.SetGenHeader("Auto-Submitted", "auto-generated") // Keeps out-of-office replies away.
	letter.SetBodyString(mail.TypeTextPlain, message.Body)

	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	client, err := s.client(ctx)
	if err != nil {
		return mark(ErrRefused, err)
	}
	if err = client.DialAndSendWithContext(ctx, letter); letter.IsDelivered() {
		return nil // Whatever went wrong on saying goodbye.
	}
	if ctx.Err() != nil {
		return judgeSMTP(fmt.Errorf("the mail server took too long: %w", err))
	}
	return judgeSMTP(err)
}

// client returns one whose connection closes when lifetime ends. The library's
// own dialer gives each step a timeout of its own, and leaves a failed connection open.
func (s SMTP) client(lifetime context.Context) (*mail.Client, error) {
	config := &tls.Config{ServerName: s.Server.host}
	dial := new(net.Dialer).DialContext
	if s.Server.implicitTLS {
		dial = (&tls.Dialer{Config: config}).DialContext
	}
	options := []mail.Option{
		mail.WithPort(s.Server.port), mail.WithTLSConfig(config), mail.WithTLSPolicy(s.Server.startTLS), mail.WithoutNoop(),
		mail.WithDialContextFunc(func(ctx context.Context, network, _ string) (net.Conn, error) {
			conn, err := dial(ctx, network, net.JoinHostPort(s.Server.host, strconv.Itoa(s.Server.port)))
			if err == nil {
				context.AfterFunc(lifetime, func() { _ = conn.Close() })
			}
			return conn, err
		}),
	}
	if s.Server.user != "" {
		method := mail.SMTPAuthAutoDiscover
		if s.Server.startTLS == mail.NoTLS {
			method = mail.SMTPAuthPlainNoEnc
		}
		options = append(options, mail.WithSMTPAuth(method), mail.WithUsername(s.Server.user), mail.WithPassword(s.Server.password))
	}
	return mail.NewClient(s.Server.host, options...)
}

// judgeSMTP follows RFC 5321: a 5xx is final, and the server owns a message from the dot that ends it.
func judgeSMTP(err error) error {
	var greeting *textproto.Error
	var sending *mail.SendError
	switch {
	case errors.As(err, &greeting) && greeting.Code >= 500, errors.As(err, &sending) && sending.ErrorCode() >= 500:
		return mark(ErrRefused, err)
	case sending != nil && sending.Reason == mail.ErrSMTPDataClose && sending.ErrorCode() == 0:
		return mark(ErrNoAnswer, err)
	default:
		return err
	}
}

package stack

import (
	"context"

	"github.com/flashdraw/flashdraw/tests/stack/proc"
)

// Mailpit is an SMTP server that keeps mail instead of sending it.
type Mailpit struct {
	Server
	// WebURL is where its inbox and its API are.
	WebURL string
}

// StartMailpit starts a server.
func StartMailpit(ctx context.Context, options Options) (*Mailpit, error) {
	server, err := newInstalledServer("mailpit", options)
	if err != nil {
		return nil, err
	}
	web := proc.FreeAddr()
	m := &Mailpit{Server: server, WebURL: "http://" + web}
	m.Args = []string{"--smtp", m.Addr, "--listen", web, "--database", "mail.db", "--disable-version-check", "--smtp-disable-rdns"}
	m.Ready = proc.HTTPReady(m.WebURL + "/readyz")
	return m, m.Start(ctx)
}

// URL is the server as FLASHDRAW_SMTP names it.
func (m *Mailpit) URL() string { return "smtp://" + m.Addr }

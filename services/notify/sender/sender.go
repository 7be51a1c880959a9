// Package sender hands one message to a mail server or to Aliyun, and says
// what a failure means. Neither can tell a repeat from a new message, so nothing here retries.
package sender

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
)

// Message is ready to be sent.
type Message struct {
	// To is a normalised mail address or phone number.
	To, Subject, Body string
	// Aliyun keeps its own copy of the text, so it takes the copy's code and the values to fill it with.
	AliyunTemplateCode string
	Values             map[string]string
}

// Sender sends messages on one channel. An error that is neither ErrRefused
// nor ErrNoAnswer means that nothing was sent, and that a later try may work.
// An error's text comes from outside, and may quote the message.
type Sender interface {
	Send(context.Context, Message) error
}

var (
	// ErrRefused means that trying again will not help until somebody changes something.
	ErrRefused = errors.New("refused")
	// ErrNoAnswer means that the message went out, and may or may not have been taken.
	ErrNoAnswer = errors.New("no answer")
)

func mark(kind, cause error) error {
	return fmt.Errorf("%w: %w", kind, cause)
}

// Log shows messages instead of sending them, codes included.
type Log struct {
	*slog.Logger
}

// Send implements Sender.
func (l Log) Send(ctx context.Context, message Message) error {
	l.InfoContext(ctx, "mail, shown here because no SMTP server is set", "to", message.To, "subject", message.Subject, "body", message.Body)
	return nil
}

func isLoopback(host string) bool {
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

//go:build chaos

package chaos

import (
	"context"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/stack"
	"github.com/flashdraw/flashdraw/tests/stack/proc"
)

// lab holds the servers that are too slow to start for each trial. Each starts when it is first needed.
// Redis and nginx start in an instant, so every trial has its own.
type lab struct {
	dir string
	// mysql and kafka are shared, and never harmed.
	mysql func() (*stack.MySQL, error)
	kafka func() (*stack.Kafka, error)
	// The spares are for killing, and for putting behind kafkaProxyAddr. One trial has each at a time.
	spareMySQL     spare[*stack.MySQL]
	spareKafka     spare[*stack.Kafka]
	proxiedKafka   spare[*stack.Kafka]
	kafkaProxyAddr string
	// secured demands TLS and passwords.
	secured func() (*stack.Stack, error)
}

type spare[S any] struct {
	sync.Mutex
	server func() (S, error)
}

func newLab(t *testing.T) *lab {
	t.Helper()
	dir, err := os.MkdirTemp("", "flashdraw-chaos-") //nolint:usetesting // It must outlive a failed test.
	require.NoError(t, err)
	t.Cleanup(func() {
		if t.Failed() {
			t.Log("Logs and histories are kept in", dir)
			return
		}
		require.NoError(t, os.RemoveAll(dir))
	})
	options := stack.Options{Dir: dir}
	l := &lab{dir: dir, kafkaProxyAddr: proc.FreeAddr()}
	l.mysql = onDemand(t, stack.StartMySQL, options.In("mysql"))
	l.kafka = onDemand(t, func(ctx context.Context, options stack.Options) (*stack.Kafka, error) {
		return stack.StartProxiedKafka(ctx, options, l.kafkaProxyAddr)
	}, options.In("kafka"))
	l.proxiedKafka.server = l.kafka
	l.spareMySQL.server = onDemand(t, stack.StartMySQL, options.In("spare-mysql"))
	l.spareKafka.server = onDemand(t, stack.StartKafka, options.In("spare-kafka"))
	l.secured = onDemand(t, func(ctx context.Context, options stack.Options) (_ *stack.Stack, err error) {
		if options.Security, err = stack.NewSecurity(options.Dir); err != nil {
			return nil, err
		}
		return stack.Start(ctx, options)
	}, options.In("secured"))
	return l
}

// onDemand returns a function that starts a server at its first call. The server lasts as long as t.
func onDemand[S interface{ Kill() }](t *testing.T, start func(context.Context, stack.Options) (S, error), options stack.Options) func() (S, error) {
	t.Helper()
	return sync.OnceValues(func() (S, error) {
		server, err := start(t.Context(), options)
		if err == nil {
			t.Cleanup(server.Kill)
		}
		return server, err
	})
}

// restartable is a server that a trial may have left dead.
type restartable interface {
	Running() bool
	Start(context.Context) error
}

// borrow gives the trial a spare until it ends. The spare is running, even if its last borrower failed.
func borrow[S restartable](tr *trial, s *spare[S]) S {
	s.Lock()
	tr.Cleanup(s.Unlock)
	server, err := s.server()
	require.NoError(tr, err)
	if !server.Running() {
		require.NoError(tr, server.Start(tr.ctx))
	}
	return server
}

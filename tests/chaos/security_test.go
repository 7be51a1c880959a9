//go:build chaos

package chaos

import (
	"context"
	"crypto/tls"
	"os/exec"
	"strings"
	"time"

	"github.com/go-sql-driver/mysql"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/rig"
	"github.com/flashdraw/flashdraw/tests/stack"
	"github.com/flashdraw/flashdraw/tests/stack/proc"
)

// securedEverywhere plays and rebuilds a game with TLS and a password to each store, and TLS between services.
func securedEverywhere(tr *trial) {
	secured, err := tr.lab.secured()
	require.NoError(tr, err)
	tr.stores, tr.redis = secured.Stores(), secured.Redis
	security := tr.stores.Security

	tr.lay(rig.Split(1, 1))
	for _, node := range tr.app.Nodes {
		node.Set(rig.Settings{"FLASHDRAW_TLS_CERT": security.CertFile, "FLASHDRAW_TLS_KEY": security.KeyFile, "FLASHDRAW_UPSTREAM_TLS": "true"})
	}
	tr.start()
	tr.play()
	tr.rebuilds(func() { tr.do(tr.redis, "FLUSHALL") })
	tr.crowd.Stop()

	for _, node := range tr.app.Nodes {
		config := security.ClientTLS()
		config.NextProtos = []string{"h2"}
		conn, err := tls.Dial("tcp", node.GRPCAddr, config)
		require.NoError(tr, err, "%s does not serve gRPC over TLS", node.Name)
		require.NoError(tr, conn.Close())
	}
	tr.requireEachGuardHolds()
}

// requireEachGuardHolds shows that the passwords and the authority matter: with any one wrong, `serve` refuses to start.
func (tr *trial) requireEachGuardHolds() {
	dsn, err := mysql.ParseDSN(tr.stores.MySQL)
	require.NoError(tr, err)
	stranger, err := stack.NewSecurity(tr.options.In("stranger").Dir)
	require.NoError(tr, err)
	password := tr.stores.Security.Password

	for name, swap := range map[string][2]string{
		"FLASHDRAW_MYSQL":      {dsn.Passwd, stranger.Password},
		"FLASHDRAW_REDIS":      {password, stranger.Password},
		"FLASHDRAW_KAFKA_SASL": {password, stranger.Password},
		"FLASHDRAW_TLS_CA":     {tr.stores.Security.CAFile, stranger.CAFile},
	} {
		wrong := rig.Settings{name: strings.Replace(tr.app.Settings[name], swap[0], swap[1], 1), "FLASHDRAW_LISTEN": proc.FreeAddr()}
		ctx, cancel := context.WithTimeout(tr.ctx, time.Minute)
		output, err := rig.Run(ctx, tr.app.Settings.With(wrong), "serve")
		cancel()

		var exit *exec.ExitError
		require.ErrorAs(tr, err, &exit, name)
		require.True(tr, exit.Exited(), "serve ran with a wrong %s:\n%s", name, output)
		for _, secret := range []string{dsn.Passwd, password, stranger.Password} {
			require.NotContains(tr, output, secret, "a password is in the log")
		}
	}
}

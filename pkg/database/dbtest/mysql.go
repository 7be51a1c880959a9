//go:build stack

package dbtest

import (
	"crypto/rand"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/schema"
)

// Open makes a database for one test on the local stack's MySQL.
func Open(t *testing.T) *gorm.DB {
	t.Helper()
	config, err := database.ParseDSN(os.Getenv("FLASHDRAW_MYSQL"), nil)
	require.NoError(t, err, "FLASHDRAW_MYSQL, which `make test-stack` sets")
	server, err := database.OpenMySQL(config)
	require.NoError(t, err)

	config.DBName = "t" + strings.ToLower(rand.Text()[:10])
	require.NoError(t, server.Exec("CREATE DATABASE "+config.DBName).Error)
	db, err := database.OpenMySQL(config)
	require.NoError(t, err)
	t.Cleanup(func() {
		require.NoError(t, errors.Join(database.Close(db), server.Exec("DROP DATABASE "+config.DBName).Error, database.Close(server)))
	})
	require.NoError(t, schema.Migrate(t.Context(), db))
	return db
}

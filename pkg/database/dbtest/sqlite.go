//go:build !stack

package dbtest

import (
	"testing"

	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/embedded"
)

// Open makes a database for one test in a SQLite file.
func Open(t *testing.T) *gorm.DB {
	t.Helper()
	db, err := embedded.OpenSQL(t.Context(), t.TempDir())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, database.Close(db)) })
	return db
}

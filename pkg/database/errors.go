package database

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-sql-driver/mysql"

	"github.com/flashdraw/flashdraw/pkg/apierr"
)

// MySQL's error numbers, and SQLite's result codes.
const (
	mysqlTooManyConnections = 1040
	mysqlShuttingDown       = 1053
	mysqlDuplicate          = 1062
	mysqlLockTimeout        = 1205
	mysqlDeadlock           = 1213
	mysqlReadOnly           = 1290
	mysqlBadValue           = 1366
	mysqlCheckViolated      = 3819

	sqliteConstraint = 19
	sqlitePrimaryKey = 1555
	sqliteUnique     = 2067
)

// IsDuplicate reports whether a unique key refused a row.
func IsDuplicate(err error) bool {
	return isMySQL(err, mysqlDuplicate) || sqliteCode(err) == sqlitePrimaryKey || sqliteCode(err) == sqliteUnique
}

// IsRefusal reports whether the database is working and refused the data
// itself, so that waiting will not help.
func IsRefusal(err error) bool {
	var server *mysql.MySQLError
	if errors.As(err, &server) {
		// The classes of SQLSTATE for bad data, a broken constraint, and a trigger's signal.
		class := string(server.SQLState[:2])
		return class == "22" || class == "23" || class == "45" || isMySQL(err, mysqlBadValue, mysqlCheckViolated)
	}
	return sqliteCode(err)&0xff == sqliteConstraint
}

func isDeadlock(err error) bool {
	return isMySQL(err, mysqlDeadlock)
}

// markOutage tells callers which of the driver's own errors are worth a retry.
func markOutage(err error) error {
	if errors.Is(err, mysql.ErrInvalidConn) ||
		isMySQL(err, mysqlTooManyConnections, mysqlShuttingDown, mysqlLockTimeout, mysqlDeadlock, mysqlReadOnly) {
		return fmt.Errorf("%w: %w", apierr.ErrOutage, err)
	}
	return err
}

func isMySQL(err error, numbers ...uint16) bool {
	var server *mysql.MySQLError
	return errors.As(err, &server) && slices.Contains(numbers, server.Number)
}

func sqliteCode(err error) int {
	var coded interface{ Code() int }
	if errors.As(err, &coded) {
		return coded.Code()
	}
	return 0
}

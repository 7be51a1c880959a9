// Package dbtest gives a test an empty, migrated database: SQLite, or real MySQL
// under the build tag "stack". The same tests then run on both.
package dbtest

//go:build stack

package e2e

import (
	"database/sql"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/segmentio/kafka-go"
	"github.com/stretchr/testify/require"
)

// dump returns all that a deployment keeps, by place.
func (a *App) dump(t *testing.T) map[string]string {
	t.Helper()
	var logs string
	for _, node := range a.nodes() {
		logs += must(node.Log())(t)
	}
	dump := map[string]string{"the logs": logs, "Redis": a.dumpRedis(t), "Kafka": a.dumpKafka(t)}
	for _, table := range a.cells(t, "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE() AND table_type = 'BASE TABLE'") {
		dump["table "+table] = strings.Join(a.cells(t, "SELECT * FROM "+table), "\n")
	}
	return dump
}

// cells returns every value of every row of a query.
func (a *App) cells(t *testing.T, query string) (cells []string) {
	t.Helper()
	rows := must(a.DB.QueryContext(t.Context(), query))(t)
	defer rows.Close()
	targets := each(must(rows.Columns())(t), func(string) any { return new(sql.NullString) })
	for rows.Next() {
		require.NoError(t, rows.Scan(targets...))
		cells = append(cells, each(targets, func(cell any) string { return cell.(*sql.NullString).String })...)
	}
	require.NoError(t, rows.Err())
	return cells
}

// dumpRedis reads each key by its type, since DUMP compresses.
func (a *App) dumpRedis(t *testing.T) (dump string) {
	t.Helper()
	client := a.Redis(t)
	for _, key := range must(client.Keys(t.Context(), a.Deployment.Namespace+":*").Result())(t) {
		read := map[string][]any{
			"none": {"EXISTS", key}, "string": {"MGET", key}, "hash": {"HGETALL", key}, "list": {"LRANGE", key, 0, -1},
			"set": {"SMEMBERS", key}, "zset": {"ZRANGE", key, 0, -1}, "stream": {"XRANGE", key, "-", "+"},
		}[must(client.Type(t.Context(), key).Result())(t)]
		dump += fmt.Sprintln(key, must(client.Do(t.Context(), read...).Result())(t))
	}
	return dump
}

func (a *App) dumpKafka(t *testing.T) (dump string) {
	t.Helper()
	broker, _, _ := strings.Cut(a.Deployment.Stores.Kafka, ",")
	cluster := must(kafka.DialContext(t.Context(), "tcp", broker))(t)
	defer cluster.Close()
	for _, partition := range must(cluster.ReadPartitions())(t) {
		if !strings.HasPrefix(partition.Topic, a.Deployment.Topic("")) {
			continue
		}
		conn := must(kafka.DialLeader(t.Context(), "tcp", broker, partition.Topic, partition.ID))(t)
		require.NoError(t, conn.SetDeadline(time.Now().Add(patience)))
		for range must(conn.ReadLastOffset())(t) {
			message := must(conn.ReadMessage(16 << 20))(t)
			dump += fmt.Sprintf("%s %s %s\n", message.Key, message.Value, message.Headers)
		}
		require.NoError(t, conn.Close())
	}
	return dump
}

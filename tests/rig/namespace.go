package rig

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-sql-driver/mysql"
	"github.com/segmentio/kafka-go"

	"github.com/flashdraw/flashdraw/tests/stack"
)

// newNamespace returns a name that is valid in all three stores.
func newNamespace() string { return "t" + strings.ToLower(rand.Text()[:10]) }

// createDatabase makes a database, and returns the same stores with a DSN that names it.
func createDatabase(ctx context.Context, stores stack.Stores, name string) (stack.Stores, error) {
	config, err := mysql.ParseDSN(stores.MySQL)
	if err != nil {
		return stores, err
	}
	db, err := stores.OpenSQL()
	if err != nil {
		return stores, err
	}
	_, err = db.ExecContext(ctx, "CREATE DATABASE "+name)
	config.DBName = name
	stores.MySQL = config.FormatDSN()
	return stores, errors.Join(err, db.Close())
}

func (d *Deployment) dropDatabase(ctx context.Context) error {
	_, err := d.DB.ExecContext(ctx, "DROP DATABASE "+d.Namespace)
	return errors.Join(err, d.DB.Close())
}

func (d *Deployment) deleteTopics(ctx context.Context) error {
	client, disconnect := d.Stores.OpenKafka()
	defer disconnect()
	metadata, err := client.Metadata(ctx, &kafka.MetadataRequest{})
	if err != nil {
		return fmt.Errorf("list topics: %w", err)
	}
	var own []string
	for _, topic := range metadata.Topics {
		if strings.HasPrefix(topic.Name, d.Namespace+".") {
			own = append(own, topic.Name)
		}
	}
	deleted, err := client.DeleteTopics(ctx, &kafka.DeleteTopicsRequest{Topics: own})
	if err != nil {
		return fmt.Errorf("delete topics: %w", err)
	}
	return errors.Join(slices.Collect(maps.Values(deleted.Errors))...)
}

// deleteKeys cleans a single Redis. A Sentinel or Cluster setup is always a test's own, and goes with its keys.
func (d *Deployment) deleteKeys(ctx context.Context) error {
	if scheme, _, _ := strings.Cut(d.Stores.Redis, ":"); strings.Contains(scheme, "+") {
		return nil
	}
	client, err := d.Stores.OpenRedis()
	if err != nil {
		return err
	}
	defer client.Close()
	keys := client.Scan(ctx, 0, d.Namespace+":*", 1000).Iterator()
	for key := range keys.Vals(ctx) {
		if err := client.Unlink(ctx, key).Err(); err != nil {
			return fmt.Errorf("delete keys: %w", err)
		}
	}
	return keys.Err()
}

// Topic returns the full name of one of the deployment's topics: "draws", "fences" or "hits".
func (d *Deployment) Topic(name string) string { return d.Namespace + "." + name }

// GameKey returns the full name of one of a game's Redis keys, such as "head" or "e1:players".
func (d *Deployment) GameKey(gameID int64, name string) string {
	return fmt.Sprintf("%s:{%d}:%s", d.Namespace, gameID, name)
}

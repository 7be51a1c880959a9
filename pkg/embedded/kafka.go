package embedded

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"

	"github.com/segmentio/kafka-go/sasl/plain"
	"github.com/twmb/franz-go/pkg/kfake"

	"github.com/flashdraw/flashdraw/pkg/bus"
)

func (s *Stores) startKafka(ctx context.Context, dir, namespace string) error {
	// The broker would take the last start's users over those that it is given.
	if err := os.RemoveAll(filepath.Join(dir, "sasl.json")); err != nil {
		return err
	}
	login := plain.Mechanism{Username: namespace, Password: rand.Text()}
	cluster, err := kfake.NewCluster(kfake.NumBrokers(1), kfake.DataDir(dir), kfake.SyncWrites(),
		kfake.EnableSASL(), kfake.Superuser("PLAIN", login.Username, login.Password))
	if err != nil {
		return fmt.Errorf("start the embedded Kafka: %w", err)
	}
	s.Events = bus.New(bus.Config{Brokers: cluster.ListenAddrs(), Namespace: namespace, SASL: login})
	s.closers = append(s.closers, func() error {
		s.Events.Close()
		cluster.Close()
		return nil
	})
	if err := s.Events.CreateTopics(ctx); err != nil {
		return fmt.Errorf("prepare the embedded Kafka: %w", err)
	}
	return nil
}

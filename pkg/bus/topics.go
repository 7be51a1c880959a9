package bus

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/segmentio/kafka-go"

	"github.com/flashdraw/flashdraw/pkg/loop"
)

// Topic is a topic's name without the namespace.
type Topic string

// The topics.
const (
	// Draws carries journal entries from draw to record.
	Draws Topic = "draws"
	// Fences carries the epochs that may show no more wins.
	Fences Topic = "fences"
	// Hits carries record's events.
	Hits Topic = "hits"
	// Rounds carries the winners of live games from raffle to record.
	Rounds Topic = "rounds"
	// Moves carries the new states of hits from delivery to record.
	Moves Topic = "moves"
)

const (
	month   = 30 * 24 * time.Hour
	forever = -time.Millisecond
)

// The number of partitions is fixed, since a game must never move to another.
var topics = map[Topic]struct {
	partitions int
	retention  time.Duration
}{
	Draws:  {12, month},
	Fences: {1, forever},
	Hits:   {4, month},
	Rounds: {1, month},
	Moves:  {1, month},
}

// Partition is one ordered log.
type Partition struct {
	Topic  Topic
	Number int
}

// Partitions returns how many the topic has.
func (t Topic) Partitions() int {
	return topics[t].partitions
}

// Of returns the partition that holds all of a game's messages.
func (t Topic) Of(gameID int64) Partition {
	return Partition{Topic: t, Number: int(uint64(gameID) % uint64(t.Partitions()))}
}

// CreateTopics creates those that are missing, with up to three replicas, and returns once all can be used.
func (b *Bus) CreateTopics(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	cluster, err := b.client.Metadata(ctx, &kafka.MetadataRequest{})
	if err != nil {
		return fmt.Errorf("connect: %w", err)
	}
	replicas := min(3, len(cluster.Brokers))
	var request kafka.CreateTopicsRequest
	for topic, shape := range topics {
		request.Topics = append(request.Topics, kafka.TopicConfig{
			Topic: b.qualify(string(topic)), NumPartitions: shape.partitions, ReplicationFactor: replicas,
			ConfigEntries: []kafka.ConfigEntry{
				{ConfigName: "retention.ms", ConfigValue: strconv.FormatInt(shape.retention.Milliseconds(), 10)},
				{ConfigName: "cleanup.policy", ConfigValue: "delete"},
				{ConfigName: "min.insync.replicas", ConfigValue: strconv.Itoa(replicas/2 + 1)},
				{ConfigName: "unclean.leader.election.enable", ConfigValue: "false"},
			},
		})
	}
	response, err := b.client.CreateTopics(ctx, &request)
	if err != nil {
		return fmt.Errorf("create the topics: %w", err)
	}
	for name, err := range response.Errors {
		if err != nil && !errors.Is(err, kafka.TopicAlreadyExists) {
			return fmt.Errorf("create the topic %s: %w", name, err)
		}
	}
	return b.awaitLeaders(ctx)
}

// awaitLeaders waits until every partition answers. Kafka reports a topic as
// created before its brokers have set it up, and the first wins would fail.
func (b *Bus) awaitLeaders(ctx context.Context) error {
	for topic := range topics {
		for number := 0; number < topic.Partitions(); {
			if _, err := b.End(ctx, Partition{topic, number}); err == nil {
				number++
			} else if !loop.Sleep(ctx, 50*time.Millisecond) {
				return fmt.Errorf("wait for the new topics: %w", err)
			}
		}
	}
	return nil
}

// Check refuses a Kafka that is out of reach or lacks a topic.
func (b *Bus) Check(ctx context.Context) error {
	cluster, err := b.client.Metadata(ctx, &kafka.MetadataRequest{})
	if err != nil {
		return fmt.Errorf("connect: %w", err)
	}
	found := map[string]int{}
	for _, topic := range cluster.Topics {
		found[topic.Name] = len(topic.Partitions)
	}
	for topic, shape := range topics {
		if name := b.qualify(string(topic)); found[name] < shape.partitions {
			return fmt.Errorf("the topic %s needs %d partitions and has %d; run `flashdraw migrate`", name, shape.partitions, found[name])
		}
	}
	return nil
}

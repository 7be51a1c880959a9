//go:build chaos

package chaos

import (
	"errors"
	"io"
	"time"

	"github.com/segmentio/kafka-go"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

const drawPartitions = 12

// dialPartition connects to the game's partition of the draws topic.
func (tr *trial) dialPartition() *kafka.Conn {
	conn, err := kafka.DialLeader(tr.ctx, "tcp", tr.stores.Kafka, tr.app.Topic("draws"), int(tr.game.GetId()%drawPartitions))
	require.NoError(tr, err)
	require.NoError(tr, conn.SetDeadline(time.Now().Add(patience)))
	return conn
}

// produce appends a message to the game's partition.
func (tr *trial) produce(value []byte) {
	conn := tr.dialPartition()
	defer conn.Close()
	_, err := conn.Write(value)
	require.NoError(tr, err)
}

// epochsInKafka returns the epoch of each entry in the game's partition, in the order in which they came.
func (tr *trial) epochsInKafka() []int64 {
	const allOfIt = 16 << 20
	conn := tr.dialPartition()
	defer conn.Close()
	batch := conn.ReadBatch(1, allOfIt)
	defer batch.Close()
	var epochs []int64
	for {
		message, err := batch.ReadMessage()
		if errors.Is(err, io.EOF) {
			return epochs
		}
		require.NoError(tr, err)
		var entry drawv1.Entry
		require.NoError(tr, proto.Unmarshal(message.Value, &entry))
		epochs = append(epochs, entry.GetEpoch())
	}
}

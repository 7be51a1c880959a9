//go:build stack

package e2e

import (
	"strings"
	"testing"

	"github.com/segmentio/kafka-go"
	"github.com/stretchr/testify/require"

	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestMessageDeliveredThreeTimesMakesOneRow(t *testing.T) {
	t.Parallel()
	// An app of its own makes the win the first message of its partition.
	own := OwnDeployment(t, rig.OneProcess())
	game := own.OpenFlash(t, atOnce("mug", 5))
	game.Expect(t, "mei", won)

	const partitions = 12
	broker, _, _ := strings.Cut(own.Deployment.Stores.Kafka, ",")
	partition := must(kafka.DialLeader(t.Context(), "tcp", broker, own.Deployment.Topic("draws"), int(game.GetId()%partitions)))(t)
	defer partition.Close()
	require.NoError(t, partition.SetDeadline(fromNow(patience).AsTime()))
	win := must(partition.ReadMessage(1 << 20))(t)
	again := kafka.Message{Key: win.Key, Value: win.Value, Headers: win.Headers}
	must(partition.WriteMessages(again, again))(t)

	// A partition is read in order, so once this win is a row the copies have been handled.
	game.Expect(t, "lei", won)

	require.Len(t, game.Hits(t, ""), 2)
	require.EqualValues(t, 2, game.Stats(t, 2).GetWins())
	require.Equal(t, 3, game.Remaining(t, "mug"))
	require.Empty(t, list(t, own.Admin, "/v1/deadLetters?pageSize=10", (*recordv1.ListDeadLettersResponse).GetDeadLetters))
}

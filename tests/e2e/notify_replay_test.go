//go:build stack

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/segmentio/kafka-go"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
	"github.com/flashdraw/flashdraw/tests/stack"
)

func TestWinIsMailedOnceAndOnlyIfItsPrizeHasNotices(t *testing.T) {
	t.Parallel()
	mailpit := must(stack.StartMailpit(t.Context(), stack.Options{Dir: t.TempDir()}))(t)
	t.Cleanup(mailpit.Kill)
	own := OwnApp(t, rig.Settings{"FLASHDRAW_SMTP": "smtp://" + mailpit.Addr})
	loud := own.OpenFlash(t, atOnce("mug", 2))
	quiet := own.OpenFlash(t, prize(&campaignv1.Prize{Name: "pen", Amount: limit(1), Release: campaignv1.Prize_AT_ONCE, Notices: new(false)}))
	winWithMail := func(game *Game, player string) Win {
		game.SignIn(t, player, &Profile{Email: new(player + "@example.com")})
		return game.win(t, player)
	}
	winWithMail(quiet, "wei")
	first := winWithMail(loud, "mei")
	loud.awaitNotice(t, "mail", notifyv1.Notice_SENT)

	// The event comes twice more, and delivery hands the win over again, as it does after a crash.
	const partitions = 12
	broker, _, _ := strings.Cut(own.Deployment.Stores.Kafka, ",")
	partition := must(kafka.DialLeader(t.Context(), "tcp", broker, own.Deployment.Topic("hits"), int(loud.GetId()%partitions)))(t)
	defer partition.Close()
	require.NoError(t, partition.SetDeadline(fromNow(patience).AsTime()))
	event, changed := must(partition.ReadMessage(1<<20))(t), new(recordv1.HitsChanged)
	require.NoError(t, proto.Unmarshal(event.Value, changed))
	require.Equal(t, []string{first.ID}, changed.GetHitIds())
	again := kafka.Message{Key: event.Key, Value: event.Value, Headers: event.Headers}
	must(partition.WriteMessages(again, again))(t)
	must(own.DB.ExecContext(t.Context(), "INSERT IGNORE INTO delivery_notice (hit_id) VALUES (?)", first.ID))(t)

	// A partition is read in order, and no call is made about this win, so its notice comes after the copies.
	loud.SignIn(t, "lei", &Profile{Email: new("lei@example.com")})
	last := hitID(loud.Draw(t, "lei", ""))
	eventually(t, true, func() bool {
		return own.Count(t, "SELECT COUNT(*) FROM notice WHERE hit_id = ?", last) == 1 &&
			own.Count(t, "SELECT COUNT(*) FROM delivery_notice")+own.Count(t, "SELECT COUNT(*) FROM notice WHERE state <> 'SENT'") == 0
	})

	require.ElementsMatch(t, []string{"mei@example.com: You won mug", "lei@example.com: You won mug"},
		each(inbox(t, mailpit), func(mail receivedMail) string { return fmt.Sprintf("%s: %s", mail.To[0].Address, mail.Subject) }))
}

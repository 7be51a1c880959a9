package record

import (
	"log/slog"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/bus"
	"github.com/flashdraw/flashdraw/pkg/database/dbtest"
	"github.com/flashdraw/flashdraw/pkg/deadletter"
	"github.com/flashdraw/flashdraw/pkg/embedded"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

type books struct {
	*Service
	t   *testing.T
	db  *gorm.DB
	now time.Time
}

// openBooks puts a table of its own in place of campaign's view, with game 1 and its prize 7.
func openBooks(t *testing.T) *books {
	t.Helper()
	stores, err := embedded.Open(t.Context(), t.TempDir(), "test")
	require.NoError(t, err)
	t.Cleanup(func() { stores.Close() })
	b := &books{t: t, db: dbtest.Open(t), now: time.Now()}
	for _, statement := range []string{
		"DROP VIEW view_prize",
		"CREATE TABLE view_prize (id BIGINT, game_id BIGINT, name VARCHAR(20))",
		"INSERT INTO view_prize VALUES (7, 1, 'Mug')",
	} {
		require.NoError(t, b.db.Exec(statement).Error)
	}
	b.Service = New(Deps{DB: b.db, Events: stores.Events, Metrics: prometheus.NewRegistry(), Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return b.now }})
	return b
}

// entry has one draw for each win, given as player, prize and unit.
func entry(epoch, seq int64, wins ...[3]int64) []byte {
	e := &drawv1.Entry{GameId: 1, Epoch: epoch, Seq: seq, TimeMs: 1_800_000_000_000}
	for i, win := range wins {
		e.PlayerIds, e.RequestHashes, e.DrawsLeft = append(e.PlayerIds, win[0]), append(e.RequestHashes, 1), append(e.DrawsLeft, 0)
		e.Wins = append(e.Wins, &drawv1.Win{Index: int32(i), PrizeId: win[1], Unit: win[2]})
	}
	return encode(e)
}

func encode(message proto.Message) []byte {
	payload, err := proto.Marshal(message)
	if err != nil {
		panic(err)
	}
	return payload
}

func (b *books) deliver(payloads ...[]byte) {
	require.NoError(b.t, b.consumer.Process(b.t.Context(), payloads))
}

// column returns one column of a table, in its own order.
func (b *books) column(table, name string) (values []string) {
	require.NoError(b.t, b.db.Table(table).Order(name).Pluck(name, &values).Error)
	return values
}

func TestReplaysInOneBatchOrManyCountOnce(t *testing.T) {
	t.Parallel()
	b, first := openBooks(t), entry(1, 1, [3]int64{5, 7, 1})

	b.deliver(first, first)
	b.deliver(first, entry(1, 2, [3]int64{6, 7, 2}), first)

	require.Equal(t, []string{"7-1-1", "7-2-1"}, b.column("card_user_hit", "id"))
	require.Equal(t, []string{"2"}, b.column("prize_tally", "awarded"))
	require.Equal(t, []string{"2"}, b.column("game_record", "draws"))
	require.Empty(t, b.column("dead_letter", "id"))
}

func TestClosingStoresWhatKafkaHoldsAndVoidsWhatComesLater(t *testing.T) {
	t.Parallel()
	b := openBooks(t)
	_, err := b.deps.Events.Append(t.Context(), bus.Draws.Of(1), entry(1, 1, [3]int64{5, 7, 1}), []byte("not an entry"))
	require.NoError(t, err)

	for _, epoch := range []int64{2, 1} { // A slow rebuild must not open the epoch again.
		_, err = b.CloseEpochs(t.Context(), &recordv1.CloseEpochsRequest{GameId: 1, Epoch: epoch})
		require.NoError(t, err)
	}
	b.deliver(entry(1, 2, [3]int64{6, 7, 2}), entry(2, 1, [3]int64{8, 7, 2}))

	require.Equal(t, []string{"7-1-1", "7-2-2"}, b.column("card_user_hit", "id"))
	require.Empty(t, b.column("dead_letter", "id"))
}

func TestSecondWinnerOfAUnitIsParkedAndHoldsNobodyElseBack(t *testing.T) {
	t.Parallel()
	b := openBooks(t)

	b.deliver(entry(1, 1, [3]int64{5, 7, 1}), entry(1, 2, [3]int64{6, 7, 1}, [3]int64{8, 7, 2}), entry(1, 3, [3]int64{9, 7, 3}))

	require.Equal(t, []string{"5", "8", "9"}, b.column("card_user_hit", "user_id"))
	require.Equal(t, []string{"1", "2", "3"}, b.column("draw_log", "seq"), "a rebuild counts a parked entry's units as taken")
	require.Contains(t, b.column("dead_letter", "cause")[0], "another winner")
	tally, err := b.TallyWins(t.Context(), &recordv1.TallyWinsRequest{GameId: 1, Epoch: 1, Seq: 4, JournalWins: map[int64]int32{3: 1, 4: 2}})
	require.NoError(t, err)
	require.Equal(t, []int64{3, 1, 2}, []int64{tally.GetRows(), tally.GetParked(), tally.GetOnTheWay()})
}

func TestEntryThatDiffersFromTheLoggedOneIsParked(t *testing.T) {
	t.Parallel()
	b := openBooks(t)

	b.deliver(entry(1, 1, [3]int64{5, 7, 1}), entry(1, 1, [3]int64{6, 7, 2}))

	require.Equal(t, []string{"5"}, b.column("card_user_hit", "user_id"))
	require.Contains(t, b.column("dead_letter", "cause")[0], "came before with other draws")
}

func TestParkedEntryIsRedeliveredThreeTimesAndThenWaitsForStaff(t *testing.T) {
	t.Parallel()
	b := openBooks(t)
	b.deliver(entry(1, 1, [3]int64{5, 8, 1}), entry(1, 1, [3]int64{5, 8, 1}))
	for range 5 {
		b.now = b.now.Add(time.Hour)
		require.NoError(t, b.consumer.Redeliver(t.Context()))
	}
	require.Equal(t, []string{string(deadletter.Parked)}, b.column("dead_letter", "state"))
	require.Equal(t, []string{"3"}, b.column("dead_letter", "redeliveries"))

	// Its epoch is closed and its cause mended before staff replay it.
	_, err := b.CloseEpochs(t.Context(), &recordv1.CloseEpochsRequest{GameId: 1, Epoch: 2})
	require.NoError(t, err)
	require.NoError(t, b.db.Exec("INSERT INTO view_prize VALUES (8, 1, 'Hat')").Error)
	_, err = b.ReplayDeadLetter(t.Context(), &recordv1.ReplayDeadLetterRequest{Id: 1})
	require.NoError(t, err)
	require.NoError(t, b.consumer.Redeliver(t.Context()))

	require.Equal(t, []string{"8-1-1"}, b.column("card_user_hit", "id"))
	require.Equal(t, []string{string(deadletter.Resolved)}, b.column("dead_letter", "state"))
}

func TestBrokenStoreParksNothing(t *testing.T) {
	t.Parallel()
	b := openBooks(t)
	require.NoError(t, b.db.Exec("DROP TABLE view_prize").Error)

	require.Error(t, b.consumer.Process(t.Context(), [][]byte{entry(1, 1, [3]int64{5, 7, 1})}))
	require.Empty(t, b.column("dead_letter", "id"))
}

func TestLiveWinsVoidsAndMovesEndAlikeInAnyOrder(t *testing.T) {
	t.Parallel()
	live := func(unit int64, voided bool) []byte {
		return encode(&recordv1.LiveHits{GameId: 1, PrizeId: 7, Voided: voided, Hits: []*recordv1.LiveHit{{Unit: unit, EntrantId: unit, WinTime: timestamppb.Now()}}})
	}
	move := func(state recordv1.Hit_State) []byte {
		return encode(&recordv1.HitsMoved{State: state, HitIds: []string{"7-1-0", "7-2-0", "7-3-0"}})
	}
	b := openBooks(t)

	require.NoError(t, b.storeLiveHits(t.Context(), [][]byte{live(1, false), live(1, true), live(1, true), live(2, true), live(2, false), live(3, false), live(3, false)}))
	require.NoError(t, b.moveHits(t.Context(), [][]byte{move(recordv1.Hit_DELIVERED), move(recordv1.Hit_CLAIMED)}))

	require.Equal(t, []string{"DELIVERED", "VOIDED", "VOIDED"}, b.column("card_user_hit", "state"))
	require.Equal(t, []string{"1"}, b.column("prize_tally", "awarded"))
}

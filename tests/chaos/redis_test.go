//go:build chaos

package chaos

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
	"github.com/flashdraw/flashdraw/tests/stack"
)

// do runs a command that must succeed.
func (tr *trial) do(server *stack.Redis, args ...any) *redis.Cmd {
	tr.Helper()
	reply := server.Do(tr.ctx, args...)
	require.NoError(tr, reply.Err())
	return reply
}

// mark leaves a note beside the game's keys, so that which data a server has can be told afterwards.
func (tr *trial) mark(server *stack.Redis, note string) { tr.do(server, "SET", tr.markKey(), note) }

// requireMark checks the latest note that a server has. An empty one stands for none.
func (tr *trial) requireMark(server *stack.Redis, want string) {
	tr.Helper()
	note, err := server.Do(tr.ctx, "GET", tr.markKey()).Text()
	if !errors.Is(err, redis.Nil) {
		require.NoError(tr, err)
	}
	require.Equal(tr, want, note, "Redis does not have the data that the fault should have left it")
}

// markKey has the game's hash tag, which puts it on the game's node in a cluster.
func (tr *trial) markKey() string { return fmt.Sprintf("mark:{%d}", tr.game.GetId()) }

// redisData is the folder of the append-only files.
func (tr *trial) redisData() string { return filepath.Join(tr.redis.Dir, "appendonlydir") }

// restartRedis kills Redis, lets tamper at its files, and starts it again.
func (tr *trial) restartRedis(tamper func() error, wantMark string) {
	tr.mark(tr.redis, "latest")
	tr.rebuilds(func() {
		tr.redis.Kill()
		require.NoError(tr, tamper())
		require.NoError(tr, tr.redis.Start(tr.ctx))
		tr.requireMark(tr.redis, wantMark)
	})
}

func redisRestartedWithItsFile(tr *trial) {
	tr.open(rig.DrawNodes(2))
	tr.restartRedis(func() error { return nil }, "latest")
}

func redisRestartedWithOlderCopy(tr *trial) {
	tr.open(rig.DrawNodes(2))
	tr.mark(tr.redis, "older")
	backup := filepath.Join(tr.redis.Dir, "backup")
	require.NoError(tr, os.CopyFS(backup, os.DirFS(tr.redisData())))
	tr.flows()

	tr.restartRedis(func() error { return errors.Join(os.RemoveAll(tr.redisData()), os.Rename(backup, tr.redisData())) }, "older")
}

func redisRestartedEmpty(tr *trial) {
	tr.open(rig.DrawNodes(2))
	tr.restartRedis(func() error { return os.RemoveAll(tr.redisData()) }, "")
}

func redisFlushed(tr *trial) {
	tr.open(rig.Split(2, 2))
	tr.rebuilds(func() { tr.do(tr.redis, "FLUSHALL") })
}

// redisOutOfMemory loses no data, so nothing may be forgotten.
func redisOutOfMemory(tr *trial) {
	tr.open(rig.DrawNodes(2))
	calledOff, err := tr.admin.OpenGame(tr.ctx, &campaignv1.Game{
		Kind: campaignv1.Game_FLASH, Title: "Called off", TimeZone: "UTC",
		StartTime: timestamppb.New(time.Now().Add(50 * time.Second)), EndTime: timestamppb.New(time.Now().Add(time.Hour)),
		Prizes: []*campaignv1.Prize{{ProductId: tr.game.GetPrizes()[0].GetProductId(), Amount: new(int32(10))}},
	})
	require.NoError(tr, err)
	itsKeys := func() any { return tr.redis.Do(tr.ctx, "KEYS", tr.app.GameKey(calledOff.GetId(), "*")).Val() }
	require.NotEmpty(tr, itsKeys())

	tr.do(tr.redis, "CONFIG", "SET", "maxmemory", 1)
	require.True(tr, redis.IsOOMError(tr.redis.Do(tr.ctx, "SET", tr.markKey(), "").Err()), "Redis still takes writes")
	tr.await(time.Now(), "failures", failed)
	_, err = tr.admin.GameAction(tr.ctx, calledOff.GetId(), "end")
	require.NoError(tr, err)
	tr.eventually("a game that is over frees its memory", func(c *assert.CollectT) { assert.Empty(c, itsKeys()) })
	time.Sleep(time.Second) // Tokens fall due meanwhile, so that winning draws meet the fault too.
	tr.do(tr.redis, "CONFIG", "SET", "maxmemory", 0)
	tr.flows()
}

// eachKeyDeleted asks Redis which keys the game has, so that it covers any that are added later.
func eachKeyDeleted(tr *trial) {
	tr.open(rig.DrawNodes(2))
	keys, err := tr.do(tr.redis, "KEYS", tr.key("*")).StringSlice()
	require.NoError(tr, err)
	require.GreaterOrEqual(tr, len(keys), 4, "a game has at least a head, players, a journal and tokens")
	slices.Sort(keys)
	tr.random.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })

	epochPart := func() string { return fmt.Sprintf(":e%d:", tr.epoch()) }
	listed := epochPart()
	for _, key := range keys {
		tr.rebuilds(func() { tr.deleteKey(strings.Replace(key, listed, epochPart(), 1)) })
	}
	tr.deleteKey(tr.app.Namespace + ":games")
	tr.flows()
}

func (tr *trial) deleteKey(key string) {
	require.EqualValues(tr, 1, tr.do(tr.redis, "DEL", key).Val(), "there was no key %s", key)
}

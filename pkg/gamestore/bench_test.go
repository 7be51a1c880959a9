//go:build stack

package gamestore_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// BenchmarkDecide reports Redis's own CPU time for each draw, by the size of the batch.
// Run it with -benchtime=500000x, on a Redis that nothing else uses.
func BenchmarkDecide(b *testing.B) {
	const players = 100_000
	for _, size := range []int{2, 32, 128, 512} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			game := open(b, anyRedis(b), flash(&campaignv1.Rule{MaxDraws: new(int32(1000)), MaxWins: new(int32(1))}), stock(0, 1))
			calls, before := make([]gamestore.Call, 0, size), cpuSeconds(b, game.client)
			draws := min(b.N, 20_000*size)
			for i := range draws {
				if calls = append(calls, game.next(int64(i%players+1))); len(calls) == size {
					_, err := game.try(game.game, calls...)
					require.NoError(b, err)
					calls = calls[:0]
				}
			}
			b.ReportMetric((cpuSeconds(b, game.client)-before)*1e6/float64(draws), "redis-µs/draw")
		})
	}
}

func cpuSeconds(b *testing.B, client redis.UniversalClient) (total float64) {
	b.Helper()
	info := client.(*redis.Client).InfoMap(ctx, "cpu")
	for _, field := range []string{"used_cpu_user", "used_cpu_sys"} {
		seconds, err := strconv.ParseFloat(info.Item("CPU", field), 64)
		require.NoError(b, err)
		total += seconds
	}
	return total
}

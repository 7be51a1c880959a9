package gamestore_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// wheel numbers its prizes from 11, and gives free spins without end.
func wheel(missWeight int32, prizes ...*campaignv1.Prize) *drawv1.Setup {
	game := running(campaignv1.Game_WHEEL, &campaignv1.Rule{})
	game.Wheel, game.Prizes = &campaignv1.Wheel{MissWeight: missWeight, FreeDrawsPerDay: math.MaxInt32}, prizes
	for i, prize := range prizes {
		prize.Id = int64(11 + i)
	}
	return &drawv1.Setup{Game: game}
}

// spins returns the prize of each of a player's next spins, or 0 for a miss.
func (tb *table) spins(player int64, count int) (prizes []int64) {
	for range count {
		prizes = append(prizes, tb.draw(player).Held.PrizeID)
	}
	return prizes
}

func TestSeededSpinsMatchTheWeights(t *testing.T) {
	t.Parallel()
	const seed = 20270102
	weights := map[int64]float64{0: 200, 11: 1, 12: 29, 13: 270, 14: 500}
	game := open(t, anyRedis(t), wheel(200, &campaignv1.Prize{Weight: 1}, &campaignv1.Prize{Weight: 29},
		&campaignv1.Prize{Weight: 270}, &campaignv1.Prize{Weight: 500}), nil)
	game.game.SetChance(rand.New(rand.NewPCG(seed, 0)).Int64N)

	observed, calls := map[int64]float64{}, make([]gamestore.Call, 500)
	for range seededSpins / len(calls) {
		for i := range calls {
			calls[i] = game.next(int64(i + 1))
		}
		decision := game.decide(calls...)
		for _, result := range decision.Results {
			observed[result.Held.PrizeID]++
		}
		require.NoError(t, game.store.Forget(ctx, decision.Unsent))
	}

	var chiSquare float64
	for prize, weight := range weights {
		expected := seededSpins * weight / 1000
		chiSquare += (observed[prize] - expected) * (observed[prize] - expected) / expected
	}
	t.Logf("seed %d, %d spins, chi-square %.2f", seed, seededSpins, chiSquare)
	require.Less(t, chiSquare, 18.47, "the 0.1% point for four degrees of freedom")
}

func TestGuaranteeHoldsAtItsDrawAloneAndSkipsTheLockButNotTheStock(t *testing.T) {
	t.Parallel()
	game := open(t, anyRedis(t), wheel(1,
		&campaignv1.Prize{GuaranteedAtDraws: []int32{3}, UnlockAfterDailyDraws: 99, TotalAmount: 1},
		&campaignv1.Prize{Fallback: true}), nil)

	require.Equal(t, []int64{0, 0, 11, 0}, game.spins(1, 4))
	require.Equal(t, []int64{0, 0, 12, 0}, game.spins(2, 4))
	require.Equal(t, []int64{-1}, game.history[2].GetPicks())
}

func TestLadderPicksByWeightAndEvenlyIfAllAreZero(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ first, second, low, high int32 }{{0, 0, 205, 295}, {1, 3, 85, 165}, {0, 1, 0, 0}} {
		game := open(t, anyRedis(t), wheel(1,
			&campaignv1.Prize{Weight: test.first, GuaranteedAtDraws: []int32{1}}, &campaignv1.Prize{Weight: test.second, GuaranteedAtDraws: []int32{1}}), nil)
		game.game.SetChance(rand.New(rand.NewPCG(1, 2)).Int64N)
		calls, firsts := make([]gamestore.Call, 500), int32(0)
		for i := range calls {
			calls[i] = game.next(int64(i + 1))
		}
		for _, result := range game.decide(calls...).Results {
			require.Equal(t, won, result.Outcome)
			if result.Held.PrizeID == 11 {
				firsts++
			}
		}
		require.True(t, test.low <= firsts && firsts <= test.high, "%+v gave the first prize %d times", test, firsts)
	}
}

func TestLockedSoldOutOrShutPrizeBecomesTheFallbackOrAMiss(t *testing.T) {
	t.Parallel()
	limited := func() *campaignv1.Prize {
		return &campaignv1.Prize{Weight: 1, UnlockAfterDailyDraws: 2, TotalAmount: 2}
	}
	require.Equal(t, []int64{12, 12, 11, 11, 12}, open(t, anyRedis(t), wheel(0, limited(), &campaignv1.Prize{Fallback: true}), nil).spins(1, 5))
	require.Equal(t, []int64{0, 0, 11, 11, 0}, open(t, anyRedis(t), wheel(0, limited(), &campaignv1.Prize{}), nil).spins(1, 5))

	later := &campaignv1.Prize{Weight: 1, StartTime: timestamppb.New(time.Now().Add(time.Hour))}
	require.Equal(t, []int64{0}, open(t, anyRedis(t), wheel(0, later), nil).spins(1, 1))
}

func TestWheelWithNothingLeftSpendsNoChance(t *testing.T) {
	t.Parallel()
	game := open(t, anyRedis(t), wheel(0, &campaignv1.Prize{Weight: 1, TotalAmount: 1}), nil)
	require.Equal(t, won, game.draw(1).Outcome)
	require.Equal(t, drawv1.Outcome_SOLD_OUT, game.draw(1).Outcome)
}

func TestBlacklistComesBeforeTheLadder(t *testing.T) {
	t.Parallel()
	setup := wheel(0, &campaignv1.Prize{Weight: 1, GuaranteedAtDraws: []int32{1}}, &campaignv1.Prize{TotalAmount: 1})
	setup.Blacklist, setup.BlacklistPrizeId = []int64{1}, 12
	require.Equal(t, []int64{12, 0}, open(t, anyRedis(t), setup, nil).spins(1, 2))
}

func TestDailyStockSurvivesARebuildAndReturnsAtMidnight(t *testing.T) {
	t.Parallel()
	server := startEmbedded(t)
	server.Server.SetTime(time.Date(2027, 3, 1, 15, 59, 0, 0, time.UTC))
	game := open(t, server.Client, wheel(0, &campaignv1.Prize{Weight: 1, AmountPerDay: new(int32(2))}), nil)
	require.Equal(t, []int64{11}, game.spins(1, 1))
	game.rebuild()
	require.Equal(t, []int64{11, 0}, game.spins(1, 2))

	server.Server.SetTime(time.Date(2027, 3, 1, 16, 0, 0, 0, time.UTC))
	require.EqualValues(t, 3, game.draw(1).Held.Unit)
}

func TestUnitOfALostEntryReturnsToStockUnderANewNumber(t *testing.T) {
	t.Parallel()
	game := open(t, anyRedis(t), wheel(0, &campaignv1.Prize{Weight: 1, TotalAmount: 2}), nil)
	game.spins(1, 2)
	game.history = game.history[1:]
	game.rebuild()

	require.EqualValues(t, 3, game.draw(2).Held.Unit)
	require.Equal(t, drawv1.Outcome_SOLD_OUT, game.draw(2).Outcome)
}

func TestFreeSpinsGoFirstAndALateGrantTakesNothingBack(t *testing.T) {
	t.Parallel()
	setup := wheel(1, &campaignv1.Prize{})
	setup.Game.Wheel.FreeDrawsPerDay = 1
	game := open(t, anyRedis(t), setup, nil)
	for _, total := range []int64{2, 1} {
		require.NoError(t, game.store.RaiseChances(ctx, game.epoch, map[int64]int64{1: total}))
	}

	require.EqualValues(t, 2, game.draw(1).DrawsLeft)
	require.EqualValues(t, 2, game.look(1).Counters.Chances)
	paid := game.next(1)
	first := game.decide(paid).Results[0]
	game.rebuild()

	retry := game.decide(paid).Results[0]
	require.Equal(t, []any{lost, int32(1), first.Held.Seq}, []any{retry.Outcome, retry.DrawsLeft, retry.Held.Seq})
	require.Zero(t, game.draw(1).DrawsLeft)
	require.Equal(t, drawv1.Outcome_OUT_OF_DRAWS, game.draw(1).Outcome)
}

func TestPointsCoverTheirRangeAndAreTheSameOnARetry(t *testing.T) {
	t.Parallel()
	game := open(t, anyRedis(t), wheel(0, &campaignv1.Prize{Weight: 1, ProductKind: campaignv1.Product_POINTS, MinPoints: 5, MaxPoints: 7}), nil)
	calls, seen := make([]gamestore.Call, 200), map[int64]bool{}
	for i := range calls {
		calls[i] = game.next(int64(i + 1))
	}
	first := game.decide(calls...).Results
	game.rebuild()

	for i, retry := range game.decide(calls...).Results {
		require.Equal(t, first[i].Held.Points, retry.Held.Points)
		seen[retry.Held.Points] = true
	}
	require.Equal(t, map[int64]bool{5: true, 6: true, 7: true}, seen)
}

package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

const (
	sequences, stepsInSequence = 4, 120
	modelStock, modelFreeDraws = 6, 2
	// rememberedDraws is how many of a player's spent draws can be retried.
	rememberedDraws = 16
)

// wheelModel plays a wheel, and works out by plain arithmetic what each answer must be.
type wheelModel struct {
	t       *testing.T
	game    *Game
	random  *rand.Rand
	players []*modelPlayer
	sold    int
	calls   int
}

type modelPlayer struct {
	name string
	Purse
	freeDraws int
	checkedIn bool
	// Each of these sends an earlier call again, and requires its first answer.
	walletRetries, spinRetries []func()
}

func TestPointsAndChancesBalanceAfterAnySequence(t *testing.T) {
	t.Parallel()
	own := OwnApp(t, nil)
	for seed := range uint64(sequences) {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			m := newWheelModel(t, own, seed)
			moves := []func(*modelPlayer){m.grant, m.adjust, m.checkIn, m.exchange, m.spin, m.spin, m.spin, m.retry, m.retry}
			rebuildAt := m.random.Perm(stepsInSequence)[:2]
			for step := range stepsInSequence {
				if slices.Contains(rebuildAt, step) {
					m.rebuild()
				}
				p := m.players[m.random.IntN(len(m.players))]
				moves[m.random.IntN(len(moves))](p)
				require.Equal(t, p.chances, m.game.Purse(t, p.name).chances, "%s, step %d", p.name, step)
			}
			m.audit()
		})
	}
}

func newWheelModel(t *testing.T, own *App, seed uint64) *wheelModel {
	t.Helper()
	wheel := selling(modelStock)
	wheel.MissWeight, wheel.FreeDrawsPerDay, wheel.CheckIn = 1, modelFreeDraws, &campaignv1.CheckIn{Points: 60, Chances: 1}
	m := &wheelModel{t: t, game: own.OpenWheel(t, wheel, own.PointsCell(t, 1, 50)), random: rand.New(rand.NewPCG(seed, 0))}
	for _, name := range []string{"mei", "lei", "wei", "fei", "bei"} {
		m.players = append(m.players, &modelPlayer{name: name, freeDraws: modelFreeDraws})
	}
	return m
}

func (m *wheelModel) newID() string {
	m.calls++
	return fmt.Sprint("call-", m.calls)
}

// pay makes a call that must succeed and change the purse by so much.
func (m *wheelModel) pay(p *modelPlayer, change Purse, call func() *rig.Response) {
	first := call()
	require.NoError(m.t, first.Err())
	p.points, p.chances = p.points+change.points, p.chances+change.chances
	p.walletRetries = append(p.walletRetries, func() { requireFirstAnswer(m.t, first, call()) })
}

// awaitCredits waits for the points that spins have won, which follow their answers.
func (m *wheelModel) awaitCredits(p *modelPlayer) {
	eventually(m.t, p.Purse, func() Purse { return m.game.Purse(m.t, p.name) })
}

func (m *wheelModel) grant(p *modelPlayer) {
	count, id := 1+m.random.IntN(2), m.newID()
	m.pay(p, Purse{chances: count}, func() *rig.Response { return m.game.Grant(m.t, p.name, count, id) })
}

func (m *wheelModel) adjust(p *modelPlayer) {
	delta, id := []int{-90, 70, 220}[m.random.IntN(3)], m.newID()
	call := func() *rig.Response { return m.game.Adjust(m.t, p.name, delta, id) }
	if m.awaitCredits(p); p.points+delta < 0 {
		requireRefused(m.t, notEnoughPoints, call().Err())
		return
	}
	m.pay(p, Purse{points: delta}, call)
}

func (m *wheelModel) checkIn(p *modelPlayer) {
	err := m.game.CheckIn(m.t, p.name).Err()
	if p.checkedIn {
		requireRefused(m.t, alreadyCheckedIn, err)
		return
	}
	require.NoError(m.t, err)
	p.checkedIn, p.points, p.chances = true, p.points+60, p.chances+1
}

func (m *wheelModel) exchange(p *modelPlayer) {
	id := m.newID()
	call := func() *rig.Response { return m.game.Exchange(m.t, p.name, id) }
	switch m.awaitCredits(p); {
	case m.sold == modelStock:
		requireRefused(m.t, offerSoldOut, call().Err())
	case p.points < 100:
		requireRefused(m.t, notEnoughPoints, call().Err())
	default:
		m.sold++
		m.pay(p, Purse{points: -100, chances: 5}, call)
	}
}

func (m *wheelModel) spin(p *modelPlayer) {
	id := m.newID()
	first := m.game.Draw(m.t, p.name, id)
	switch {
	case p.freeDraws > 0:
		p.freeDraws--
	case p.chances > 0:
		p.chances--
	default:
		require.Equal(m.t, outOfDraws, first.GetOutcome())
		return
	}
	require.Contains(m.t, []drawv1.Outcome{won, lost}, first.GetOutcome())
	require.EqualValues(m.t, p.freeDraws+p.chances, first.GetDrawsLeft())
	p.points += int(first.GetHit().GetPoints())
	p.spinRetries = append(p.spinRetries, func() { requireSame(m.t, first, m.game.Draw(m.t, p.name, id)) })
	p.spinRetries = p.spinRetries[max(0, len(p.spinRetries)-rememberedDraws):]
}

func (m *wheelModel) retry(p *modelPlayer) {
	if retries := slices.Concat(p.walletRetries, p.spinRetries); len(retries) > 0 {
		retries[m.random.IntN(len(retries))]()
	}
}

// rebuild makes Redis lose the game. The embedded one goes with its process.
func (m *wheelModel) rebuild() {
	ctx, on := m.t.Context(), m.game.app
	epoch := func() int { return on.Count(m.t, "SELECT epoch FROM game_epoch WHERE game_id = ?", m.game.GetId()) }
	before := epoch()
	if on.Deployment == nil {
		on.Kill()
		require.NoError(m.t, on.Start(ctx))
	} else {
		client := must(on.Deployment.Stores.OpenRedis())(m.t)
		defer client.Close()
		keys := must(client.Keys(ctx, on.Deployment.GameKey(m.game.GetId(), "*")).Result())(m.t)
		require.NoError(m.t, client.Del(ctx, keys...).Err())
	}
	m.game.AwaitLoaded(m.t)
	require.Greater(m.t, epoch(), before)
}

// audit requires each ledger to add up to its purse, and never to dip below zero on the way.
func (m *wheelModel) audit() {
	eventually(m.t, 0, func() int { return len(m.game.Hits(m.t, "state=WON")) })
	for _, p := range m.players {
		require.Equal(m.t, p.Purse, m.game.Purse(m.t, p.name))
		var sum int64
		for _, entry := range slices.Backward(m.game.Ledger(m.t, p.name)) {
			sum += entry.GetPointsDelta()
			require.Equal(m.t, sum, entry.GetPoints())
			require.GreaterOrEqual(m.t, sum, int64(0))
		}
		require.EqualValues(m.t, p.points, sum)
	}
	require.EqualValues(m.t, m.sold, m.game.WheelPage(m.t, "mei").GetOffers()[0].GetSold())
}

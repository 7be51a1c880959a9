//go:build chaos

package chaos

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/stretchr/testify/assert"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

const (
	shopperCount = 24
	shopperPause = 40 * time.Millisecond
)

// mall keeps shoppers busy at one wheel.
type mall struct {
	tr       *trial
	shoppers []*shopper
	steps    atomic.Int64
	closing  atomic.Bool
	running  sync.WaitGroup
}

func (tr *trial) openMall(wheel *campaignv1.Game) *mall {
	m := &mall{tr: tr}
	tr.Cleanup(m.close)
	for _, player := range tr.players[:shopperCount] {
		s := tr.newShopper(wheel, player)
		m.shoppers = append(m.shoppers, s)
		m.running.Go(func() {
			err := s.checkIn(tr.ctx)
			for ; err == nil && !m.closing.Load(); time.Sleep(shopperPause) {
				err = s.step(tr.ctx)
				m.steps.Add(1)
			}
			assert.NoError(tr, err, "player %d", s.id)
		})
	}
	return m
}

// flows waits until shoppers have got several answers each.
func (m *mall) flows() {
	goal := m.steps.Load() + 10*shopperCount
	m.tr.eventually("shoppers are served", func(c *assert.CollectT) { assert.GreaterOrEqual(c, m.steps.Load(), goal) })
}

// close returns when every call has its answer.
func (m *mall) close() {
	m.closing.Store(true)
	m.running.Wait()
}

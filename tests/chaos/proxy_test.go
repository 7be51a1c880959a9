//go:build chaos

package chaos

import (
	"fmt"
	"strings"
	"time"

	"github.com/Shopify/toxiproxy/v2"
	"github.com/rs/zerolog"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/stack/proc"
)

// proxy stands between flashdraw and a store.
type proxy struct {
	*toxiproxy.Proxy
	tr *trial
}

func (tr *trial) newProxy(listen, upstream string) *proxy {
	server := toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop())
	p := &proxy{toxiproxy.NewProxy(server, upstream, listen, upstream), tr}
	require.NoError(tr, p.Start())
	tr.Cleanup(p.Stop)
	return p
}

// newRedisProxy returns a proxy of the trial's Redis, and the FLASHDRAW_REDIS that goes through it.
func (tr *trial) newRedisProxy() (p *proxy, url string) {
	p = tr.newProxy(proc.FreeAddr(), tr.ownRedis().Addr)
	return p, "redis://" + p.Listen
}

// proxyRedis puts a proxy between every node and Redis.
func (tr *trial) proxyRedis() (p *proxy) {
	p, tr.stores.Redis = tr.newRedisProxy()
	return p
}

// newKafkaProxy returns a proxy of the shared Kafka. Its Listen is the FLASHDRAW_KAFKA that goes through it.
func (tr *trial) newKafkaProxy() *proxy {
	return tr.newProxy(tr.lab.kafkaProxyAddr, borrow(tr, &tr.lab.proxiedKafka).ProxiedAddr)
}

// proxyKafka puts a proxy between every node and Kafka.
func (tr *trial) proxyKafka() *proxy {
	p := tr.newKafkaProxy()
	tr.stores.Kafka = p.Listen
	return p
}

// dropReplies loses every reply until heal, which closes the connections that lost any.
func (p *proxy) dropReplies() { p.add(`{"type": "timeout"}`) }

// holdReplies delays every reply until heal, which lets them all through, however late.
func (p *proxy) holdReplies() { p.delayReplies(trialTimeout) }

// holdRequests does the same to requests.
func (p *proxy) holdRequests() { p.delay("upstream", trialTimeout) }

func (p *proxy) delayReplies(delay time.Duration) { p.delay("downstream", delay) }

func (p *proxy) delay(stream string, delay time.Duration) {
	p.add(fmt.Sprintf(`{"type": "latency", "stream": %q, "attributes": {"latency": %d}}`, stream, delay.Milliseconds()))
}

func (p *proxy) add(toxic string) {
	_, err := p.Toxics.AddToxicJson(strings.NewReader(toxic))
	require.NoError(p.tr, err)
}

func (p *proxy) heal() { p.Toxics.ResetToxics(p.tr.ctx) }

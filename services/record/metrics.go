package record

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	hits, voidDraws prometheus.Counter
	deadLetters     prometheus.Gauge
}

func newMetrics(registry prometheus.Registerer) metrics {
	with := promauto.With(registry)
	return metrics{
		hits:        with.NewCounter(prometheus.CounterOpts{Name: "flashdraw_hits_stored_total", Help: "Hits stored from Kafka."}),
		voidDraws:   with.NewCounter(prometheus.CounterOpts{Name: "flashdraw_void_draws_total", Help: "Draws that arrived after their epoch was closed."}),
		deadLetters: with.NewGauge(prometheus.GaugeOpts{Name: "flashdraw_dead_letters", Help: "Dead letters that are neither resolved nor dismissed."}),
	}
}

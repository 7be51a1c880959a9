package draw

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

type metrics struct {
	outcomes  []prometheus.Counter // By drawv1.Outcome.
	batchSize prometheus.Histogram
}

func newMetrics(registry prometheus.Registerer) metrics {
	outcomes := promauto.With(registry).NewCounterVec(prometheus.CounterOpts{
		Name: "flashdraw_draws_total", Help: "Draws answered, by outcome.",
	}, []string{"outcome"})
	m := metrics{
		outcomes: make([]prometheus.Counter, len(drawv1.Outcome_name)),
		batchSize: promauto.With(registry).NewHistogram(prometheus.HistogramOpts{
			Name: "flashdraw_batch_size", Help: "Calls in each batch.", Buckets: prometheus.ExponentialBuckets(1, 2, 10),
		}),
	}
	for outcome := drawv1.Outcome_WON; int(outcome) < len(m.outcomes); outcome++ {
		m.outcomes[outcome] = outcomes.WithLabelValues(outcome.String())
	}
	return m
}

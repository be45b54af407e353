package server

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"bbs.example/master"
)

type metrics struct {
	registry                           *prometheus.Registry
	answers, problems, tokens, refused *prometheus.CounterVec
	waits                              prometheus.Histogram
}

func newMetrics(connections *gate) *metrics {
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return prometheus.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m := &metrics{
		registry: prometheus.NewRegistry(),
		answers:  counter("master_answers_total", "Questions answered.", "via", "kind"),
		problems: counter("master_problems_total", "Problems found in the model's replies.", "rule"),
		tokens:   counter("master_tokens_total", "Tokens that the model server reported.", "part"),
		refused:  counter("master_refused_total", "Connections and HTTP questions turned away.", "limit"),
		waits: prometheus.NewHistogram(prometheus.HistogramOpts{
			Name:    "master_wait_seconds",
			Help:    "Time from question to answer.",
			Buckets: []float64{0.001, 0.01, 0.1, 0.5, 1, 2, 5, 10, 30},
		}),
	}
	m.registry.MustRegister(
		m.answers,
		m.problems,
		m.tokens,
		m.refused,
		m.waits,
		prometheus.NewGaugeFunc(
			prometheus.GaugeOpts{Name: "master_connections", Help: "Open connections."}, connections.count,
		),
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	return m
}

func (m *metrics) answered(via string, answer master.Answer, wait time.Duration) {
	m.answers.WithLabelValues(via, string(answer.Kind)).Inc()
	m.waits.Observe(wait.Seconds())
	m.tokens.WithLabelValues("prompt").Add(float64(max(0, answer.Usage.Prompt)))
	m.tokens.WithLabelValues("completion").Add(float64(max(0, answer.Usage.Completion)))
	for _, problem := range answer.Problems {
		m.problems.WithLabelValues(string(problem.Rule)).Inc()
	}
}

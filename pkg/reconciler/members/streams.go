package members

import (
	"context"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"go.uber.org/zap"

	"ebbtide.dev/serving/internal/protocol/report"
)

// streams keeps a report stream open to each gateway.
type streams struct {
	ctx      context.Context
	reports  *report.Aggregator
	logger   *zap.SugaredLogger
	identity atomic.Pointer[report.Identity]
	open     map[string]stream // By pod name.
}

type stream struct {
	address string
	stop    func()
}

func newStreams(ctx context.Context, reports *report.Aggregator, logger *zap.SugaredLogger) *streams {
	return &streams{ctx: ctx, reports: reports, logger: logger, open: map[string]stream{}}
}

// set opens and closes streams to match addresses, which is keyed by pod name. Calls must not overlap.
func (s *streams) set(addresses map[string]string) {
	for name, open := range s.open {
		if addresses[name] != open.address {
			open.stop()
			delete(s.open, name)
		}
	}
	s.reports.SetGateways(slices.Collect(maps.Keys(addresses))...)
	for name, address := range addresses {
		if _, exists := s.open[name]; exists {
			continue
		}
		ctx, cancel := context.WithCancel(s.ctx)
		done := make(chan struct{})
		s.open[name] = stream{address: address, stop: func() { cancel(); <-done }}
		reader := &loggingReader{Reader: s.reports.Reader(name), logger: s.logger.With("gateway", name, "address", address), lastHeard: time.Now()}
		go func() {
			defer close(done)
			report.Subscribe(ctx, address, s.identity.Load, reader)
		}()
	}
}

// loggingReader logs each outage once. It ignores short ones, which a gateway's start or stop explains.
type loggingReader struct {
	report.Reader
	logger    *zap.SugaredLogger
	lastHeard time.Time
	warned    bool
}

func (l *loggingReader) Read(r report.Report) (bool, error) {
	if r.Full {
		l.logger.Info("Reading a gateway's reports")
	}
	l.lastHeard, l.warned = time.Now(), false
	return l.Reader.Read(r)
}

func (l *loggingReader) Broken(err error) {
	if !l.warned && time.Since(l.lastHeard) >= report.Patience {
		l.warned = true
		l.logger.Warnw("Cannot read a gateway's reports; if it is running, check NetworkPolicies", zap.Error(err))
	}
	l.Reader.Broken(err)
}

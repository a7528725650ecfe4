package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// load is the result of one run of a load generator. Times are in microseconds.
type load struct {
	requests, duration, p50, p99 float64
	// cpu is what the proxy used.
	cpu float64
}

func (l load) rate() float64          { return l.requests / l.duration * 1e6 }
func (l load) cpuPerRequest() float64 { return l.cpu / l.requests }

func p50(l load) float64 { return l.p50 }
func p99(l load) float64 { return l.p99 }

// loader runs a load generator for so long.
type loader func(ctx context.Context, length time.Duration) (load, error)

// through adds the CPU time that a proxy's processes use meanwhile.
func (run loader) through(proxies ...process) loader {
	cpu := func() (sum time.Duration, _ error) {
		for _, p := range proxies {
			used, err := p.cpu()
			if err != nil {
				return 0, err
			}
			sum += used
		}
		return sum, nil
	}
	return func(ctx context.Context, length time.Duration) (load, error) {
		before, beforeErr := cpu()
		l, err := run(ctx, length)
		after, afterErr := cpu()
		l.cpu = float64((after - before).Microseconds())
		return l, errors.Join(err, beforeErr, afterErr)
	}
}

// inTurns runs each loader once in every round, after a round to warm up. Each round starts with another, so
// that all meet the same noise. It returns each loader's results.
func (r *rig) inTurns(ctx context.Context, loaders ...loader) ([][]load, error) {
	for _, run := range loaders {
		if _, err := run(ctx, time.Second); err != nil {
			return nil, fmt.Errorf("warm up: %w", err)
		}
	}
	results := make([][]load, len(loaders))
	for round := range r.size.rounds {
		for turn := range loaders {
			i := (round + turn) % len(loaders)
			l, err := loaders[i](ctx, r.size.round)
			if err != nil {
				return nil, err
			}
			results[i] = append(results[i], l)
		}
	}
	return results, nil
}

// rateRatios returns one ratio for each round.
func rateRatios(measured, baseline []load) (ratios []float64) {
	for i := range measured {
		ratios = append(ratios, measured[i].rate()/baseline[i].rate())
	}
	return ratios
}

// rateRows compares two rates by the median of the rounds' ratios. A target of 0 is none.
func rateRows(what string, measured, baseline []load, target float64) []row {
	ratios := rateRatios(measured, baseline)
	rate := row{what: what, figure: medianOf("%.0f", measured, load.rate), baseline: medianOf("%.0f", baseline, load.rate), ratio: times(median(ratios))}
	if target > 0 {
		rate.target, rate.verdict = fmt.Sprintf("≥ %v×", target), judge(median(ratios) >= target)
	}
	return []row{
		rate,
		{what: "  lowest and highest round", ratio: spread("%.2f", ratios)},
		detail("CPU for a request", medianOf("%.1f µs", measured, load.cpuPerRequest), medianOf("%.1f µs", baseline, load.cpuPerRequest)),
		detail("99th percentile", medianOf("%.0f µs", measured, p99), medianOf("%.0f µs", baseline, p99)),
	}
}

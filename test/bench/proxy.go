package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"time"

	"ebbtide.dev/serving/test/internal/harness"
)

// hop is one way to the app's pod.
type hop struct {
	address string
	// proxy is nil for the pod itself.
	proxy *process
}

// runs holds one result for each round.
type runs struct{ direct, haproxy, gateway []load }

func measureThroughput(ctx context.Context, r *rig) ([]row, error) {
	all, err := r.loadInTurn(ctx, 64)
	if err != nil {
		return nil, err
	}
	ratios := make([]float64, r.size.rounds)
	for i := range ratios {
		ratios[i] = all.gateway[i].rate() / all.haproxy[i].rate()
	}
	ratio := median(ratios)
	return []row{
		{
			what: "Requests a second, 64 connections", figure: medianOf("%.0f", all.gateway, load.rate), baseline: medianOf("%.0f", all.haproxy, load.rate),
			ratio: times(ratio), target: "≥ 0.6×", verdict: judge(ratio >= 0.6),
		},
		{what: "  lowest and highest round", ratio: spread("%.2f", ratios)},
		detail("CPU for a request", medianOf("%.1f µs", all.gateway, load.cpuPerRequest), medianOf("%.1f µs", all.haproxy, load.cpuPerRequest)),
		detail("99th percentile", medianOf("%.0f µs", all.gateway, p99), medianOf("%.0f µs", all.haproxy, p99)),
		detail("with no proxy", "", medianOf("%.0f", all.direct, load.rate)),
	}, nil
}

func measureLatency(ctx context.Context, r *rig) ([]row, error) {
	all, err := r.loadInTurn(ctx, 1)
	if err != nil {
		return nil, err
	}
	direct := median(each(all.direct, p50))
	gateway, haproxy := median(each(all.gateway, p50))-direct, median(each(all.haproxy, p50))-direct
	if min(gateway, haproxy) <= 0 {
		return nil, errors.New("a proxy seemed to take no time: the machine is too busy to measure on")
	}
	return []row{
		{
			what: "Time added to a request, one connection", figure: fmt.Sprintf("%.0f µs", gateway), baseline: fmt.Sprintf("%.0f µs", haproxy),
			ratio: times(gateway / haproxy), target: "≤ 2×", verdict: judge(gateway <= 2*haproxy),
		},
		detail("whole request, lowest and highest round", spread("%.0f µs", each(all.gateway, p50)), spread("%.0f µs", each(all.haproxy, p50))),
		detail("CPU for a request", medianOf("%.1f µs", all.gateway, load.cpuPerRequest), medianOf("%.1f µs", all.haproxy, load.cpuPerRequest)),
		detail("with no proxy", "", spread("%.0f µs", each(all.direct, p50))),
	}, nil
}

func p50(l load) float64 { return l.p50 }
func p99(l load) float64 { return l.p99 }

// loadInTurn loads one pod directly, through HAProxy and through a gateway, in rounds. Each round starts with another of them.
func (r *rig) loadInTurn(ctx context.Context, connections int) (all runs, _ error) {
	service, err := r.createReady(ctx, "app", harness.WithScale(1, 1))
	if err != nil {
		return all, err
	}
	pod, err := r.readyPod(ctx, harness.OfService(service.Name))
	if err != nil {
		return all, err
	}
	dir, err := os.MkdirTemp("", "ebbtide-bench")
	if err != nil {
		return all, err
	}
	defer os.RemoveAll(dir)
	script := filepath.Join(dir, "report.lua")
	if err := os.WriteFile(script, []byte(wrkScript), 0o600); err != nil {
		return all, err
	}
	direct := hop{address: net.JoinHostPort(pod.Status.PodIP, appPort)}
	haproxy, stop, err := r.startHAProxy(ctx, dir, direct.address)
	if err != nil {
		return all, err
	}
	defer stop()

	hops := []hop{direct, haproxy, {address: r.gatewayAddress(), proxy: &r.gateway}}
	results := make([][]load, len(hops))
	request := wrkRequest{host: harness.InternalHost(service), path: "/"}
	for _, h := range hops[1:] {
		if _, err := h.load(ctx, script, request, connections, time.Second); err != nil {
			return all, fmt.Errorf("warm up: %w", err)
		}
	}
	for round := range r.size.rounds {
		for turn := range hops {
			i := (round + turn) % len(hops)
			l, err := hops[i].load(ctx, script, request, connections, r.size.round)
			if err != nil {
				return all, err
			}
			results[i] = append(results[i], l)
		}
	}
	return runs{direct: results[0], haproxy: results[1], gateway: results[2]}, nil
}

func (h hop) load(ctx context.Context, script string, request wrkRequest, connections int, length time.Duration) (load, error) {
	if h.proxy == nil {
		return runWrk(ctx, script, h.address, request, connections, length)
	}
	before, beforeErr := h.proxy.cpu()
	l, err := runWrk(ctx, script, h.address, request, connections, length)
	after, afterErr := h.proxy.cpu()
	l.cpu = float64((after - before).Microseconds())
	return l, errors.Join(err, beforeErr, afterErr)
}

package main

import (
	"context"
	"errors"
	"fmt"

	"ebbtide.dev/serving/test/internal/harness"
)

// runs holds one result for each round.
type runs struct{ direct, haproxy, gateway []load }

var measureThroughput = onSite(hello, func(ctx context.Context, r *rig, s site) ([]row, error) {
	all, err := r.loadInCleartext(ctx, s, 64)
	if err != nil {
		return nil, err
	}
	return append(rateRows("Requests a second: cleartext HTTP/1.1", all.gateway, all.haproxy, 0.9),
		detail("with no proxy", "", medianOf("%.0f", all.direct, load.rate))), nil
})

var measureLatency = onSite(hello, func(ctx context.Context, r *rig, s site) ([]row, error) {
	all, err := r.loadInCleartext(ctx, s, 1)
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
})

// loadInCleartext loads a site's pod directly, through HAProxy and through a gateway.
func (r *rig) loadInCleartext(ctx context.Context, s site, connections int) (runs, error) {
	request := wrkRequest{host: harness.InternalHost(s.service), path: "/"}
	results, err := r.inTurns(ctx,
		request.loader(s.pod, connections),
		request.loader(s.haproxy.at(haproxyPort), connections).through(s.haproxy),
		request.loader(r.gatewayAddress(), connections).through(r.gateway))
	if err != nil {
		return runs{}, err
	}
	return runs{direct: results[0], haproxy: results[1], gateway: results[2]}, nil
}

package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

// The lines here send what production does: TLS, HTTP/2, bodies and gRPC.

const (
	helloBytes = len("Hello World!\n")
	mebibyte   = 1 << 20
	// slotCount is far below the requests at a time, so that most of them wait for a slot.
	slotCount = 10
)

var (
	hello   = app{image: "hello"}
	testApp = app{image: "testapp"}
	grpcApp = app{image: "testapp", options: []harness.Option{harness.WithPort("h2c", 8080)}, server: "proto h2"}
	limited = app{image: "hello", options: []harness.Option{harness.WithConcurrency(slotCount)}, server: fmt.Sprint("maxconn ", slotCount)}

	smallOverHTTP2 = traffic{connections: 8, streams: 8, path: "/", answerBytes: helloBytes}
)

// comparison is one kind of traffic, and the share of HAProxy's rate that the gateway is to reach with it.
type comparison struct {
	what   string
	target float64
	traffic
}

var (
	measureTLS = compare(hello,
		comparison{"TLS, HTTP/1.1", 0.8, traffic{connections: 64, path: "/", answerBytes: helloBytes}},
		comparison{"TLS, HTTP/2", 0.6, smallOverHTTP2},
	)
	measureBodies = compare(testApp,
		comparison{"TLS, HTTP/2, 16 KiB POST", 0.8, traffic{connections: 8, streams: 8, path: "/", body: make([]byte, 16<<10), answerBytes: len("ok")}},
		comparison{"TLS, HTTP/1.1, 1 MiB answers", 0.9, traffic{connections: 16, path: fmt.Sprint("/?size=", mebibyte), answerBytes: mebibyte}},
		comparison{"TLS, HTTP/2, 1 MiB answers", 0.9, traffic{connections: 4, streams: 4, path: fmt.Sprint("/?size=", mebibyte), answerBytes: mebibyte}},
	)
	// A gRPC message has five bytes before its payload. The request has no payload, and the answer says SERVING in two.
	measureGRPC = compare(grpcApp, comparison{"TLS, unary gRPC", 0, traffic{
		connections: 8, streams: 8, path: "/grpc.health.v1.Health/Check",
		headers: []string{"content-type: application/grpc", "te: trailers"}, body: make([]byte, 5), answerBytes: 5 + 2,
	}})
)

func compare(a app, comparisons ...comparison) measurer {
	return onSite(a, func(ctx context.Context, r *rig, s site) (rows []row, _ error) {
		for _, c := range comparisons {
			results, err := r.inTurns(ctx,
				c.loader(s, r.gateway.at(gatewayTLSPort)).through(r.gateway), c.loader(s, s.haproxy.at(haproxyTLSPort)).through(s.haproxy))
			if err != nil {
				return rows, fmt.Errorf("%s: %w", c.what, err)
			}
			rows = append(rows, rateRows("Requests a second: "+c.what, results[0], results[1], c.target)...)
		}
		return rows, nil
	})
}

// measureConcurrency loads the gateway that owns a Revision's slots, and another, which must forward to that one.
var measureConcurrency = onSite(limited, func(ctx context.Context, r *rig, s site) ([]row, error) {
	sks, err := r.Ebbtide.NetworkingV1alpha1().ServerlessServices(r.namespace).Get(ctx, s.service.Status.LatestReadyRevisionName, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	gateways := r.gateways()
	i := slices.IndexFunc(gateways, func(p process) bool {
		return sks.Status.Slots != nil && sks.Status.Slots.Owner != nil && sks.Status.Slots.Owner.Name == p.pod
	})
	if i < 0 || len(gateways) < 2 {
		return nil, errors.New("this needs a gateway that owns the slots, and one that does not")
	}
	owner, other := gateways[i], gateways[(i+1)%len(gateways)]
	results, err := r.inTurns(ctx,
		smallOverHTTP2.loader(s, owner.at(gatewayTLSPort)).through(owner),
		smallOverHTTP2.loader(s, other.at(gatewayTLSPort)).through(owner, other),
		smallOverHTTP2.loader(s, s.haproxy.at(haproxyTLSPort)).through(s.haproxy))
	if err != nil {
		return nil, err
	}
	return append(
		rateRows(fmt.Sprintf("Requests a second: %d slots, at their owner", slotCount), results[0], results[2], 0),
		rateRows(fmt.Sprintf("Requests a second: %d slots, at another gateway", slotCount), results[1], results[2], 0)...), nil
})

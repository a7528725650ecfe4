package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/coder/websocket"
)

// measureWebSockets takes the memory that idle WebSockets cost. Memory that a process has used before would hide
// some of it, so both proxies are new.
func measureWebSockets(secure bool) measurer {
	return onSite(testApp, func(ctx context.Context, r *rig, s site) ([]row, error) {
		gateway, err := r.newGateway(ctx)
		if err != nil {
			return nil, err
		}
		what, ours, theirs := "Memory for an idle WebSocket", "ws://"+gateway.at(gatewayPort), "ws://"+s.haproxy.at(haproxyPort)
		if secure {
			what, ours, theirs = what+", with TLS", "wss://"+gateway.at(gatewayTLSPort), "wss://"+s.haproxy.at(haproxyTLSPort)
		}
		kib, err := r.memoryOfWebSocket(ctx, gateway, ours, s.host)
		baseline, baselineErr := r.memoryOfWebSocket(ctx, s.haproxy, theirs, s.host)
		if err := errors.Join(err, baselineErr); err != nil {
			return nil, err
		}
		return []row{{
			what: what, figure: fmt.Sprintf("%.1f KiB", kib), baseline: fmt.Sprintf("%.1f KiB", baseline),
			ratio: times(kib / baseline), target: "≤ 20 KiB", verdict: judge(kib <= 20),
		}}, nil
	})
}

// newGateway replaces a gateway, and returns the one that took its place.
func (r *rig) newGateway(ctx context.Context) (process, error) {
	old := r.gateways()
	if _, err := r.replaceGateway(ctx); err != nil {
		return process{}, err
	}
	for _, p := range r.gateways() {
		if !slices.Contains(old, p) {
			return p, nil
		}
	}
	return process{}, errors.New("no gateway is new")
}

// memoryOfWebSocket opens WebSockets, echoes a message on each, and leaves them alone. It returns the rise of the
// proxy's working set for each, in KiB.
func (r *rig) memoryOfWebSocket(ctx context.Context, proxy process, url, host string) (float64, error) {
	before, err := memoryOf([]process{proxy})
	if err != nil {
		return 0, err
	}
	options := &websocket.DialOptions{Host: host, HTTPClient: &http.Client{Transport: &http.Transport{
		TLSClientConfig: &tls.Config{ServerName: host, InsecureSkipVerify: true}, //nolint:gosec // The certificate is our own.
	}}}
	for range r.size.websockets {
		conn, _, err := websocket.Dial(ctx, url+"/ws", options) //nolint:bodyclose // The library closes it.
		if err != nil {
			return 0, err
		}
		defer func() { _ = conn.CloseNow() }()
		if err := conn.Write(ctx, websocket.MessageText, []byte("hello")); err != nil {
			return 0, err
		}
		if _, _, err := conn.Read(ctx); err != nil {
			return 0, err
		}
	}
	if err := pause(ctx, r.size.idle); err != nil {
		return 0, err
	}
	after, err := memoryOf([]process{proxy})
	if err != nil {
		return 0, err
	}
	return (after[0].workingSet - before[0].workingSet) / float64(r.size.websockets), nil
}

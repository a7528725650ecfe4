package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"ebbtide.dev/serving/test/internal/harness"
)

const haproxyPort = "8088"

// haproxyConfig has HAProxy do the least that it can: no log, no added header, and a thread for each core.
const haproxyConfig = `global
  maxconn 1000
defaults
  mode http
  option http-keep-alive
  http-reuse always
  timeout connect 5s
  timeout client 1m
  timeout server 1m
listen app
  bind %s
  server pod %s
`

// startHAProxy runs HAProxy in the network of an idle pod, so that its packets take the same
// way as a gateway's. Call stop unless it fails.
func (r *rig) startHAProxy(ctx context.Context, dir, upstream string) (_ hop, stop func(), _ error) {
	if err := r.createBare(ctx, "haproxy", 1); err != nil {
		return hop{}, nil, err
	}
	pod, err := r.readyPod(ctx, "app=haproxy")
	if err != nil {
		return hop{}, nil, err
	}
	neighbour, err := processOf(pod)
	if err != nil {
		return hop{}, nil, err
	}
	address, config := net.JoinHostPort(neighbour.ip, haproxyPort), filepath.Join(dir, "haproxy.cfg")
	if err := os.WriteFile(config, fmt.Appendf(nil, haproxyConfig, address, upstream), 0o600); err != nil {
		return hop{}, nil, err
	}

	cmd := exec.CommandContext(ctx, "nsenter", "--target", strconv.Itoa(neighbour.pid), "--net", "haproxy", "-db", "-f", config)
	cmd.Stderr = os.Stderr
	if err := cmd.Start(); err != nil {
		return hop{}, nil, err
	}
	stop = func() {
		_ = cmd.Process.Kill() // Fails only if it has ended.
		_ = cmd.Wait()
	}
	if err := harness.Poll(ctx, harness.Patience, func() error {
		_, err := firstByte(ctx, address, "app")
		return err
	}); err != nil {
		stop()
		return hop{}, nil, fmt.Errorf("wait for HAProxy: %w", err)
	}
	return hop{address: address, proxy: &process{pid: cmd.Process.Pid}}, stop, nil
}

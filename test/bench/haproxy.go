package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

const haproxyPort, haproxyTLSPort = "8088", "8448"

// haproxyConfig has HAProxy do the least that it can: no log, no added header, and a thread for each core.
const haproxyConfig = `global
  maxconn %d
defaults
  mode http
  option http-keep-alive
  http-reuse always
  timeout connect 5s
  timeout client 1m
  timeout server 1m
  timeout tunnel 1h
listen app
  bind %s
  bind %s ssl crt %s alpn h2,http/1.1
  server pod %s
`

// startHAProxy runs HAProxy in the network of an idle pod, so that its packets take the same
// way as a gateway's. server is the pod's address and any options. Call stop unless it fails.
func (r *rig) startHAProxy(ctx context.Context, dir, server string, pair map[string][]byte) (_ process, stop func(), _ error) {
	if err := r.createBare(ctx, "haproxy", 1); err != nil {
		return process{}, nil, err
	}
	pod, err := r.readyPod(ctx, "app=haproxy")
	if err != nil {
		return process{}, nil, err
	}
	neighbour, err := processOf(pod)
	if err != nil {
		return process{}, nil, err
	}
	config, keys := filepath.Join(dir, "haproxy.cfg"), filepath.Join(dir, "haproxy.pem")
	text := fmt.Appendf(nil, haproxyConfig, r.size.websockets+1000, neighbour.at(haproxyPort), neighbour.at(haproxyTLSPort), keys, server)
	if err := errors.Join(os.WriteFile(config, text, 0o600), os.WriteFile(keys, slices.Concat(pair[corev1.TLSCertKey], pair[corev1.TLSPrivateKeyKey]), 0o600)); err != nil {
		return process{}, nil, err
	}

	cmd := exec.CommandContext(ctx, "nsenter", "--target", strconv.Itoa(neighbour.pid), "--net", "haproxy", "-db", "-f", config)
	cmd.Stderr = os.Stderr
	if err := cmd.Start(); err != nil {
		return process{}, nil, err
	}
	stop = func() {
		_ = cmd.Process.Kill() // Fails only if it has ended.
		_ = cmd.Wait()
	}
	if err := harness.Poll(ctx, harness.Patience, func() error {
		_, err := firstByte(ctx, neighbour.at(haproxyPort), "app")
		return err
	}); err != nil {
		stop()
		return process{}, nil, fmt.Errorf("wait for HAProxy: %w", err)
	}
	return process{pid: cmd.Process.Pid, pod: "HAProxy", ip: neighbour.ip}, stop, nil
}

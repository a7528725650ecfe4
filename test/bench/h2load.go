package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// traffic is what h2load sends, always over TLS.
type traffic struct {
	// streams is the requests at a time on each connection. With 0 they go by HTTP/1.1.
	connections, streams int
	path                 string
	headers              []string
	body                 []byte
	// answerBytes is the length of a good answer's body.
	answerBytes int
}

func (t traffic) loader(s site, address string) loader {
	return func(ctx context.Context, length time.Duration) (load, error) {
		logFile, bodyFile := filepath.Join(s.dir, "requests.log"), filepath.Join(s.dir, "body")
		if err := errors.Join(os.WriteFile(logFile, nil, 0o600), os.WriteFile(bodyFile, t.body, 0o600)); err != nil {
			return load{}, err
		}
		args := []string{
			"--clients", strconv.Itoa(t.connections), "--duration", strconv.Itoa(int(length.Seconds())), "--connect-to", address, "--log-file", logFile,
			"--tls13-ciphers", "TLS_AES_128_GCM_SHA256", // Otherwise HAProxy would choose a slower one than the gateway.
		}
		if t.streams == 0 {
			args = append(args, "--h1")
		} else {
			args = append(args, "--max-concurrent-streams", strconv.Itoa(t.streams), "--npn-list", "h2")
		}
		if t.body != nil {
			args = append(args, "--data", bodyFile)
		}
		for _, header := range t.headers {
			args = append(args, "--header", header)
		}
		out, err := exec.CommandContext(ctx, "h2load", append(args, "https://"+s.host+t.path)...).CombinedOutput()
		if err != nil {
			return load{}, fmt.Errorf("h2load: %w: %s", err, out)
		}
		requests, err := os.ReadFile(logFile)
		if err != nil {
			return load{}, err
		}
		return parseH2load(string(out), string(requests), t.answerBytes, length)
	}
}

var h2loadSummary = regexp.MustCompile(`(\d+) succeeded, 0 failed, 0 errored, 0 timeout\n.* 0 3xx, 0 4xx, 0 5xx\n.*\((\d+)\) data\n`)

// parseH2load refuses a run with errors, since an error is cheaper to send than an answer. gRPC sends its errors
// with a 200, so the bodies' bytes are checked too.
func parseH2load(out, requests string, answerBytes int, length time.Duration) (load, error) {
	var succeeded, received int
	if found := h2loadSummary.FindStringSubmatch(out); found != nil {
		succeeded, _ = strconv.Atoi(found[1])
		received, _ = strconv.Atoi(found[2])
	}
	var took []float64
	for line := range strings.Lines(requests) {
		var start, status, microseconds int
		if _, err := fmt.Sscan(line, &start, &status, &microseconds); err != nil {
			return load{}, fmt.Errorf("read h2load's log: %w: %s", err, line)
		}
		took = append(took, float64(microseconds))
	}
	if succeeded == 0 || len(took) == 0 || received < succeeded*answerBytes {
		return load{}, fmt.Errorf("not every request got its answer of %d bytes: %s", answerBytes, out)
	}
	slices.Sort(took)
	return load{requests: float64(succeeded), duration: float64(length.Microseconds()), p50: took[len(took)/2], p99: took[len(took)*99/100]}, nil
}

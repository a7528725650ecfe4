package main

import (
	"context"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// wrkScript only reports, so wrk runs no Lua for a request.
const wrkScript = `done = function(s, latency)
  local e = s.errors
  io.write(string.format("result %d %d %d %d %d\n", s.requests, s.duration,
    e.connect + e.read + e.write + e.status + e.timeout, latency:percentile(50), latency:percentile(99)))
end
`

// wrkRequest is what wrk sends. The header is a whole line, or empty.
type wrkRequest struct{ host, path, header string }

func (request wrkRequest) loader(address string, connections int) loader {
	return func(ctx context.Context, length time.Duration) (load, error) {
		args := []string{
			"--threads", "1", "--connections", strconv.Itoa(connections), "--duration", strconv.Itoa(int(length.Seconds())),
			"--script", "/dev/stdin", "--header", "Host: " + request.host,
		}
		if request.header != "" {
			args = append(args, "--header", request.header)
		}
		cmd := exec.CommandContext(ctx, "wrk", append(args, "http://"+address+request.path)...)
		cmd.Stdin = strings.NewReader(wrkScript)
		out, err := cmd.CombinedOutput()
		if err != nil {
			return load{}, fmt.Errorf("wrk: %w: %s", err, out)
		}
		return parseWrk(string(out))
	}
}

// parseWrk refuses a run with errors, since an error is cheaper to send than an answer.
func parseWrk(out string) (l load, _ error) {
	var failed int
	_, result, _ := strings.Cut(out, "\nresult ")
	if _, err := fmt.Sscan(result, &l.requests, &l.duration, &failed, &l.p50, &l.p99); err != nil {
		return load{}, fmt.Errorf("read wrk's result: %w: %s", err, out)
	}
	if failed > 0 || l.requests == 0 {
		return load{}, fmt.Errorf("%d requests failed, and %.0f were answered: %s", failed, l.requests, out)
	}
	return l, nil
}

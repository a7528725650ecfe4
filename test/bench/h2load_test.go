package main

import (
	"strings"
	"testing"
	"time"
)

func TestH2loadRunWithErrorsIsRefused(t *testing.T) {
	const (
		out = `requests: 4 total, 5 started, 4 done, 4 succeeded, 0 failed, 0 errored, 0 timeout
status codes: 4 2xx, 0 3xx, 0 4xx, 0 5xx
traffic: 1KB (1000) total, 100B (100) headers (space savings 95.80%), 52B (52) data
`
		requests = "1\t200\t90\n2\t200\t700\n3\t200\t80\n4\t200\t85\n"
	)
	got, err := parseH2load(out, requests, 13, 2*time.Second)
	if err != nil || got.rate() != 2 || got.p50 != 90 || got.p99 != 700 {
		t.Errorf("parseH2load() = %+v, %v", got, err)
	}
	for good, bad := range map[string]string{"0 failed": "10 failed", "0 5xx": "10 5xx", "(52)": "(39)", "4 succeeded": "0 succeeded"} {
		if _, err := parseH2load(strings.Replace(out, good, bad, 1), requests, 13, time.Second); err == nil {
			t.Errorf("A run with %s gave no error", bad)
		}
	}
}

package startup

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

// backAt is an API server that refuses connections until then, and is overloaded afterwards.
type backAt time.Time

func (b backAt) RoundTrip(*http.Request) (*http.Response, error) {
	if time.Now().Before(time.Time(b)) {
		return nil, syscall.ECONNREFUSED
	}
	return &http.Response{StatusCode: http.StatusTooManyRequests, Body: http.NoBody}, nil
}

func TestRetryWatches(t *testing.T) {
	const outage = 5 * time.Minute
	for _, tc := range []struct {
		name, method, query string
		timeout             time.Duration
		err                 error
		least, most         time.Duration
	}{
		{"a watch gets the first answer, soon", http.MethodGet, "watch=true", time.Hour, nil, outage, outage + 2*pause},
		{"unless it is stopped", http.MethodGet, "watch=true", time.Minute, context.DeadlineExceeded, time.Minute, time.Minute},
		{"a read fails at once", http.MethodGet, "", time.Hour, syscall.ECONNREFUSED, 0, 0},
		{"a write is never repeated", http.MethodPost, "watch=true", time.Hour, syscall.ECONNREFUSED, 0, 0},
	} {
		t.Run(tc.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), tc.timeout)
				defer cancel()
				began := time.Now()
				response, err := retryWatches(backAt(began.Add(outage))).RoundTrip(httptest.NewRequestWithContext(ctx, tc.method, "/api/v1/pods?"+tc.query, nil))
				if err == nil {
					response.Body.Close()
				}
				if took := time.Since(began); !errors.Is(err, tc.err) || took < tc.least || took > tc.most {
					t.Errorf("RoundTrip() = %v after %v, want %v after %v to %v", err, took, tc.err, tc.least, tc.most)
				}
			})
		})
	}
}

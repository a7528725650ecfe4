package acme

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/mholt/acmez/v3/acme"
)

const (
	callTimeout = 15 * time.Second
	maxResponse = 1 << 20
	maxMessage  = 1000
	// maxRetryAfter is the longest of Let's Encrypt's windows.
	maxRetryAfter = 7 * 24 * time.Hour
)

// Error is a call to the authority that failed.
type Error struct {
	// Message is in the authority's words, if it gave any. It is the same each time for one cause, so that a retry
	// changes no status.
	Message string
	// Refused means that the authority answered, and that the same call would fail again, however much later.
	Refused bool
	// RetryAfter is the time before which the authority asked not to be called again, or zero.
	RetryAfter time.Time
}

func (e *Error) Error() string { return e.Message }

type retryAfterKey struct{}

// call bounds the time of some requests, and turns their error into an Error.
func call(ctx context.Context, do func(context.Context) error) error {
	failure := new(Error)
	ctx, cancel := context.WithTimeout(context.WithValue(ctx, retryAfterKey{}, &failure.RetryAfter), callTimeout)
	defer cancel()
	err := do(ctx)
	if err == nil {
		return nil
	}
	if problem, ok := errors.AsType[acme.Problem](err); ok {
		failure.Message = describeProblem(problem)
		failure.Refused = problem.Status < http.StatusInternalServerError && problem.Status != http.StatusTooManyRequests &&
			problem.Type != acme.ProblemTypeBadNonce
	} else {
		failure.Message = describeNetworkError(err)
	}
	failure.Message = strings.ToValidUTF8(failure.Message[:min(len(failure.Message), maxMessage)], "")
	return failure
}

func describeProblem(problem acme.Problem) string {
	text := strings.TrimPrefix(problem.Type, acme.ProblemTypeNamespace) + ": " + problem.Detail
	for _, sub := range problem.Subproblems {
		text += "; " + sub.Detail
	}
	return strings.TrimSuffix(text, ".")
}

// describeNetworkError leaves out the port that a connection came from, which differs each time.
func describeNetworkError(err error) string {
	if dns, ok := errors.AsType[*net.DNSError](err); ok {
		if dns.IsNotFound {
			return dns.Name + " is not in DNS"
		}
		return "DNS gives no answer for " + dns.Name
	}
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return "no answer came in time"
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno.Error()
	}
	if _, ok := errors.AsType[x509.UnknownAuthorityError](err); ok {
		return "its server's certificate has an unknown root, which belongs in ca-bundle"
	}
	if op, ok := errors.AsType[*net.OpError](err); ok {
		return op.Err.Error()
	}
	if request, ok := errors.AsType[*url.Error](err); ok {
		return request.Err.Error()
	}
	return err.Error()
}

func newHTTPClient(caBundle string) *http.Client {
	roots, err := x509.SystemCertPool()
	if err != nil {
		roots = x509.NewCertPool()
	}
	roots.AppendCertsFromPEM([]byte(caBundle))
	return &http.Client{Transport: transport{&http.Transport{
		Proxy:           http.ProxyFromEnvironment,
		TLSClientConfig: &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12},
		IdleConnTimeout: time.Minute,
	}}}
}

// transport bounds responses, and notes the header Retry-After of a failure, which the library drops.
type transport struct{ *http.Transport }

func (t transport) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := t.Transport.RoundTrip(r)
	if err != nil {
		return nil, err
	}
	response.Body = http.MaxBytesReader(nil, response.Body, maxResponse)
	if note, ok := r.Context().Value(retryAfterKey{}).(*time.Time); ok && response.StatusCode >= http.StatusBadRequest {
		*note = parseRetryAfter(response.Header.Get("Retry-After"), time.Now())
	}
	return response, nil
}

func parseRetryAfter(value string, now time.Time) time.Time {
	var wait time.Duration
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil {
		wait = time.Duration(seconds) * time.Second
	} else if at, err := http.ParseTime(value); err == nil {
		wait = at.Sub(now)
	}
	if wait <= 0 {
		return time.Time{}
	}
	return now.Add(min(wait, maxRetryAfter))
}

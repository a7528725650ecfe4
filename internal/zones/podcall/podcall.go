// Package podcall tells a StatefulSet's pods of a downscale.
//
// Whatever host a set's annotations name, a call goes to the address of one of the set's own pods,
// through no proxy, and follows no redirect. No answer's body is ever passed on.
package podcall

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
	"knative.dev/pkg/network"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/metrics"
)

const (
	maxConcurrentCalls = 32
	callTimeout        = 5 * time.Second
	// roundTimeout bounds the calls to all the pods of a large set.
	roundTimeout = 10 * time.Second
	maxBody      = 64 << 10
)

// Caller calls pods.
type Caller struct {
	// Transport carries the calls. If it is nil, they go to the pods' addresses.
	Transport http.RoundTripper
}

type addressKey struct{}

var toPods = metrics.TimePodCalls(&http.Transport{
	DisableKeepAlives:      true,
	MaxResponseHeaderBytes: maxBody,
	DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		_, port, err := net.SplitHostPort(address)
		if err != nil {
			return nil, err
		}
		return new(net.Dialer).DialContext(ctx, network, net.JoinHostPort(ctx.Value(addressKey{}).(string), port))
	},
})

// Prepare POSTs to each pod, and returns the first failure. A crash-looping pod cannot be prepared however long we
// wait, so its failure does not count, and it is named in skipped.
func (c Caller) Prepare(ctx context.Context, target *url.URL, pods []*zones.Pod) (skipped []string, _ error) {
	errs := c.each(ctx, http.MethodPost, target, pods, func(_ int, r *http.Response) error { return succeeded(r) })
	skipped = excuseCrashes(target, pods, errs)
	return skipped, cmp.Or(errs...)
}

// PrepareDelayed POSTs to each pod, and returns for each since when it has been prepared, or its failure. A
// crash-looping pod that fails has neither.
func (c Caller) PrepareDelayed(ctx context.Context, target *url.URL, pods []*zones.Pod) ([]time.Time, []error) {
	since := make([]time.Time, len(pods))
	errs := c.each(ctx, http.MethodPost, target, pods, func(i int, r *http.Response) error {
		if err := succeeded(r); err != nil {
			return err
		}
		var answer struct {
			Timestamp int64 `json:"timestamp"`
		}
		const year10000 = 253402300800
		if json.NewDecoder(io.LimitReader(r.Body, maxBody)).Decode(&answer) != nil || answer.Timestamp <= 0 || answer.Timestamp >= year10000 {
			return errors.New(`the answer is not JSON with a "timestamp" in Unix seconds`)
		}
		since[i] = time.Unix(answer.Timestamp, 0)
		return nil
	})
	excuseCrashes(target, pods, errs)
	return since, errs
}

// excuseCrashes clears the failures that a crash loop explains, and names those pods.
func excuseCrashes(target *url.URL, pods []*zones.Pod, errs []error) (names []string) {
	port := cmp.Or(target.Port(), map[string]string{"http": "80", "https": "443"}[target.Scheme])
	for i, pod := range pods {
		if errs[i] != nil && pod.CrashesOn(port, errors.Is(errs[i], syscall.ECONNREFUSED)) {
			errs[i], names = nil, append(names, pod.Name)
		}
	}
	return names
}

// Cancel sends DELETE to each pod, and returns for each the failure that is worth another try.
func (c Caller) Cancel(ctx context.Context, target *url.URL, pods []*zones.Pod) []error {
	return c.each(ctx, http.MethodDelete, target, pods, func(_ int, r *http.Response) error {
		if r.StatusCode < http.StatusInternalServerError && r.StatusCode != http.StatusTooManyRequests {
			return nil // Such as 409 from a pod whose state is locked, or 405 from one that cannot cancel.
		}
		return succeeded(r)
	})
}

func (c Caller) each(ctx context.Context, method string, target *url.URL, pods []*zones.Pod, read func(int, *http.Response) error) []error {
	ctx, cancel := context.WithTimeout(ctx, roundTimeout)
	defer cancel()
	errs := make([]error, len(pods))
	var calls errgroup.Group
	calls.SetLimit(maxConcurrentCalls)
	for i, pod := range pods {
		calls.Go(func() error {
			if err := c.call(ctx, method, *target, pod, func(r *http.Response) error { return read(i, r) }); err != nil {
				errs[i] = fmt.Errorf("%s %.128s on pod %s: %w", method, target.EscapedPath(), pod.Name, err)
			}
			return nil
		})
	}
	_ = calls.Wait() // Each call keeps its own error.
	return errs
}

func (c Caller) call(ctx context.Context, method string, target url.URL, pod *zones.Pod, read func(*http.Response) error) error {
	if !pod.Callable() {
		return errors.New("it is not running")
	}
	ctx, cancel := context.WithTimeout(context.WithValue(ctx, addressKey{}, pod.Status.PodIP), callTimeout)
	defer cancel()

	// The pod's name is only for the Host header and for TLS.
	host := pod.Name
	if service := pod.Zone.Set.Spec.ServiceName; service != "" {
		host += "." + network.GetServiceHostname(service, pod.Namespace)
	}
	if port := target.Port(); port != "" {
		host = net.JoinHostPort(host, port)
	}
	target.Host = host
	request, err := http.NewRequestWithContext(ctx, method, target.String(), nil)
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-Cluster", pod.Namespace)

	response, err := cmp.Or(c.Transport, toPods).RoundTrip(request)
	if errors.Is(err, syscall.ECONNREFUSED) {
		return err
	} else if err != nil {
		return fmt.Errorf("%.200s", err.Error())
	}
	defer response.Body.Close()
	return read(response)
}

func succeeded(r *http.Response) error {
	if r.StatusCode/100 != 2 {
		return fmt.Errorf("it answered %d %s", r.StatusCode, http.StatusText(r.StatusCode))
	}
	return nil
}

package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

const (
	floodRate     = 200
	floodPatience = time.Second
)

// measureFlood compares the gateways' memory in the last third of a flood with that in the second. The
// first is left out, as the heap grows to its working size in it.
func measureFlood(ctx context.Context, r *rig) ([]row, error) {
	image, err := harness.BuildImage("testapp")
	if err != nil {
		return nil, err
	}
	service, err := r.createReady(ctx, "slow", harness.WithScale(1, 1), harness.WithConcurrency(1),
		harness.WithContainer(func(c *corev1.Container) { c.Image = image }))
	if err != nil {
		return nil, err
	}

	var callers sync.WaitGroup
	defer callers.Wait()
	var gaveUp atomic.Int64
	var peaks [3]float64
	total, began := floodRate*int(r.size.flood/time.Second), time.Now()
	for i := range total {
		if err := pause(ctx, time.Until(began.Add(time.Duration(i)*time.Second/floodRate))); err != nil {
			return nil, err
		}
		callers.Go(func() {
			if r.abandons(ctx, harness.InternalHost(service)) {
				gaveUp.Add(1)
			}
		})
		if i%(floodRate/4) == 0 {
			used, err := r.gatewaysMemory()
			if err != nil {
				return nil, err
			}
			peak := &peaks[i*len(peaks)/total]
			*peak = max(*peak, used/1024)
		}
	}
	callers.Wait()
	if gaveUp.Load() != int64(total) {
		return nil, fmt.Errorf("%d of %d requests were held until they gave up; all should be", gaveUp.Load(), total)
	}
	ratio := peaks[2] / peaks[1]
	return []row{{
		what:   fmt.Sprintf("Gateways' memory late in a flood of %d requests", total),
		figure: fmt.Sprintf("%.1f MiB", peaks[2]), baseline: fmt.Sprintf("%.1f MiB", peaks[1]),
		ratio: times(ratio), target: "≤ 1.1×", verdict: judge(ratio <= 1.1),
	}}, nil
}

// abandons sends a request that the app takes too long for, and reports whether it had to give up.
func (r *rig) abandons(ctx context.Context, host string) bool {
	ctx, cancel := context.WithTimeout(ctx, floodPatience)
	defer cancel()
	url := fmt.Sprintf("http://%s/?sleep=%v&linger=true", r.gatewayAddress(), 2*floodPatience)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, strings.NewReader("x"))
	if err != nil {
		return false
	}
	request.Host = host
	response, err := oneShot.Do(request)
	if err == nil {
		response.Body.Close()
	}
	return errors.Is(err, context.DeadlineExceeded)
}

// gatewaysMemory sums the working sets of all gateways, in KiB, since any of them may own the slots.
func (r *rig) gatewaysMemory() (sum float64, _ error) {
	each, err := memoryOf(r.system)
	for i, m := range each {
		if r.system[i].app == "gateway" {
			sum += m.workingSet
		}
	}
	return sum, err
}

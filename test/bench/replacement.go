package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/test/internal/harness"
)

// replacement is what it took to replace one gateway pod.
type replacement struct {
	// ready is the time from the old pod's deletion until the new one was Ready.
	ready time.Duration
	// passes and writes are counted until the old pod is gone and both counts stand still.
	passes, writes float64
}

func replacementRows(among, alone replacement, services int) []row {
	seconds := func(d time.Duration) string { return fmt.Sprintf("%.1f s", d.Seconds()) }
	return []row{
		{what: "Until a new gateway is ready", figure: seconds(among.ready), baseline: seconds(alone.ready), target: "≤ 10 s", verdict: judge(among.ready <= 10*time.Second)},
		{
			what: "Passes when a gateway is replaced", figure: fmt.Sprint(among.passes), baseline: fmt.Sprint(alone.passes),
			target: "< 1 for each Service", verdict: judge(among.passes < float64(services)),
		},
		detail("API writes", fmt.Sprint(among.writes), fmt.Sprint(alone.writes)),
	}
}

// replaceGateway deletes a gateway pod, for its ReplicaSet to make another.
func (r *rig) replaceGateway(ctx context.Context) (replacement, error) {
	passesBefore, writesBefore, err := r.awaitRest(ctx)
	if err != nil {
		return replacement{}, err
	}
	ready, err := r.timeNewGateway(ctx)
	if err != nil {
		return replacement{}, err
	}
	if err := r.awaitSystem(ctx); err != nil {
		return replacement{}, err
	}
	passes, writes, err := r.awaitRest(ctx)
	return replacement{ready: ready, passes: passes - passesBefore, writes: writes.since(writesBefore).total()}, err
}

// timeNewGateway deletes a gateway pod, and returns how long it took until a watch showed a new one Ready.
func (r *rig) timeNewGateway(ctx context.Context) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, harness.Patience)
	defer cancel()
	pods := r.Kube.CoreV1().Pods(harness.SystemNamespace)
	watcher, err := pods.Watch(ctx, metav1.ListOptions{LabelSelector: keys.GatewayPods})
	if err != nil {
		return 0, err
	}
	defer watcher.Stop()

	start := time.Now()
	if err := pods.Delete(ctx, r.gateway.pod, metav1.DeleteOptions{}); err != nil {
		return 0, err
	}
	for event := range watcher.ResultChan() {
		pod, ok := event.Object.(*corev1.Pod)
		if ok && harness.PodReady(pod) && !slices.ContainsFunc(r.system, func(p process) bool { return p.pod == pod.Name }) {
			return time.Since(start), nil
		}
	}
	return 0, errors.New("the watch ended before a new gateway was ready")
}

// awaitRest is awaitQuiet that also waits for the controllers to stop making passes.
func (r *rig) awaitRest(ctx context.Context) (passes float64, written writes, _ error) {
	err := harness.Poll(ctx, longPatience, func() error {
		before, beforeErr := r.countPasses(ctx)
		var quietErr, afterErr error
		written, quietErr = r.awaitQuiet(ctx)
		passes, afterErr = r.countPasses(ctx)
		if err := errors.Join(beforeErr, quietErr, afterErr); err != nil || passes == before {
			return err
		}
		return fmt.Errorf("the controllers have made %v more passes", passes-before)
	})
	return passes, written, err
}

// countPasses adds up the keys that all work queues of all controller replicas have processed.
func (r *rig) countPasses(ctx context.Context) (sum float64, _ error) {
	for _, p := range r.system {
		if p.app != "controller" {
			continue
		}
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+p.at(metricsPort)+"/metrics", http.NoBody)
		if err != nil {
			return 0, err
		}
		response, err := oneShot.Do(request)
		if err != nil {
			return 0, err
		}
		passes, err := parsePasses(response.Body)
		if err := errors.Join(err, response.Body.Close()); err != nil {
			return 0, fmt.Errorf("read the metrics of %s: %w", p.pod, err)
		}
		sum += passes
	}
	return sum, nil
}

func parsePasses(metrics io.Reader) (sum float64, _ error) {
	const name = "kn_workqueue_process_duration_seconds_count"
	lines := bufio.NewScanner(metrics)
	for lines.Scan() {
		if line := lines.Text(); strings.HasPrefix(line, name+"{") {
			count, err := strconv.ParseFloat(line[strings.LastIndexByte(line, ' ')+1:], 64)
			if err != nil {
				return 0, err
			}
			sum += count
		}
	}
	if lines.Err() == nil && sum == 0 {
		return 0, fmt.Errorf("there is no metric %s", name)
	}
	return sum, lines.Err()
}

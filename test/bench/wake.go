package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptrace"
	"syscall"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/test/internal/harness"
)

// betweenTrials lets the writes that follow one trial end before the next begins.
const betweenTrials = 750 * time.Millisecond

// measureWake wakes Services and bare Deployments in turn. Each has run before, and is woken once.
func measureWake(ctx context.Context, r *rig) ([]row, error) {
	services, err := r.createMany(ctx, "app", r.size.wakes, harness.WithAutoscaling("window", "6s"),
		harness.WithTemplateAnnotation("ebbtide.dev/termination-delay", "0s"))
	if err != nil {
		return nil, err
	}
	bareName := func(i int) string { return fmt.Sprint("bare-", i) }
	for i := range services {
		if err := r.createBare(ctx, bareName(i), 1); err != nil {
			return nil, err
		}
		if _, err := r.readyPod(ctx, "app="+bareName(i)); err != nil {
			return nil, err
		}
		if err := r.scaleBare(ctx, bareName(i), 0); err != nil {
			return nil, err
		}
	}
	if err := r.awaitNoPods(ctx); err != nil {
		return nil, err
	}

	var ours, bare []float64
	for i, service := range services {
		trials := []func() error{
			func() error {
				start := time.Now()
				at, err := firstByte(ctx, r.gatewayAddress(), harness.InternalHost(service))
				ours = append(ours, milliseconds(at.Sub(start)))
				return err
			},
			func() error {
				took, err := r.wakeBare(ctx, bareName(i))
				bare = append(bare, milliseconds(took))
				return err
			},
		}
		for turn := range trials {
			if err := errors.Join(pause(ctx, betweenTrials), trials[(i+turn)%len(trials)]()); err != nil {
				return nil, err
			}
		}
	}
	ratio := mean(ours) / mean(bare)
	return []row{
		{
			what: fmt.Sprint("First byte from zero pods, mean of ", len(ours)), figure: fmt.Sprintf("%.1f ms", mean(ours)), baseline: fmt.Sprintf("%.1f ms", mean(bare)),
			ratio: times(ratio), target: "≤ 1.15×", verdict: judge(ratio <= 1.15),
		},
		detail("median", fmt.Sprintf("%.1f ms", median(ours)), fmt.Sprintf("%.1f ms", median(bare))),
		detail("lowest and highest", spread("%.0f ms", ours), spread("%.0f ms", bare)),
	}, nil
}

func (r *rig) scaleBare(ctx context.Context, name string, replicas int) error {
	_, err := r.Kube.AppsV1().Deployments(r.namespace).Patch(ctx, name, types.MergePatchType,
		fmt.Appendf(nil, `{"spec": {"replicas": %d}}`, replicas), metav1.PatchOptions{})
	return err
}

// wakeBare scales a Deployment from 0, and dials its pod each millisecond from when a watch shows an address.
func (r *rig) wakeBare(ctx context.Context, name string) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, harness.Patience)
	defer cancel()
	watcher, err := r.Kube.CoreV1().Pods(r.namespace).Watch(ctx, metav1.ListOptions{LabelSelector: "app=" + name, ResourceVersion: "0"})
	if err != nil {
		return 0, err
	}
	defer watcher.Stop()

	start := time.Now()
	if err := r.scaleBare(ctx, name, 1); err != nil {
		return 0, err
	}
	for event := range watcher.ResultChan() {
		pod, ok := event.Object.(*corev1.Pod)
		if !ok || pod.Status.PodIP == "" {
			continue
		}
		for {
			at, err := firstByte(ctx, net.JoinHostPort(pod.Status.PodIP, appPort), name)
			if !errors.Is(err, syscall.ECONNREFUSED) {
				return at.Sub(start), err
			}
			time.Sleep(time.Millisecond)
		}
	}
	return 0, fmt.Errorf("the watch ended before a pod of %s had an address", name)
}

var oneShot = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: harness.Patience}

// firstByte sends a GET on a new connection, and says when the answer began. It must be a 200.
func firstByte(ctx context.Context, address, host string) (at time.Time, _ error) {
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotFirstResponseByte: func() { at = time.Now() }})
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address, http.NoBody)
	if err != nil {
		return time.Time{}, err
	}
	request.Host = host
	response, err := oneShot.Do(request)
	if err != nil {
		return time.Time{}, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return at, fmt.Errorf("%s at %s answered %s", host, address, response.Status)
	}
	return at, nil
}

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptrace"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// wake is when each stage of one trial ended, in milliseconds from its start.
type wake struct {
	start                                   time.Time
	created, scheduled, addressed, answered float64
}

// recordStages records when a watch shows each stage of the pod's start, and returns the pod's address.
func (w *wake) recordStages(pods watch.Interface) (ip string, _ error) {
	for event := range pods.ResultChan() {
		pod, ok := event.Object.(*corev1.Pod)
		if !ok {
			continue
		}
		now := milliseconds(time.Since(w.start))
		w.created = cmp.Or(w.created, now)
		if pod.Spec.NodeName != "" {
			w.scheduled = cmp.Or(w.scheduled, now)
		}
		if pod.Status.PodIP != "" {
			w.addressed = now
			return pod.Status.PodIP, nil
		}
	}
	return "", errors.New("the watch ended before a pod had an address")
}

func (r *rig) watchPods(ctx context.Context, selector string) (watch.Interface, error) {
	return r.Kube.CoreV1().Pods(r.namespace).Watch(ctx, metav1.ListOptions{LabelSelector: selector, ResourceVersion: "0"})
}

// wakeService sends a request to a Service that has no pod.
func (r *rig) wakeService(ctx context.Context, service *v1.Service) (w wake, _ error) {
	ctx, cancel := context.WithTimeout(ctx, harness.Patience)
	defer cancel()
	pods, err := r.watchPods(ctx, harness.OfService(service.Name))
	if err != nil {
		return w, err
	}
	defer pods.Stop()

	w.start = time.Now()
	var watcher errgroup.Group
	watcher.Go(func() error {
		_, err := w.recordStages(pods)
		return err
	})
	at, err := firstByte(ctx, r.gatewayAddress(), harness.InternalHost(service))
	err = errors.Join(err, watcher.Wait())
	w.answered = milliseconds(at.Sub(w.start))
	return w, err
}

func (r *rig) scaleBare(ctx context.Context, name string, replicas int) error {
	_, err := r.Kube.AppsV1().Deployments(r.namespace).Patch(ctx, name, types.MergePatchType,
		fmt.Appendf(nil, `{"spec": {"replicas": %d}}`, replicas), metav1.PatchOptions{})
	return err
}

// wakeBare scales a Deployment from 0, and dials its pod each millisecond from when a watch shows an address.
func (r *rig) wakeBare(ctx context.Context, name string) (w wake, _ error) {
	ctx, cancel := context.WithTimeout(ctx, harness.Patience)
	defer cancel()
	pods, err := r.watchPods(ctx, "app="+name)
	if err != nil {
		return w, err
	}
	defer pods.Stop()

	w.start = time.Now()
	var ip string
	var watcher errgroup.Group
	watcher.Go(func() (err error) {
		ip, err = w.recordStages(pods)
		return err
	})
	if err := r.scaleBare(ctx, name, 1); err != nil {
		return wake{}, err
	}
	if err := watcher.Wait(); err != nil {
		return w, err
	}
	for {
		at, err := firstByte(ctx, net.JoinHostPort(ip, appPort), name)
		if !errors.Is(err, syscall.ECONNREFUSED) {
			w.answered = milliseconds(at.Sub(w.start))
			return w, err
		}
		time.Sleep(time.Millisecond)
	}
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

package logs

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"
)

const reopenPause = 3 * time.Second

// follow reads each run of each container until ctx ends. Runs that begin from now on are shown from their first line.
func (r *reader) follow(ctx context.Context, present []corev1.Pod) error {
	earlier := sets.New[string]()
	for i := range present {
		for _, run := range r.runsOf(&present[i]) {
			earlier.Insert(run.id)
		}
	}

	informer := coreinformers.NewFilteredPodInformer(r.client.Kube, r.client.Namespace, 0, cache.Indexers{}, func(o *metav1.ListOptions) {
		o.LabelSelector = r.selected.LabelSelector
	})
	var streams sync.WaitGroup
	defer streams.Wait()
	semaphore := make(chan struct{}, r.MaxStreams)
	warnOfLimit := sync.OnceFunc(func() {
		r.Warn(fmt.Sprintf("Only %d containers are followed at a time. Raise --max-log-requests, or choose a --revision or a --container.", r.MaxStreams))
	})
	start := func(before, pod *corev1.Pod) {
		for _, next := range r.runsOf(pod) {
			if slices.ContainsFunc(r.runsOf(before), func(known run) bool { return known.id == next.id }) {
				continue
			}
			tail := int64(-1)
			if earlier.Has(next.id) {
				tail = r.Tail
			}
			streams.Go(func() {
				select {
				case semaphore <- struct{}{}:
				default:
					warnOfLimit()
					semaphore <- struct{}{}
				}
				defer func() { <-semaphore }()
				r.stream(ctx, informer.GetStore(), next, tail)
			})
		}
	}
	if _, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(pod any) { start(&corev1.Pod{}, pod.(*corev1.Pod)) },
		UpdateFunc: func(before, pod any) { start(before.(*corev1.Pod), pod.(*corev1.Pod)) },
	}); err != nil {
		return err
	}
	informer.RunWithContext(ctx)
	return ctx.Err()
}

// stream reads one run. A stream also ends when the API server restarts or a proxy finds it idle, and is then opened again.
func (r *reader) stream(ctx context.Context, pods cache.Store, run run, tail int64) {
	isRunning := func() bool {
		obj, found, _ := pods.GetByKey(cache.NewObjectName(r.client.Namespace, run.Pod).String()) // A store never fails.
		return found && slices.ContainsFunc(containerStatuses(obj.(*corev1.Pod)), func(status corev1.ContainerStatus) bool {
			return status.ContainerID == run.id && status.State.Running != nil
		})
	}
	err := r.read(ctx, run, tail)
	if err != nil && ctx.Err() == nil {
		r.Warn(run.explain(err))
	}
	// A log also ends when its container exits. The pause gives the pod's status time to show that.
	for pause(ctx) && isRunning() {
		if err == nil {
			r.Warn(fmt.Sprintf("The log of %s/%s broke off, and goes on from now.", run.Pod, run.Container))
		}
		err = r.read(ctx, run, 0)
	}
}

func pause(ctx context.Context) (goOn bool) {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(reopenPause):
		return true
	}
}

package simulation

import (
	"context"
	"strings"
	"testing/synctest"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"knative.dev/pkg/logging"
)

const (
	actorEvictor = "evictor"
	actorWebhook = "webhook"
	// evictionHeldFor is the longest that the webhook promises to hold an eviction back.
	evictionHeldFor = 90 * time.Second
)

// evictPod asks for a pod's eviction until it is allowed, as kubectl drain does, or sometimes gives up early.
func (f *faults) evictPod() {
	// The webhook lets a pod go undrained at the fourth attempt, so the model makes two at most.
	pods := where(f.api, func(pod *corev1.Pod) bool { return pod.DeletionTimestamp == nil && f.evicted[pod.Name] < 2 })
	if len(pods) > 0 {
		name := pick(f.world, pods...).Name
		f.evicted[name]++
		f.askToEvict(name, time.Now(), pick(f.world, time.Second, 2*time.Minute, 2*time.Minute))
	}
}

func (f *faults) askToEvict(name string, began time.Time, patience time.Duration) {
	if pod := get[*corev1.Pod](f.api, name); pod == nil || pod.DeletionTimestamp != nil || time.Since(began) > patience {
		return
	}
	askAgain := func() { f.after(5*time.Second, func() { f.askToEvict(name, began, patience) }) }
	if time.Now().Before(f.apiDownUntil) {
		askAgain()
		return
	}
	f.note(actorEvictor, "asks for pod %s", name)
	// The webhook fails open: it protects no request while it is down, or cannot read or write the pod.
	actor := actorEvictor
	if f.controller.process == nil || time.Now().Before(later(f.flakyUntil, f.staleUntil)) || time.Since(began) >= evictionHeldFor ||
		f.refused != "" && strings.HasPrefix(name, f.refused) {
		actor = actorFault
	}
	f.controller.admitEviction(name, func(allowed bool) {
		if pod := get[*corev1.Pod](f.api, name); allowed && pod != nil {
			f.api.remove(actor, pod)
		} else {
			askAgain()
		}
	})
}

// admitEviction calls the real webhook. That sends its requests at once, and then may wait for the gateways'
// reports, so it runs on a goroutine of its own while the world goes on.
func (c *controllerPod) admitEviction(pod string, answer func(allowed bool)) {
	p := c.process
	if p == nil {
		answer(true)
		return
	}
	c.current = &pass{process: p, controller: actorWebhook}
	allowed := make(chan bool, 1)
	go func() {
		request := &admissionv1.AdmissionRequest{Namespace: namespace, Name: pod, Object: runtime.RawExtension{Raw: []byte("{}")}}
		allowed <- p.webhook.Admit(logging.WithLogger(context.Background(), silent), request).Allowed
	}()
	synctest.Wait()

	var poll func()
	poll = func() {
		select {
		case ok := <-allowed:
			answer(ok)
		default:
			// An odd interval keeps this step off the very instants at which the webhook polls.
			c.after(103*time.Millisecond, poll)
		}
	}
	poll()
}

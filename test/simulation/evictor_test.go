package simulation

import (
	"context"
	"strings"
	"testing/synctest"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	kubefake "k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/webhook"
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

// admitEviction calls the real webhook. That may wait for the gateways' reports, so it runs on a goroutine
// of its own while the world goes on.
func (c *controllerPod) admitEviction(pod string, answer func(allowed bool)) {
	p := c.process
	if p == nil {
		answer(true)
		return
	}
	allowed := make(chan bool, 1)
	go func() {
		request := &admissionv1.AdmissionRequest{Namespace: namespace, Name: pod, Object: runtime.RawExtension{Raw: []byte("{}")}}
		allowed <- p.webhook.Admit(logging.WithLogger(context.Background(), silent), request).Allowed
	}()

	var poll func()
	poll = func() {
		synctest.Wait()
		select {
		case ok := <-allowed:
			answer(ok)
			return
		default:
		}
		select {
		case call := <-p.webhookCalls:
			call()
			poll()
		default:
			// An odd interval keeps this step off the very instants at which the webhook polls.
			c.after(103*time.Millisecond, poll)
		}
	}
	poll()
}

// webhookContext gives the webhook a client whose requests are carried out on the world's loop.
func (p *process) webhookContext(ctx context.Context) context.Context {
	kube := &kubefake.Clientset{}
	p.connect(&kube.Fake, func(action clienttesting.Action) (obj runtime.Object, err error) {
		done := make(chan struct{})
		call := func() {
			defer close(done)
			p.current = &pass{process: p, controller: actorWebhook}
			obj, err = p.call(action)
		}
		select {
		case p.webhookCalls <- call:
			<-done
			return obj, err
		case <-time.After(time.Second): // The run has ended.
			return nil, errInjected
		}
	})
	return webhook.WithOptions(context.WithValue(ctx, kubeclient.Key{}, kube), webhook.Options{})
}

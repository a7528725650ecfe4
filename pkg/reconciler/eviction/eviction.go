package eviction

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/logging"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	autoscalinglisters "ebbtide.dev/serving/pkg/client/listers/autoscaling/v1alpha1"
)

const (
	// quickDrain is how long an answer waits for an idle pod to be reported drained.
	quickDrain = 500 * time.Millisecond
	// answerWithin is half the webhook's timeout, past which the API server evicts without our answer.
	answerWithin = 5 * time.Second

	waitForBudget = "a disruption budget does not allow it yet"
)

type guard struct {
	kube        kubernetes.Interface
	pods        corelisters.PodLister
	byRevision  watch.Index[*corev1.Pod]
	autoscalers autoscalinglisters.PodAutoscalerLister
	observer    drain.Observer
	// firstAsked stands in for the time on a pod, by its UID, while the API server is too slow to store that.
	firstAsked *cache.Expiring
}

// Path implements webhook.AdmissionController.
func (*guard) Path() string { return "/eviction" }

// Admit implements webhook.AdmissionController. Like the webhook itself it fails open, except that it
// waits out a slow API server: that comes with draining many nodes, and must not cost requests.
func (g *guard) Admit(ctx context.Context, request *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	pod, pa := g.guarded(request)
	if pod == nil {
		return &admissionv1.AdmissionResponse{Allowed: true}
	}
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()

	now := time.Now()
	waitFor, err := g.step(ctx, pod, pa, now)
	switch {
	case err == nil, apierrors.IsNotFound(err):
	case apierrors.IsConflict(err):
		waitFor = "the pod has just changed"
	case (ctx.Err() != nil || isOverload(err)) && g.heldFor(pod, now) < drain.AllowEvictionAfter:
		waitFor = "the API server is slow"
	default:
		logging.FromContext(ctx).Warnw("Letting a pod go without a drain", "error", err)
	}
	if waitFor == "" {
		return &admissionv1.AdmissionResponse{Allowed: true}
	}
	return &admissionv1.AdmissionResponse{Result: &metav1.Status{
		Code:    http.StatusTooManyRequests,
		Reason:  metav1.StatusReasonTooManyRequests,
		Message: fmt.Sprintf("%s; keep asking, and it is let go within %v", waitFor, drain.AllowEvictionAfter),
	}}
}

func isOverload(err error) bool {
	return apierrors.IsTimeout(err) || apierrors.IsServerTimeout(err) || apierrors.IsTooManyRequests(err) || apierrors.IsServiceUnavailable(err)
}

// heldFor returns how long a pod's eviction has been held back, without asking the API server.
func (g *guard) heldFor(pod *corev1.Pod, now time.Time) time.Duration {
	first := now
	if eviction := drain.EvictionOf(pod); eviction.IsPending(now) {
		first = eviction.FirstAsked
	}
	if noted, ok := g.firstAsked.Get(pod.UID); ok && noted.(time.Time).Before(first) {
		first = noted.(time.Time)
	}
	// The entry must outlast the retries that reach other replicas, but not count toward a later eviction.
	g.firstAsked.Set(pod.UID, first, drain.AllowEvictionAfter)
	return time.Since(first)
}

// step takes an eviction as far as it can go now, and returns what it waits for, or "".
func (g *guard) step(ctx context.Context, pod *corev1.Pod, pa *v1alpha1.PodAutoscaler, now time.Time) (waitFor string, _ error) {
	pod, err := g.kube.CoreV1().Pods(pod.Namespace).Get(ctx, pod.Name, metav1.GetOptions{})
	if err != nil || !podstatus.IsActive(pod) {
		return "", err
	}
	if pod.Status.PodIP == "" && drain.StoredPhase(pod) != drain.Removing {
		return g.allow(ctx, pod)
	}
	if pod, err = drain.Apply(ctx, g.kube, pod, drain.RecordEviction(drain.EvictionOf(pod), now)); err != nil {
		return "", err
	}
	siblings := g.byRevision.Get(watch.Key(pod.Namespace, pod.Labels[keys.RevisionUID]))
	next := func() drain.EvictionStep {
		// An eviction has its own time limits, so the drain needs none.
		return drain.NextEvictionStep(g.observer.Observe(pod, math.MaxInt64/2, now), siblings, pa, now)
	}

	switch next() {
	case drain.WaitForReplacement:
		return "a replacement is starting", nil
	case drain.WaitForRemoval:
		return "the autoscaler is already removing the pod", nil
	case drain.RequestDrain:
		// If a disruption budget will keep the pod, it must keep serving too.
		if err := g.dryRun(ctx, pod); apierrors.IsTooManyRequests(err) {
			return waitForBudget, nil
		} else if err != nil {
			return "", err
		}
		if pod, err = drain.Apply(ctx, g.kube, pod, drain.Request(now)); err != nil {
			return "", err
		}
	}
	allowed := func(context.Context) (bool, error) { return next() == drain.AllowEviction, nil }
	if wait.Interrupted(wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, quickDrain, true, allowed)) {
		return "the pod is finishing its requests", nil
	}
	if drain.StoredPhase(pod) != drain.Draining {
		return "", nil
	}
	return g.allow(ctx, pod)
}

// allow is the last step for a pod that has no request open.
func (g *guard) allow(ctx context.Context, pod *corev1.Pod) (waitFor string, _ error) {
	switch err := g.dryRun(ctx, pod); {
	case err == nil:
		// The KPA learns of the drain's end when we do, and may want the pod gone too. Whoever writes first has it.
		_, err = drain.Apply(ctx, g.kube, pod, drain.RecordAllowed(time.Now()))
		return "", err
	case apierrors.IsTooManyRequests(err) && podstatus.IsReady(pod):
		// Pods that drain at the same time were each allowed by the same budget, which only the first can use.
		_, err = drain.Apply(ctx, g.kube, pod, drain.Resume())
		return waitForBudget, err
	}
	return "", nil
}

// guarded returns the pod and its autoscaler, or nil for a dry run or a pod that the KPA does not scale.
// The webhook's own selectors cannot tell, as they see the Eviction and not the pod.
func (g *guard) guarded(request *admissionv1.AdmissionRequest) (*corev1.Pod, *v1alpha1.PodAutoscaler) {
	var eviction policyv1.Eviction
	if json.Unmarshal(request.Object.Raw, &eviction) != nil || ptr.Deref(request.DryRun, false) ||
		eviction.DeleteOptions != nil && len(eviction.DeleteOptions.DryRun) > 0 {
		return nil, nil
	}
	pod, err := g.pods.Pods(request.Namespace).Get(request.Name)
	if err != nil || metav1.GetControllerOf(pod) == nil {
		return nil, nil
	}
	pa, err := g.autoscalers.PodAutoscalers(pod.Namespace).Get(pod.Labels[keys.Revision])
	if err != nil || pa.Annotations[keys.Class] != keys.ClassKPA || pa.DeletionTimestamp != nil {
		return nil, nil
	}
	return pod, pa
}

func (g *guard) dryRun(ctx context.Context, pod *corev1.Pod) error {
	return g.kube.CoreV1().Pods(pod.Namespace).EvictV1(ctx, &policyv1.Eviction{
		ObjectMeta:    metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name},
		DeleteOptions: &metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}},
	})
}

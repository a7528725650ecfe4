// Package drain decides how a Revision's pods are taken out of service without losing a request, both
// when the autoscaler removes them and when they are evicted.
//
// No sidecar delays SIGTERM, so a pod is drained before it is deleted: we request a drain with an
// annotation, each gateway stops choosing the pod, and each reports when its last request there has ended.
// docs/architecture.md has the sequence diagram.
package drain

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podstatus"
)

// Phase is where a pod stands in its life with Ebbtide. The phases are in order.
type Phase int

const (
	// Starting pods are not ready: not yet, or no longer. Gateways probe for themselves, so they may use
	// such a pod all the same.
	Starting Phase = iota
	// Serving pods are ready.
	Serving
	// Draining pods get no new request, but may have some open. They can return to service.
	Draining
	// Drained pods have no request open, or have run out of time. They too can return to service.
	Drained
	// Removing pods were drained and will be deleted. There is no way back, because their ReplicaSet may
	// already have seen their deletion cost.
	Removing
)

// Gateways is what the gateways report of pods. A report.Aggregator is one.
type Gateways interface {
	InFlight(pod types.UID) int
	Drained(pod types.UID, request string) bool
}

// Pod is a pod and its phase at one moment.
type Pod struct {
	*corev1.Pod
	Phase Phase
	// InFlight is how many requests are open on the pod.
	InFlight int
	// DrainLeft is how long a Draining pod has until its time runs out.
	DrainLeft time.Duration
	// Eviction is independent of the phase, since a pod keeps serving while its eviction is held back.
	Eviction Eviction
}

// Observe works out a pod's phase. A drain lasts for timeout at most, as no request can last longer.
func Observe(pod *corev1.Pod, gateways Gateways, timeout time.Duration, now time.Time) Pod {
	p := Pod{Pod: pod, Phase: StoredPhase(pod), InFlight: gateways.InFlight(pod.UID), Eviction: EvictionOf(pod)}
	if p.Phase != Draining {
		return p
	}
	// A pod without an address has no requests, and gets none later: gateways watch pods, so they see
	// the drain request before they see an address.
	left := timeout - now.Sub(timeIn(pod, keys.Drain))
	if left <= 0 || pod.Status.PodIP == "" || gateways.Drained(pod.UID, pod.Annotations[keys.Drain]) {
		p.Phase = Drained
	} else {
		p.DrainLeft = left
	}
	return p
}

// StoredPhase is the phase as far as the pod object tells. It takes gateways to tell Drained from Draining.
func StoredPhase(pod *corev1.Pod) Phase {
	switch requested := pod.Annotations[keys.Drain] != ""; {
	case requested && pod.Annotations[corev1.PodDeletionCost] == lowestDeletionCost:
		return Removing
	case requested:
		return Draining
	case podstatus.IsReady(pod):
		return Serving
	}
	return Starting
}

// DrainRequested reports whether gateways have been told to stop choosing the pod.
func (p Phase) DrainRequested() bool { return p >= Draining }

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
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// Phase is where a pod stands in its life with Ebbtide. The phases are in order.
type Phase int

const (
	// Starting pods are not ready: not yet, or no longer. Gateways probe for themselves, so they may use
	// such a pod all the same.
	Starting Phase = iota
	// Serving pods are ready.
	Serving
	// Ejected pods cannot serve, whatever their ReplicaSet thinks. They are replaced unless they recover.
	Ejected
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
	Health(pod types.UID) report.Health
}

// Observer holds the sources, besides the pod itself, that a phase depends on.
type Observer struct {
	Gateways   Gateways
	IsNodeLost func(node string) bool
}

// Pod is a pod and its phase at one moment.
type Pod struct {
	*corev1.Pod
	Phase Phase
	// Fault is why the pod is Ejected, or was before it began to drain.
	Fault v1alpha1.PodFault
	// Health is the gateways' view, which can be good while the pod's node is lost.
	Health report.Health
	// Replacement is set by SetReplacements.
	Replacement Replacement
	// InFlight is how many requests are open on the pod.
	InFlight int
	// DrainLeft is how long a Draining pod has until its time runs out.
	DrainLeft time.Duration
	// Eviction is independent of the phase, since a pod keeps serving while its eviction is held back.
	Eviction Eviction
}

// Observe works out a pod's phase. A drain lasts for timeout at most, as no request can last longer.
func (o Observer) Observe(pod *corev1.Pod, timeout time.Duration, now time.Time) Pod {
	p := Pod{Pod: pod, Phase: StoredPhase(pod), Health: o.Gateways.Health(pod.UID), InFlight: o.Gateways.InFlight(pod.UID), Eviction: EvictionOf(pod)}
	if p.Fault = o.faultOf(pod, p.Health); p.Fault != "" {
		p.Phase = max(p.Phase, Ejected)
	}
	if p.Phase != Draining {
		return p
	}
	// A pod without an address has no requests, and gets none later: gateways watch pods, so they see
	// the drain request before they see an address.
	left := timeout - now.Sub(timeIn(pod, keys.Drain))
	if left <= 0 || pod.Status.PodIP == "" || o.Gateways.Drained(pod.UID, pod.Annotations[keys.Drain]) {
		p.Phase = Drained
	} else {
		p.DrainLeft = left
	}
	return p
}

// ObserveAll returns the pods that count toward the replicas. A copy made for debugging has no owner, and
// does not.
func (o Observer) ObserveAll(all []*corev1.Pod, timeout time.Duration, now time.Time) (pods []Pod) {
	for _, pod := range all {
		if podstatus.IsActive(pod) && metav1.GetControllerOf(pod) != nil {
			pods = append(pods, o.Observe(pod, timeout, now))
		}
	}
	return pods
}

func (o Observer) faultOf(pod *corev1.Pod, health report.Health) v1alpha1.PodFault {
	switch {
	case o.IsNodeLost(pod.Spec.NodeName):
		return v1alpha1.PodFaultNodeLost
	case podstatus.IsReady(pod):
		return v1alpha1.PodFault(health.Ejected)
	}
	// The kubelet knows of the trouble. A new pod would only reset its back-off, or fail the same probe.
	return ""
}

// StoredPhase is the phase as far as the pod object tells, so it is never Ejected or Drained.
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

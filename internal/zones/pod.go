package zones

import (
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// Health is derived from a pod's own status, without regard to reservations.
type Health int

// From best to worst.
const (
	Serving Health = iota
	// NotYetAvailable is ready, but not yet for the set's minReadySeconds.
	NotYetAvailable
	Terminating
	// PartlyServing is unready, but has a container that runs and is ready. Clients may still use it.
	PartlyServing
	Unready
	// Stuck is unready for a reason that waiting is not expected to cure.
	Stuck
)

// Pod is a pod as its zone sees it.
type Pod struct {
	*corev1.Pod
	Zone    *Zone
	Ordinal int
	Health  Health
	// Cause is why the pod, or one of its containers, is stuck.
	Cause string
	// Since is when the pod last turned ready or unready.
	Since    time.Time
	Outdated bool
	// Surplus means that the pod is beyond spec.replicas, so Kubernetes is about to remove it.
	Surplus bool
	// Reserved is the disruption that has been approved for the pod, if any.
	Reserved v1alpha1.Disruption

	readyContainers []string
}

func (v *View) setHealth(p *Pod) {
	ready := podstatus.IsReady(p.Pod)
	if since := podstatus.Condition(p.Pod, corev1.PodReady).LastTransitionTime; !since.IsZero() {
		p.Since = since.Time
	}
	if c := podstatus.Condition(p.Pod, corev1.PodScheduled); c.Status == corev1.ConditionFalse && c.Reason == corev1.PodReasonUnschedulable {
		p.Cause = c.Reason
	}
	for _, c := range p.Status.ContainerStatuses {
		ready = ready && isReady(c)
	}
	for _, c := range filter(containerStatuses(p.Pod), isStuck) {
		p.Cause = c.State.Waiting.Reason
	}
	p.readyContainers = readyContainers(p.Pod)

	minReady := time.Duration(p.Zone.Set.Spec.MinReadySeconds) * time.Second
	switch ready = ready && p.Status.Phase == corev1.PodRunning; {
	case p.DeletionTimestamp != nil:
		p.Health = Terminating
	case ready && minReady > 0 && v.Before(p.Since.Add(minReady)):
		p.Health = NotYetAvailable
	case ready:
		p.Health = Serving
	case len(p.readyContainers) > 0:
		p.Health = PartlyServing
	case p.Cause != "":
		p.Health = Stuck
	default:
		p.Health = Unready
	}
}

// Down reports whether the pod is out of service, or soon will be.
func (p *Pod) Down() bool { return p.Health != Serving || p.Surplus || p.Reserved != "" }

// besides returns the test for the other pods that are down.
func besides(p *Pod) func(*Pod) bool {
	return func(other *Pod) bool { return other != p && other.Down() }
}

// staysDown reports whether an unready pod is no longer expected to recover by itself.
func (v *View) staysDown(p *Pod) bool {
	return p.Health >= PartlyServing && (p.Cause != "" || !v.Before(p.Since.Add(unreadyGrace)))
}

// Callable reports whether the pod can be sent an HTTP request.
func (p *Pod) Callable() bool {
	return (p.Status.Phase == corev1.PodRunning || len(p.readyContainers) > 0) && p.Status.PodIP != "" && p.DeletionTimestamp == nil
}

// Reference identifies the pod, by UID as well as by name.
func (p *Pod) Reference() v1alpha1.PodReference {
	return v1alpha1.PodReference{Set: p.Zone.Name(), Pod: p.Name, UID: p.UID}
}

// whyDown says why the pod is down.
func (p *Pod) whyDown() string {
	why := "is approved for " + strings.ToLower(string(p.Reserved))
	switch {
	case p.Health == Terminating:
		why = "is terminating"
	case p.Reserved == v1alpha1.DisruptionUpdate:
		why = "is being replaced"
	case p.Health >= PartlyServing && p.Cause != "":
		why = "is stuck in " + p.Cause
	case p.Health >= PartlyServing:
		why = "is not ready"
	case p.Surplus:
		why = "is being scaled away"
	case p.Health == NotYetAvailable:
		why = "has not been ready for minReadySeconds"
	}
	return "pod " + p.Name + " " + why
}

// Owner returns the name of a pod's StatefulSet, or "".
func Owner(pod *corev1.Pod) string {
	if owner := metav1.GetControllerOfNoCopy(pod); owner != nil && owner.Kind == "StatefulSet" {
		return owner.Name
	}
	return ""
}

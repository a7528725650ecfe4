package zones

import (
	"slices"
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
	Unready
	// Stuck is unready for a reason that waiting is not expected to cure.
	Stuck
)

// stuckReasons are the waiting reasons of a container that cannot start or stay up.
var stuckReasons = []string{
	"CrashLoopBackOff", "ImagePullBackOff", "ErrImagePull", "ErrImageNeverPull", "InvalidImageName",
	"CreateContainerConfigError", "CreateContainerError", "RunContainerError",
}

// Pod is a pod as its zone sees it.
type Pod struct {
	*corev1.Pod
	Zone    *Zone
	Ordinal int
	Health  Health
	// Cause is why the pod is Stuck.
	Cause string
	// Since is when the pod last turned ready or unready.
	Since    time.Time
	Outdated bool
	// Surplus means that the pod is beyond spec.replicas, so Kubernetes is about to remove it.
	Surplus bool
	// Reserved is the disruption that has been approved for the pod, if any.
	Reserved v1alpha1.Disruption
}

func (v *View) setHealth(p *Pod) {
	// The container statuses of a pod on a lost node stay as they were. Only its Ready condition changes.
	ready := podstatus.IsReady(p.Pod)
	if since := podstatus.Condition(p.Pod, corev1.PodReady).LastTransitionTime; !since.IsZero() {
		p.Since = since.Time
	}
	if c := podstatus.Condition(p.Pod, corev1.PodScheduled); c.Status == corev1.ConditionFalse && c.Reason == corev1.PodReasonUnschedulable {
		p.Cause = c.Reason
	}
	for _, c := range p.Status.ContainerStatuses {
		ready = ready && c.Ready && c.State.Running != nil
	}
	for _, c := range slices.Concat(p.Status.InitContainerStatuses, p.Status.ContainerStatuses) {
		if c.State.Waiting != nil && slices.Contains(stuckReasons, c.State.Waiting.Reason) {
			p.Cause = c.State.Waiting.Reason
		}
	}

	minReady := time.Duration(p.Zone.Set.Spec.MinReadySeconds) * time.Second
	switch ready = ready && p.Status.Phase == corev1.PodRunning; {
	case p.DeletionTimestamp != nil:
		p.Health = Terminating
	case ready && minReady > 0 && v.Before(p.Since.Add(minReady)):
		p.Health = NotYetAvailable
	case ready:
		p.Health = Serving
	case p.Cause != "":
		p.Health = Stuck
	default:
		p.Health = Unready
	}
}

// Down reports whether the pod is out of service, or soon will be.
func (p *Pod) Down() bool { return p.Health != Serving || p.Surplus || p.Reserved != "" }

// Callable reports whether the pod can be sent an HTTP request.
func (p *Pod) Callable() bool {
	return p.Status.Phase == corev1.PodRunning && p.Status.PodIP != "" && p.DeletionTimestamp == nil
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
	case p.Health == Stuck:
		why = "is stuck in " + p.Cause
	case p.Health == Unready:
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

package drain

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/record"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// A pod can be useless while Kubernetes still counts it: the kubelet calls it ready though it fails every
// request, or its node is gone and the 300 s toleration has not run out. We replace such a pod the way
// an eviction does. An extra pod starts first, and the unhealthy one is then drained and removed. That
// order costs no capacity if we are wrong, and makes the scheduler prefer another node.

const (
	// A pod is replaced once it has been ejected for this long. Gateways try it again meanwhile, so a pod
	// that recovers is kept. One that accepts no connection is less likely to.
	replaceEjectedAfter     = 30 * time.Second
	replaceUnreachableAfter = 10 * time.Second

	// A Revision begins to replace one ejected pod in each replaceEvery, so that a fault which follows the
	// traffic cannot churn all of its pods. Pods on lost nodes go together, and wait only lostNodeEvery.
	replaceEvery  = 30 * time.Second
	lostNodeEvery = 5 * time.Second
)

// Replacement is how far the replacement of a pod has come. The pod is unhealthy, has the annotation keys.Replace,
// or cannot get its CPU request back after standby.
type Replacement int

// The steps of a replacement, in order.
const (
	NotReplaced Replacement = iota
	// AwaitsReplacement means that the pod stays until an extra one is ready.
	AwaitsReplacement
	// ReadyToRemove means that the pod is to be drained and removed.
	ReadyToRemove
)

// TrackUnhealthy brings a PodAutoscaler's list of unhealthy pods up to date, and begins the replacements
// that are due. It returns those, and when to call it again.
func TrackUnhealthy(status *v1alpha1.PodAutoscalerStatus, pods []Pod, now time.Time) (begun []v1alpha1.UnhealthyPod, recheck time.Duration) {
	// The API server stores whole seconds. Rounding up makes sure that no wait ends early.
	stamp := metav1.NewTime(now.Add(time.Second - 1).Truncate(time.Second))
	var lastBegun time.Time
	if status.LastReplacementTime != nil {
		lastBegun = status.LastReplacementTime.Time
	}

	var unhealthy []v1alpha1.UnhealthyPod
	for _, p := range pods {
		entry := entryOf(status, p.Pod)
		switch {
		case p.Fault != "" && entry.Name == "":
			entry = v1alpha1.UnhealthyPod{Name: p.Name, Node: p.Spec.NodeName, Reason: p.Fault, Since: stamp}
		case p.Fault != "":
			entry.Reason = p.Fault
		case entry.ReplacingSince == nil || p.Phase == Serving:
			continue // It has recovered. A pod that drains or turns unready only seems to, as it gets no requests.
		}

		if entry.ReplacingSince == nil && !p.Phase.DrainRequested() {
			if left := replacementDue(entry, lastBegun, len(begun) > 0, now).Sub(now); left > 0 {
				recheck = requeue.Soonest(recheck, left)
			} else {
				entry.ReplacingSince, status.LastReplacementTime = &stamp, &stamp
				status.Replacements++
				begun = append(begun, entry)
			}
		}
		unhealthy = append(unhealthy, entry)
	}
	status.UnhealthyPods = unhealthy
	return begun, recheck
}

func replacementDue(entry v1alpha1.UnhealthyPod, lastBegun time.Time, anotherBegins bool, now time.Time) time.Time {
	wait := replaceEjectedAfter
	switch entry.Reason {
	case v1alpha1.PodFaultNodeLost:
		return lastBegun.Add(lostNodeEvery)
	case v1alpha1.PodFaultUnreachable:
		wait = replaceUnreachableAfter
	}
	if anotherBegins {
		lastBegun = now
	}
	return slices.MaxFunc([]time.Time{entry.Since.Add(wait), lastBegun.Add(replaceEvery)}, time.Time.Compare)
}

// entryOf returns the zero value for a pod that is not listed as unhealthy.
func entryOf(status *v1alpha1.PodAutoscalerStatus, pod *corev1.Pod) v1alpha1.UnhealthyPod {
	for _, entry := range status.UnhealthyPods {
		if entry.Name == pod.Name {
			return entry
		}
	}
	return v1alpha1.UnhealthyPod{}
}

// SetReplacements sets each pod's Replacement from the PodAutoscaler's status and the annotation keys.Replace.
// It returns when to call it again.
func SetReplacements(pods []Pod, pa *v1alpha1.PodAutoscaler, now time.Time) (recheck time.Duration) {
	if len(pa.Status.UnhealthyPods) == 0 && !slices.ContainsFunc(pods, func(p Pod) bool { return isReplacementRequested(p.Pod) }) {
		return 0
	}
	siblings := make([]*corev1.Pod, len(pods))
	for i, p := range pods {
		siblings[i] = p.Pod
	}
	for i, p := range pods {
		since := entryOf(&pa.Status, p.Pod).ReplacingSince
		if since == nil || p.Phase == Serving {
			if isReplacementRequested(p.Pod) {
				var left time.Duration
				pods[i].Replacement, left = requestedReplacement(p, siblings, pa, now)
				recheck = requeue.Soonest(recheck, left)
			}
			continue
		}
		// The wait has an end, because the unhealthy pod may hold the very GPU or quota that the new one needs.
		left := since.Add(ReplacementWait).Sub(now)
		switch {
		case p.Phase.DrainRequested():
			pods[i].Replacement = ReadyToRemove
		case p.Health.Succeeding && isNeeded(p, siblings, pa, now):
			// Its node is cut off from the control plane, but not from the gateways.
			pods[i].Replacement = AwaitsReplacement
		case left > 0 && shouldWaitForReplacement(p, siblings, pa, now):
			pods[i].Replacement, recheck = AwaitsReplacement, requeue.Soonest(recheck, left)
		default:
			pods[i].Replacement = ReadyToRemove
		}
	}
	return recheck
}

func isReplacementRequested(pod *corev1.Pod) bool { return pod.Annotations[keys.Replace] != "" }

// requestedReplacement is for a healthy pod, which loses nothing by staying. So it stays for as long as a
// successor has a node and is starting, and ReplacementWait applies only where there is no room for one.
func requestedReplacement(p Pod, siblings []*corev1.Pod, pa *v1alpha1.PodAutoscaler, now time.Time) (_ Replacement, recheck time.Duration) {
	left := timeIn(p.Pod, keys.Replace).Add(ReplacementWait).Sub(now)
	isStarting := func(pod *corev1.Pod) bool {
		return pod.Spec.NodeName != "" && StoredPhase(pod) == Starting && !isReplacementRequested(pod)
	}
	switch {
	case p.Phase != Serving || !shouldWaitForReplacement(p, siblings, pa, now):
		return ReadyToRemove, 0
	case left > 0:
		return AwaitsReplacement, left
	case slices.ContainsFunc(siblings, isStarting):
		return AwaitsReplacement, 0
	}
	return ReadyToRemove, 0
}

// RecordReplacements records an Event on the Revision for each replacement that has begun.
func RecordReplacements(recorder record.EventRecorder, pa *v1alpha1.PodAutoscaler, begun []v1alpha1.UnhealthyPod) {
	var subject runtime.Object = pa
	if owner := metav1.GetControllerOf(pa); owner != nil {
		subject = &corev1.ObjectReference{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: pa.Namespace, Name: owner.Name, UID: owner.UID}
	}
	for _, pod := range begun {
		recorder.Eventf(subject, corev1.EventTypeWarning, "PodReplaced", "Replacing pod %q on node %q, because %s.", pod.Name, pod.Node, Explain(pod.Reason))
	}
}

// Explain words a fault as a clause about the pod.
func Explain(fault v1alpha1.PodFault) string {
	switch fault {
	case v1alpha1.PodFaultNodeLost:
		return "its node is not ready"
	case v1alpha1.PodFaultUnreachable:
		return "gateways cannot connect to it"
	case v1alpha1.PodFaultHanging:
		return "it does not answer requests that the other pods answer"
	}
	return "it fails requests that the other pods answer"
}

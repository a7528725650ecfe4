package monitor

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

var (
	wantedPods    = metrics.Gauge("ebbtide_pods_wanted", "Pods that a Revision should have.", metrics.ByRevision()...)
	readyPods     = metrics.Gauge("ebbtide_pods_ready", "Ready pods of a Revision.", metrics.ByRevision()...)
	unhealthyPods = metrics.Gauge("ebbtide_pods_unhealthy", "Pods of a Revision that are ejected or on a lost node.", metrics.ByRevision("reason")...)
	replacements  = metrics.Counter("ebbtide_pod_replacements_total", "Replacements of a Revision's unhealthy pods that were begun.", metrics.ByRevision()...)

	legacyRequested   = metrics.Gauge("autoscaler_requested_pods", "Pods asked of Kubernetes.", metrics.ByRevision()...)
	legacyActual      = metrics.Gauge("autoscaler_actual_pods", "Ready pods.", metrics.ByRevision()...)
	legacyNotReady    = metrics.Gauge("autoscaler_not_ready_pods", "Pods that are neither ready nor terminating.", metrics.ByRevision()...)
	legacyPending     = metrics.Gauge("autoscaler_pending_pods", "Pods that are pending.", metrics.ByRevision()...)
	legacyTerminating = metrics.Gauge("autoscaler_terminating_pods", "Pods that are terminating.", metrics.ByRevision()...)
)

type scale struct {
	labels        []string
	wanted, ready float64
	pods          []*corev1.Pod
	status        *v1alpha1.PodAutoscalerStatus
}

// scales leaves out Revisions that have no pods and cannot get requests. Most Revisions are like that.
func (m *monitor) scales() []scale {
	autoscalers, _ := m.autoscalers.List(labels.Everything()) // A cache cannot fail.
	var all []scale
	for _, pa := range autoscalers {
		if !m.IsLeaderFor(types.NamespacedName{Namespace: pa.Namespace, Name: pa.Name}) {
			continue
		}
		s := scale{
			status: &pa.Status,
			wanted: float64(ptr.Deref(pa.Status.DesiredScale, 0)),
			ready:  float64(ptr.Deref(pa.Status.ActualScale, 0)),
			pods:   slices.DeleteFunc(m.pods.Get(watch.Key(pa.Namespace, pa.Labels[keys.RevisionUID])), podstatus.HasEnded),
		}
		if s.wanted > 0 || len(s.pods) > 0 || pa.Spec.Reachability != v1alpha1.ReachabilityUnreachable {
			s.labels = metrics.RevisionOf(pa).Labels()
			all = append(all, s)
		}
	}
	return all
}

func (m *monitor) writePods(sink metrics.Sink) {
	for _, s := range m.scales() {
		sink.Value(wantedPods, s.wanted, s.labels...)
		sink.Value(readyPods, s.ready, s.labels...)
		sink.Value(replacements, float64(s.status.Replacements), s.labels...)
		byReason := map[v1alpha1.PodFault]float64{}
		for _, pod := range s.status.UnhealthyPods {
			byReason[pod.Reason]++
		}
		for reason, count := range byReason {
			sink.Value(unhealthyPods, count, append(slices.Clip(s.labels), string(reason))...)
		}
	}
}

func (m *monitor) writeLegacyPods(sink metrics.Sink) {
	for _, s := range m.scales() {
		sink.Value(legacyRequested, s.wanted, s.labels...)
		sink.Value(legacyActual, s.ready, s.labels...)
		if len(s.pods) == 0 {
			continue
		}
		var notReady, pending, terminating float64
		for _, pod := range s.pods {
			switch {
			case pod.DeletionTimestamp != nil:
				terminating++
			case pod.Status.Phase == corev1.PodPending:
				pending++
				notReady++
			case !podstatus.IsReady(pod):
				notReady++
			}
		}
		sink.Value(legacyNotReady, notReady, s.labels...)
		sink.Value(legacyPending, pending, s.labels...)
		sink.Value(legacyTerminating, terminating, s.labels...)
	}
}

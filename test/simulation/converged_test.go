package simulation

import (
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	// convergeWithin is the 30 s that Ebbtide has to recover, plus the slowest rollout. It is shorter than Kubernetes' own back-offs.
	convergeWithin = 100 * time.Second
	// idleWithin lets the last request end, the autoscaler's windows empty, and pods terminate.
	idleWithin = 2 * time.Minute
	// quietFor is longer than any retry or poll of the controller.
	quietFor = 40 * time.Second
)

func names(traffic []v1.TrafficTarget, revision string) bool {
	return slices.ContainsFunc(traffic, func(t v1.TrafficTarget) bool { return t.RevisionName == revision })
}

func imageOfRevision(spec v1.RevisionSpec) image { return imageOf(spec.Containers[0].Image) }

// checkConverged sees that nothing is stuck: once every outage is over, a Service is Ready unless its own spec is at fault.
func (w *world) checkConverged() {
	service, route := get[*v1.Service](w.api, serviceName), get[*v1.Route](w.api, serviceName)
	newest := imageOfRevision(service.Spec.Template.Spec)
	sound := newest.starts() && (newest != imageErring || !rolledBack(route))
	for _, target := range service.Spec.Traffic {
		if target.RevisionName != "" {
			sound = sound && imageOfRevision(get[*v1.Revision](w.api, target.RevisionName).Spec).starts()
		}
	}
	if ready := conditions.Ready(service); !sound {
		w.checkFailed()
	} else if !ready.IsTrue() {
		w.violated("never stuck", "nothing is in the Service's way, but it says %+v", ready)
	}

	// Even if the newest Revision has failed, the ones that have the traffic must serve it.
	for uid, since := range w.promises.heldSince {
		if time.Since(since) > progressDeadline {
			w.violated("never stuck", "requests for Revision %q have been held for %v", uid, time.Since(since))
		}
	}
}

func (w *world) checkFailed() {
	if ready := conditions.Ready(get[*v1.Service](w.api, serviceName)); !ready.IsFalse() || ready.Reason == "" || ready.Message == "" {
		w.violated("true status", "only its user can mend the Service, but it says %+v", ready)
	}
}

// checkIdle looks at a Service without load: each Revision has the pods it should, and counts them right.
func (w *world) checkIdle() {
	service, route := get[*v1.Service](w.api, serviceName), get[*v1.Route](w.api, serviceName)
	serviceMinScale, _ := strconv.Atoi(service.Annotations[annotations.ServiceMinScaleKey])
	for _, revision := range list[*v1.Revision](w.api) {
		pods, ready := 0, 0
		for _, pod := range where(w.api, func(pod *corev1.Pod) bool { return revisionOf(pod) == revision.UID }) {
			if pods++; isReady(pod) {
				ready++
			}
			if pod.Annotations[keys.Drain] != "" {
				w.violated("idle", "pod %s still has a drain request", pod.Name)
			}
		}

		minScale, _ := strconv.Atoi(revision.Annotations[annotations.MinScaleKey])
		least, most := 0, 0
		switch {
		case names(route.Status.Traffic, revision.Name):
			least, most = minScale, max(minScale, serviceMinScale)
		case revision.Name == service.Status.LatestCreatedRevisionName, revision.Name == service.Status.LatestReadyRevisionName, names(service.Spec.Traffic, revision.Name):
			if most = minScale; !imageOfRevision(revision.Spec).starts() {
				most = 1
			}
		}
		if pods < least || pods > most {
			w.violated("idle", "%s has %d pods, not %d to %d", revision.Name, pods, least, most)
		}
		if counted := int(ptr.Deref(revision.Status.ActualReplicas, 0)); counted != ready {
			w.violated("idle", "%s has %d ready pods, but says %d", revision.Name, ready, counted)
		}
	}
}

package simulation

import (
	"slices"
	"strconv"
	"strings"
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

// isSound reports whether nothing in the Service's own spec keeps it from turning Ready.
func (u *user) isSound() bool {
	spec := u.service().Spec
	newest := imageOfRevision(spec.Template.Spec)
	mayBeRejected := newest == imageErring || spec.Template.Annotations[startupKey] != ""
	return newest.starts() && (!mayBeRejected || !rolledBack(u.route())) && !slices.ContainsFunc(spec.Traffic, func(t v1.TrafficTarget) bool {
		return t.RevisionName != "" && !imageOfRevision(get[*v1.Revision](u.api, t.RevisionName).Spec).starts()
	})
}

func (u *user) isReady() bool { return conditions.Ready(u.service()).IsTrue() }

// hasConverged reports whether checkConverged would pass now, with no request held.
func (u *user) hasConverged() bool {
	isHeld := func(r *v1.Revision) bool { return !u.promises.revisions[r.UID].heldSince.IsZero() }
	if slices.ContainsFunc(u.revisions(), isHeld) {
		return false
	}
	return u.isSound() && u.isReady() || !u.isSound() && conditions.Ready(u.service()).IsFalse()
}

// blockers returns the pods that may hold up a Recreate, since nobody can tell whether they have stopped.
// A pinned Revision is no part of the rollout, so its pods hold up nothing.
func (u *user) blockers() []*corev1.Pod {
	if u.service().Annotations[annotations.RolloutStrategyKey] != string(annotations.StrategyRecreate) {
		return nil
	}
	return where(u.api, func(pod *corev1.Pod) bool {
		return u.userOf(pod) == u && u.nodes.isLost(pod) && !names(u.service().Spec.Traffic, pod.Labels[keys.Revision])
	})
}

// checkConverged sees that nothing is stuck: once every outage is over, a Service is Ready unless its own spec is at fault.
func (u *user) checkConverged() {
	if !u.isSound() {
		u.checkFailed()
	} else if !u.isReady() {
		u.violated("never stuck", "nothing is in the way of %s, but it says %+v", u.name, conditions.Ready(u.service()))
	}
	u.checkServing()
}

// checkServing sees that the Revisions which have the traffic serve it, even if the newest has failed.
func (u *user) checkServing() {
	for _, revision := range u.revisions() {
		if since := u.promises.revisions[revision.UID].heldSince; !since.IsZero() && time.Since(since) > progressDeadline+startupOf(revision) {
			u.violated("never stuck", "requests for %s have been held for %v", revision.Name, time.Since(since))
		}
	}
}

func (u *user) checkFailed() {
	if ready := conditions.Ready(u.service()); !ready.IsFalse() || ready.Reason == "" || ready.Message == "" {
		u.violated("true status", "only its user can mend %s, but it says %+v", u.name, ready)
	}
}

// deployDespiteLastingFaults deploys a good image while nodes are still lost, or while every write for the
// other Service fails. Only Recreate may be held up, and only by a lost node that has one of its pods.
func (u *user) deployDespiteLastingFaults() {
	wasReady, blockers := u.isReady(), u.blockers()
	u.edit(func(s *v1.Service) { s.Spec.Template = u.newTemplate(imageGood) })
	if len(blockers) == 0 {
		u.runUntil(convergeWithin+u.timeout, u.hasConverged)
		u.checkConverged()
		return
	}
	u.runUntil(3*reactionTime, u.isReady)
	if wasReady && !u.isReady() {
		u.checkHeldUp(blockers)
	}
}

// checkHeldUp looks at a Recreate that cannot know whether the pods on a lost node have stopped.
func (u *user) checkHeldUp(blockers []*corev1.Pod) {
	u.checkServing()
	ready := conditions.Ready(u.service())
	if !slices.ContainsFunc(blockers, func(pod *corev1.Pod) bool { return strings.Contains(ready.Message, pod.Spec.NodeName) }) {
		u.violated("true status", "a lost node holds up %s, but it says %+v", u.name, ready)
	}
}

// checkIdle looks at a Service without load: each Revision has the pods it should, and counts them right.
func (u *user) checkIdle() {
	service, route := u.service(), u.route()
	serviceMinScale, _ := strconv.Atoi(service.Annotations[annotations.ServiceMinScaleKey])
	for _, revision := range u.revisions() {
		pods, ready, small := 0, 0, 0
		for _, pod := range where(u.api, func(pod *corev1.Pod) bool { return revisionOf(pod) == revision.UID }) {
			if pods++; isReady(pod) {
				ready++
			}
			if requestedBy(pod) == standbyMilliCPU && u.resizes.isSmall(pod) {
				small++
			}
			if isDraining(pod) {
				u.violated("idle", "pod %s still has a drain request", pod.Name)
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
		// A Route that cannot assign its traffic still leads to what its spec names, and min-scale holds there too.
		isLatest := revision.Name == service.Status.LatestCreatedRevisionName || revision.Name == service.Status.LatestReadyRevisionName
		routed := names(route.Status.Traffic, revision.Name) || names(service.Spec.Traffic, revision.Name) || isLatest && names(service.Spec.Traffic, "")
		if routed && revision.Annotations[annotations.StandbyKey] == standbyAlways && minScale == 0 && small == 1 && pods == 1 {
			most = 1
		}
		if pods < least || pods > most {
			u.violated("idle", "%s has %d pods, not %d to %d", revision.Name, pods, least, most)
		}
		if counted := int(ptr.Deref(revision.Status.ActualReplicas, 0)); counted != ready {
			u.violated("idle", "%s has %d ready pods, but says %d", revision.Name, ready, counted)
		}
	}
}

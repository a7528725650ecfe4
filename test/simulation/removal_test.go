package simulation

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/protocol/report"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

const (
	// replaceEjectedWithin is the 30 s for which a pod may stay ejected, and then the turn of a sibling.
	replaceEjectedWithin = time.Minute
	// replacementWait is the longest that an unhealthy pod may stay while the one that replaces it starts.
	replacementWait = time.Minute
	// replaceEvery is the least time between two replacements of a Revision's ejected pods, less a slow write.
	replaceEvery = 25 * time.Second
)

// checkRemoval looks at a pod that begins to terminate. If that is Ebbtide's doing, it must have no request open.
func (p *promises) checkRemoval(pod *corev1.Pod, actor string) {
	record := p.pod(pod)
	neverStarted := actor == "revision" && pod.Status.Phase == corev1.PodPending
	// A lost gateway may have left requests on the pod, which then cannot keep its containerConcurrency.
	retired := actor == "sks" && p.fleet.lostAt.After(record.createdAt)
	record.replacedAtOnce = (actor == actorFault || actor == actorEvictor || neverStarted || retired) && deletionCost(pod) == 0
	if actor == actorFault || actor == actorCollector || retired || actor == actorReplicaSets && p.workloads.surplus[pod.UID] {
		return // Ebbtide could not have drained it. Only the termination delay protects its requests.
	}
	if actor == actorEvictor && !p.api.alive[revisionOf(pod)] {
		return // Its Revision has been deleted, and the garbage collector was about to take it.
	}
	if !p.nodes.hasPower(pod) {
		return // Its requests were lost with its machine.
	}
	record.removed = true
	// A drain ends after the timeout, which a request that hangs can outlast if its gateway heard of the drain late.
	timedOut := isDraining(pod) && time.Since(record.drainRequestedAt) >= p.timeout-2*time.Second
	// A request from before a reboot was lost with the machine too, even if its gateway has not noticed yet.
	bootedAt := p.nodes.of(pod).bootedAt
	for _, g := range p.fleet.gateways {
		if slices.ContainsFunc(g.open, func(r *request) bool { return r.pod == pod.UID && !r.sent.Before(bootedAt) && (!r.hangs || !timedOut) }) {
			p.violated("no lost request", "pod %s was removed while %s had %d requests open on it", pod.Name, g.name, g.inFlight(pod.UID))
		}
	}
	if actor != actorEvictor {
		p.checkEjectedGoFirst(pod)
	}
}

// checkDispatch looks at a request as it is sent to a pod.
func (p *promises) checkDispatch(g *gateway, pod *corev1.Pod, limit int) {
	if p.pod(pod).removed {
		p.violated("no lost request", "%s sent a request to pod %s, which had been removed", g.name, pod.Name)
	}
	p.resizes.checkUse(pod)
	if working := p.kubelet.working[pod.UID]; limit > 0 && working > limit {
		p.violated("concurrency", "%s sent pod %s a request, which makes %d with a limit of %d", g.name, pod.Name, working, limit)
	}
}

// checkEjectedGoFirst sees that no healthy pod was chosen for removal while one that was known to be ejected stays.
func (p *promises) checkEjectedGoFirst(removed *corev1.Pod) {
	chosenAt := p.pod(removed).drainRequestedAt
	if !p.pod(removed).drainedHealthy || p.pod(removed).wasLost || p.faults.evicted[removed.Name] > 0 {
		return
	}
	for _, pod := range where(p.api, func(pod *corev1.Pod) bool { return revisionOf(pod) == revisionOf(removed) }) {
		since := p.pod(pod).ejectedSince
		if pod.DeletionTimestamp == nil && !isDraining(pod) && !since.IsZero() && chosenAt.Sub(later(since, p.faults.disturbedUntil)) > 3*report.Interval {
			p.violated("sick pods", "healthy pod %s was removed while ejected pod %s stays", removed.Name, pod.Name)
		}
	}
}

// checkReplaced sees that a pod which stays ejected, or whose node is lost, does not stay.
func (p *promises) checkReplaced(pod *corev1.Pod) {
	record := p.pod(pod)
	track(&record.ejectedSince, slices.ContainsFunc(p.fleet.gateways, func(g *gateway) bool { return !g.exited && g.ejected[pod.UID] != "" }) &&
		!slices.ContainsFunc(p.fleet.gateways, func(g *gateway) bool { return time.Since(g.succeededAt[pod.UID]) < succeedingFor }))
	if pod.DeletionTimestamp != nil || isDraining(pod) || p.userOf(pod).name == p.faults.refused {
		return
	}
	// While pods can start, a replacement needs no more than the reaction time.
	late := func(since time.Time, allowed time.Duration) bool {
		return p.overdue(since, allowed+replacementWait) ||
			p.overdue(since, allowed+reactionTime) && p.overdue(p.faults.outageUntil, allowed+replacementWait)
	}
	if lostAt := p.nodes.of(pod).lostAt; late(lostAt, 0) {
		p.violated("sick pods", "pod %s is still in place %v after its node was lost", pod.Name, time.Since(lostAt))
	}
	if late(record.ejectedSince, replaceEjectedWithin) {
		p.violated("sick pods", "pod %s has been ejected for %v, and is still in place", pod.Name, time.Since(record.ejectedSince))
	}
}

// checkReplacementRate takes from the status only which pods are being replaced, since the model cannot
// tell that from a scale-up that is followed by a scale-down.
func (p *promises) checkReplacementRate(pa *autoscalingv1alpha1.PodAutoscaler, c change) {
	for _, entry := range pa.Status.UnhealthyPods {
		if entry.ReplacingSince == nil || entry.Reason == autoscalingv1alpha1.PodFaultNodeLost || slices.ContainsFunc(
			c.before.(*autoscalingv1alpha1.PodAutoscaler).Status.UnhealthyPods,
			func(was autoscalingv1alpha1.UnhealthyPod) bool {
				return was.Name == entry.Name && was.ReplacingSince != nil
			}) {
			continue
		}
		revision := p.revisions[revisionOf(pa)]
		if gap := time.Since(revision.replacedAt); gap < replaceEvery {
			p.violated("replacement rate", "the replacement of pod %s began %v after another's", entry.Name, gap)
		}
		revision.replacedAt = time.Now()
	}
}

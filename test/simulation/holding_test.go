package simulation

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/annotations"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// This file is the theme "holding": rollouts in which neither Revision has a pod for a while. Its two properties
// come from "Slow starters" in docs/rollouts.md. They hold only if pods can start, so it has no other faults than
// slow starters, updates in a row, and a controller that is away.

const (
	// startupKey is how long the pods of a template take to answer, on top of the few seconds that any pod takes.
	startupKey = "example.com/startup"
	// restoreWithin is the time that an undisturbed controller needs to replace one Revision's pods with another's.
	restoreWithin = 30 * time.Second
	// handshakeTime covers the passes between a decision and the pod that it brings, or a report and its effect.
	handshakeTime = 4 * time.Second
)

// holding is nil under any other theme.
type holding struct {
	*user
	// since is when a request began to wait for a pod, if none has been sent to a pod since.
	since time.Time
	// hasBudget means that the user has chosen to wait for a slow starter, whatever becomes of held requests.
	hasBudget bool
}

func startupOf(obj object) time.Duration {
	startup, _ := time.ParseDuration(obj.GetAnnotations()[startupKey])
	return startup
}

func (w *world) playHolding() {
	w.users = w.users[:1]
	w.timeout = pick(w, time.Minute, time.Minute, 90*time.Second, 300*time.Second)
	h := &holding{user: w.users[0]}
	w.holding = h
	observe(w.api, h.checkRejection)

	h.createWith(h.starter(0))
	h.edit(func(s *v1.Service) {
		s.Annotations = pick(w,
			map[string]string{annotations.RolloutStrategyKey: string(annotations.StrategyRecreate)},
			map[string]string{annotations.RolloutStrategyKey: string(annotations.StrategyRecreate)},
			map[string]string{annotations.RolloutStrategyKey: string(annotations.StrategyRolling), annotations.MaxSurgeKey: "0", annotations.MaxUnavailableKey: "100%"},
		)
	})
	h.setClients(pick(w, 1, 3))
	w.run(20 * time.Second)

	for range pick(w, 0, 0, 1, 3, 9) {
		h.update(h.anyStarter())
		w.run(w.between(0, w.timeout/3))
	}
	last := h.anyStarter()
	if h.hasBudget = w.chance(0.2); h.hasBudget {
		last = h.starter(w.between(w.timeout/2, 3*w.timeout/2))
		last.Annotations[annotations.StartupBudgetKey] = (2 * w.timeout).String()
	}
	h.update(last)
	if w.chance(0.5) {
		w.run(w.between(0, w.timeout/2))
		pick(w, func() { w.faults.stopAPIFor(w.between(leaseEndsAfter+time.Second, w.timeout)) }, func() { w.controller.restart(true) })()
	}
	// The rollout may have to start over once.
	w.runUntil(5*w.timeout+convergeWithin, h.hasConverged)
}

func (h *holding) update(template v1.RevisionTemplateSpec) {
	h.edit(func(s *v1.Service) { s.Spec.Template = template })
}

func (h *holding) anyStarter() v1.RevisionTemplateSpec {
	return h.starter(pick(h.world, 0, h.between(0, h.timeout/2), h.between(0, h.timeout), 2*h.timeout))
}

func (h *holding) starter(startup time.Duration) v1.RevisionTemplateSpec {
	t := h.newTemplate(imageGood)
	t.Spec.ContainerConcurrency = new(int64(0))
	if h.chance(0.5) {
		t.Spec.ResponseStartTimeoutSeconds, t.Spec.TimeoutSeconds = t.Spec.TimeoutSeconds, new(int64(600))
	}
	if startup > 0 {
		t.Annotations[startupKey], t.Annotations[annotations.ProgressDeadlineKey] = startup.String(), "1h"
	}
	return t
}

// checkRejection sees that a healthy Revision has had all of its time before it is rejected.
func (h *holding) checkRejection(route *v1.Route, c change) {
	if before, _ := c.before.(*v1.Route); !rolledBack(route) || rolledBack(before) {
		return
	}
	rollout := route.Status.Rollouts[0]
	candidate := h.promises.revisions[get[*v1.Revision](h.api, rollout.Candidate).UID]
	pods := where(h.api, func(pod *corev1.Pod) bool { return revisionOf(pod) == candidate.UID && pod.DeletionTimestamp == nil })

	share := h.timeout * 2 / 3
	if h.timeout < 90*time.Second {
		share = h.timeout - 30*time.Second
	}
	due := later(h.since, candidate.createdAt, h.controller.ledSince).Add(share)
	budget, _ := time.ParseDuration(candidate.Annotations[annotations.StartupBudgetKey])
	for _, pod := range pods {
		due = later(due, h.promises.pod(pod).createdAt.Add(max(budget, h.timeout/6)))
	}
	switch {
	case startupOf(candidate) == 0, h.since.IsZero(), time.Until(due) > handshakeTime:
		h.violated("fair chance", "%s, which needs %v to start, was rejected %v early: %s", candidate.Name, startupOf(candidate), time.Until(due), rollout.Message)
	case slices.ContainsFunc(pods, func(pod *corev1.Pod) bool {
		at := h.promises.pod(pod).listenedAt
		return !at.IsZero() && time.Since(at) > handshakeTime
	}):
		h.violated("fair chance", "%s was rejected, though it answers: %s", candidate.Name, rollout.Message)
	}
}

// checkTimeout looks at a request that was held until its timeout. docs/rollouts.md lists the cases that are excused.
func (h *holding) checkTimeout(r *request) {
	away := h.faults.disturbedUntil
	switch {
	case h.hasBudget:
	case startupOf(h.promises.revisions[r.revision]) > 0: // The old Revision is a slow starter itself.
	case time.Since(away) < restoreWithin:
	case h.since.Before(away) && h.since.Add(handshakeTime).After(h.faults.disturbedSince): // No controller saw the holding begin.
	default:
		h.violated("held requests", "a request for %s was held for %v, and timed out", h.promises.revisions[r.revision].Name, time.Since(r.arrived))
	}
}

// noteDispatch is told of each try to find a pod for a request.
func (h *holding) noteDispatch(held bool) {
	if h != nil {
		track(&h.since, held)
	}
}

package simulation

import (
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/protocol/report"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// unreadyWithin is how soon Ready must leave True when every pod of a warm Revision has stopped answering.
const unreadyWithin = 15 * time.Second

// checkStatus sees that status never lies. While a Service is Ready at its present generation:
//
//   - Every gateway has the spec's targets with the spec's shares. Each leads to a Revision of this
//     very Service, which is the pinned one or else was made from the spec's template.
//   - A pod of each of those Revisions has served.
//   - None of them has requests held for want of a pod, or has only pods that no gateway reaches.
//
// News takes time to reach the Service's status, so three things are allowed. Each is counted from the end
// of the last disturbance, if that is later:
//
//   - After a rollout has fallen back, the Route may lead to the old Revision for reactionTime.
//   - Requests may be held until the progress deadline, as in any cold start, and then for reactionTime.
//   - Pods that have served may be out of reach for unreadyWithin.
//
// A change of the spec gets no such allowance, because the same write raises the generation.
func (p *promises) checkStatus(u *user) {
	service := u.service()
	if service == nil {
		return
	}
	p.checkBlame(service)
	p.checkCause(service)
	if !conditions.Ready(service).IsTrue() || !u.fellBack.IsZero() && !p.overdue(u.fellBack, 0) {
		return
	}

	want := map[share]int64{}
	for _, target := range service.Spec.Traffic {
		s := share{tag: target.Tag, pinned: target.RevisionName, service: service.UID}
		if s.pinned == "" {
			s.template = service.Spec.Template.Annotations[templateKey]
		}
		want[s] += *target.Percent
	}
	for _, g := range p.fleet.gateways {
		if g.exited || g.self.Phase == report.PhaseStarting {
			continue // It gets no request.
		}
		if time.Since(g.droppedAt) < longestStall {
			continue // The controller did not wait for it, and its watches may be behind.
		}
		if got := p.sharesAt(g, u.name); !maps.Equal(got, want) {
			p.violated("true status", "%s is Ready at generation %d, but %s routes %+v, not %+v", u.name, service.Generation, g.name, got, want)
			return
		}
		for _, target := range g.routes[u.name].Status.Traffic {
			p.checkAvailable(p.revisions[g.destination(target)])
		}
		u.limit.noteSteady()
	}
}

func (p *promises) checkAvailable(r *revisionRecord) {
	deadline, err := time.ParseDuration(r.Annotations[annotations.ProgressDeadlineKey])
	if err != nil {
		deadline = progressDeadline
	}
	switch {
	case !r.hasListened:
		p.violated("true status", "the Service is Ready, but no pod of %s has ever served", r.Name)
	case p.overdue(r.heldSince, deadline):
		p.violated("true status", "the Service is Ready, but %s has had no pod for its requests for %v", r.Name, time.Since(r.heldSince))
	case p.overdue(r.downSince, unreadyWithin-reactionTime):
		p.violated("true status", "the Service is Ready, but no pod of %s has answered for %v", r.Name, time.Since(r.downSince))
	}
}

// checkBlame sees that a corrected spec is not reported as failed because an earlier one failed.
func (p *promises) checkBlame(service *v1.Service) {
	verdict := conditions.Current(service, v1.ServiceConditionConfigurationsReady)
	// A template whose Configuration or Revision is refused has no Revision to name.
	if !verdict.IsFalse() || strings.Contains(verdict.Message, errRefused.Error()) {
		return
	}
	for _, revision := range p.revisions {
		if revision.Annotations[templateKey] == service.Spec.Template.Annotations[templateKey] && strings.Contains(verdict.Message, revision.Name) {
			return
		}
	}
	p.violated("true status", "generation %d of %s is blamed for another's failure: %s", service.Generation, service.Name, verdict.Message)
}

// share is where a part of the traffic goes.
type share struct {
	tag, pinned, template string
	service               types.UID
}

func (p *promises) sharesAt(g *gateway, service string) map[share]int64 {
	shares := map[share]int64{}
	if g.routes[service] == nil {
		return shares
	}
	for _, target := range g.routes[service].Status.Traffic {
		s := share{tag: target.Tag}
		if revision := p.revisions[g.destination(target)]; revision != nil {
			if s.service = p.serviceOf(revision); *target.LatestRevision {
				s.template = revision.Annotations[templateKey]
			} else {
				s.pinned = revision.Name
			}
		}
		shares[s] += *target.Percent
	}
	return shares
}

func (p *promises) noteAvailability(pods []*corev1.Pod) {
	for uid, revision := range p.revisions {
		held, reached := false, false
		for _, g := range p.fleet.gateways {
			held = held || slices.ContainsFunc(g.queued, func(r *request) bool { return r.revision == uid && r.waitsFor != aFreeSlot })
			reached = reached || !g.exited && slices.ContainsFunc(g.pods[uid], g.reaches)
		}
		track(&revision.heldSince, held)
		track(&revision.downSince, !reached && slices.ContainsFunc(pods, func(pod *corev1.Pod) bool {
			return revisionOf(pod) == uid && !p.pod(pod).listenedAt.IsZero() && pod.DeletionTimestamp == nil && !isDraining(pod)
		}))
	}
}

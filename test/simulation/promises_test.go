package simulation

import (
	"cmp"
	"maps"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// reactionTime is how long the controller has, while nothing disturbs it, to put news in a Service's status.
const reactionTime = 10 * time.Second

// promises checks what must hold at every step.
type promises struct {
	*world
	// changed means that something which checkStatus reads may be new.
	changed bool

	// revisions holds all that ever were, and answered those of which a pod has ever listened.
	revisions map[types.UID]*v1.Revision
	answered  map[types.UID]bool
	// fellBack is when a rollout last fell back, at the Service's present generation.
	fellBack time.Time
	// heldSince is, by Revision, since when gateways have held requests for want of a pod.
	heldSince map[types.UID]time.Time
	// scaledAway holds the pods that Ebbtide removed, or had their ReplicaSet remove.
	scaledAway map[types.UID]bool
	// replacedAtOnce holds the pods that a fault deleted, or that Ebbtide deleted because they never started.
	// Their ReplicaSet makes another without waiting for them to go, so no pod limit can count them.
	replacedAtOnce map[types.UID]bool

	limit podLimit
}

func newPromises(w *world) *promises {
	p := &promises{
		world: w, limit: podLimit{world: w}, revisions: map[types.UID]*v1.Revision{},
		answered: map[types.UID]bool{}, scaledAway: map[types.UID]bool{}, replacedAtOnce: map[types.UID]bool{},
	}
	observe(w.api, func(revision *v1.Revision, _ change) { p.revisions[revision.UID] = revision })
	observe(w.api, func(service *v1.Service, c change) {
		p.changed = true
		if c.before == nil || c.before.GetGeneration() != service.Generation {
			p.fellBack = time.Time{}
		}
		p.limit.noteService(service, c)
	})
	observe(w.api, func(deployment *appsv1.Deployment, c change) {
		if c.what == watch.Added {
			p.limit.noteScale(deployment, *deployment.Spec.Replicas)
		}
	})
	observe(w.api, func(route *v1.Route, c change) {
		if before, _ := c.before.(*v1.Route); rolledBack(route) && !rolledBack(before) {
			p.fellBack = time.Now()
		}
	})
	observe(w.api, func(pod *corev1.Pod, c change) {
		p.answered[revisionOf(pod)] = p.answered[revisionOf(pod)] || w.kubelet.listening[pod.UID]
		if c.what == watch.Added {
			p.limit.check(pod)
		} else if c.beginsTermination() {
			neverStarted := c.actor == "revision" && pod.Status.Phase == corev1.PodPending
			p.replacedAtOnce[pod.UID] = (c.actor == actorFault || neverStarted) && deletionCost(pod) == 0
			p.checkDrained(pod, c.actor)
		}
	})
	return p
}

// checkStatus sees that status never lies. While the Service is Ready at its present generation:
//
//   - Every gateway has the spec's targets with the spec's shares. Each leads to a Revision of this
//     very Service, which is the pinned one or else was made from the spec's template.
//   - A pod of each of those Revisions has served.
//   - None of them has requests held for want of a pod.
//
// News takes time to reach the Service's status, so two things are allowed. Each may last for reactionTime,
// counted from the end of the last disturbance if that is later:
//
//   - After a rollout has fallen back, the Route may lead to the old Revision.
//   - Requests may be held until the progress deadline, as in any cold start, and then for that time.
//
// A change of the spec gets no such allowance, because the same write raises the generation.
func (p *promises) checkStatus() {
	if !p.changed {
		return
	}
	p.changed = false
	p.noteHeld()
	service := get[*v1.Service](p.api, serviceName)
	if service == nil {
		return
	}
	p.checkBlame(service)
	if !conditions.Ready(service).IsTrue() || !p.fellBack.IsZero() && !p.overdue(p.fellBack, 0) {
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
	for _, g := range p.gateways {
		if got := p.sharesAt(g); !maps.Equal(got, want) {
			p.violated("true status", "the Service is Ready at generation %d, but %s routes %+v, not %+v", service.Generation, g.name, got, want)
			return
		}
		for _, target := range g.route.Status.Traffic {
			uid := g.revisions[target.RevisionName]
			if !p.answered[uid] {
				p.violated("true status", "the Service is Ready, but no pod of %s has ever served", target.RevisionName)
			} else if since, held := p.heldSince[uid]; held && p.overdue(since, progressDeadline) {
				p.violated("true status", "the Service is Ready, but %s has had no pod for its requests for %v", target.RevisionName, time.Since(since))
			}
		}
	}
	p.limit.noteSteady()
}

// checkBlame sees that a corrected spec is not reported as failed because an earlier one failed.
func (p *promises) checkBlame(service *v1.Service) {
	verdict := conditions.Current(service, v1.ServiceConditionConfigurationsReady)
	if !verdict.IsFalse() {
		return
	}
	for _, revision := range p.revisions {
		if revision.Annotations[templateKey] == service.Spec.Template.Annotations[templateKey] && strings.Contains(verdict.Message, revision.Name) {
			return
		}
	}
	p.violated("true status", "generation %d of the Service is blamed for another's failure: %s", service.Generation, verdict.Message)
}

func (p *promises) overdue(since time.Time, allowed time.Duration) bool {
	return time.Since(later(since, p.faults.disturbedUntil)) > allowed+reactionTime
}

// share is where a part of the traffic goes.
type share struct {
	tag, pinned, template string
	service               types.UID
}

func (p *promises) sharesAt(g *gateway) map[share]int64 {
	shares := map[share]int64{}
	if g.route == nil {
		return shares
	}
	for _, target := range g.route.Status.Traffic {
		s := share{tag: target.Tag}
		if revision := p.revisions[g.revisions[target.RevisionName]]; revision != nil {
			if s.service = types.UID(revision.Labels[keys.ServiceUID]); *target.LatestRevision {
				s.template = revision.Annotations[templateKey]
			} else {
				s.pinned = revision.Name
			}
		}
		shares[s] += *target.Percent
	}
	return shares
}

func (p *promises) noteHeld() {
	before := p.heldSince
	p.heldSince = map[types.UID]time.Time{}
	for _, g := range p.gateways {
		for _, r := range g.held {
			p.heldSince[r.revision] = cmp.Or(before[r.revision], time.Now())
		}
	}
}

// checkDrained and checkDispatch see that a pod which Ebbtide removes has no request open, and gets none later.
func (p *promises) checkDrained(pod *corev1.Pod, actor string) {
	if actor == actorFault || actor == actorCollector || actor == actorReplicaSets && p.workloads.surplus[pod.UID] {
		return // Ebbtide could not have drained it. Only the termination delay protects its requests.
	}
	p.scaledAway[pod.UID] = true
	for _, g := range p.gateways {
		if open := g.inFlight(pod.UID); open > 0 {
			p.violated("no lost request", "pod %s was removed while %s had %d requests open on it", pod.Name, g.name, open)
		}
	}
}

func (p *promises) checkDispatch(g *gateway, pod *corev1.Pod) {
	if p.scaledAway[pod.UID] {
		p.violated("no lost request", "%s sent a request to pod %s, which had been removed", g.name, pod.Name)
	}
}

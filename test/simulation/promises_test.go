package simulation

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// reaction is how long the controller has, while nothing disturbs it, to put news in a Service's status.
const reaction = 10 * time.Second

// promises checks what must hold at every step.
type promises struct {
	*world
	// changed means that something which checkStatus reads may be new.
	changed bool

	// revisions holds all that ever were, and answered those that a pod has ever served for.
	revisions map[types.UID]*v1.Revision
	answered  map[types.UID]bool
	// fellBack is when a rollout last fell back, at the Service's present generation.
	fellBack time.Time
	// starved holds since when a Revision has had requests held, and no pod for them.
	starved map[types.UID]time.Time
	// scaledAway holds the pods that Ebbtide removed, or had their ReplicaSet remove.
	scaledAway map[types.UID]bool

	budget budget
}

func newPromises(w *world) *promises {
	p := &promises{world: w, revisions: map[types.UID]*v1.Revision{}, answered: map[types.UID]bool{}, scaledAway: map[types.UID]bool{}}
	observe(w.api, func(revision *v1.Revision, _ change) { p.revisions[revision.UID] = revision })
	observe(w.api, func(service *v1.Service, c change) {
		p.changed = true
		if c.before == nil || c.before.GetGeneration() != service.Generation {
			p.fellBack = time.Time{}
		}
		p.budget.noteService(service, c)
	})
	observe(w.api, func(route *v1.Route, c change) {
		if before, _ := c.before.(*v1.Route); rolledBack(route) && !rolledBack(before) {
			p.fellBack = time.Now()
		}
		p.budget.noteRoute(route)
	})
	observe(w.api, func(pod *corev1.Pod, c change) {
		p.answered[revisionOf(pod)] = p.answered[revisionOf(pod)] || w.kubelet.listening[pod.UID]
		switch {
		case c.what == watch.Added:
			p.checkBudget(pod)
		case pod.DeletionTimestamp != nil && c.before.GetDeletionTimestamp() == nil && c.actor != actorFault && c.actor != actorCollector:
			p.checkDrained(pod)
		}
	})
	return p
}

// checkStatus is promise 2. While the Service is Ready at its present generation:
//
//   - Every gateway has the spec's targets with the spec's shares. Each leads to a Revision of this
//     very Service, which is the pinned one or else was made from the spec's template.
//   - A pod of each of those Revisions has served.
//   - None of them has requests held for want of a pod.
//
// No write changes two objects, and no controller sees the world at once, so two things are allowed,
// each for the time of a reaction, counted from the end of the last disturbance if that is later:
//
//   - After a rollout has fallen back, the Route may lead to the old Revision.
//   - Requests may be held until the progress deadline, as in any cold start, and then for that time.
//
// Nothing is allowed for a change of the spec, whatever the faults: its generation is in the same write.
func (p *promises) checkStatus() {
	if !p.changed {
		return
	}
	p.changed = false
	p.noteStarved()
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
			p.violated("promise 2", "the Service is Ready at generation %d, but %s routes %+v, not %+v", service.Generation, g.name, got, want)
			return
		}
		for _, target := range g.route.Status.Traffic {
			uid := g.destination(target)
			if !p.answered[uid] {
				p.violated("promise 2", "the Service is Ready, but no pod of %s has ever served", target.RevisionName)
			} else if since, starved := p.starved[uid]; starved && p.overdue(since, progressDeadline) {
				p.violated("promise 2", "the Service is Ready, but %s has had no pod for its requests for %v", target.RevisionName, time.Since(since))
			}
		}
	}
}

// checkBlame is the other half of the promise: a corrected spec does not fail for what an earlier one did.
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
	p.violated("promise 2", "generation %d of the Service is blamed for another's failure: %s", service.Generation, verdict.Message)
}

func (p *promises) overdue(since time.Time, allowed time.Duration) bool {
	return time.Since(later(since, p.faults.disturbedUntil)) > allowed+reaction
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
		if revision := p.revisions[g.destination(target)]; revision != nil {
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

func (p *promises) noteStarved() {
	before := p.starved
	p.starved = nil
	for _, g := range p.gateways {
		for _, r := range g.held {
			if p.starved == nil {
				p.starved = map[types.UID]time.Time{}
			}
			if p.starved[r.revision] = before[r.revision]; before[r.revision].IsZero() {
				p.starved[r.revision] = time.Now()
			}
		}
	}
}

// checkDrained and checkDispatch are promise 3, as far as scaling goes.
func (p *promises) checkDrained(pod *corev1.Pod) {
	if pod.Annotations[bornSurplus] != "" {
		return // No controller could have drained it. Like a plain delete, it has the termination delay.
	}
	p.scaledAway[pod.UID] = true
	for _, g := range p.gateways {
		if open := g.inFlight(pod.UID); open > 0 {
			p.violated("promise 3", "pod %s was removed while %s had %d requests open on it", pod.Name, g.name, open)
		}
	}
}

func (p *promises) checkDispatch(g *gateway, pod *corev1.Pod) {
	if p.scaledAway[pod.UID] {
		p.violated("promise 3", "%s sent a request to pod %s, which had been removed", g.name, pod.Name)
	}
}

// budget is what the user's strategy allows.
type budget struct {
	strategy annotations.Strategy
	surge    int
	// under holds the templates that were first deployed under this strategy, with no other since.
	under, seen []string
	// pinned holds the Revisions that the Service has ever named, which takes them out of its rollouts.
	pinned []string
	// size is the most pods that a rollout has set out to replace, since all was last at rest.
	size int
}

func (b *budget) noteService(service *v1.Service, c change) {
	if c.what == watch.Added {
		*b = budget{}
	}
	strategy := annotations.Strategy(service.Annotations[annotations.RolloutStrategyKey])
	if !slices.ContainsFunc(service.Spec.Traffic, func(t v1.TrafficTarget) bool { return t.RevisionName == "" }) {
		strategy = "" // With all the traffic pinned there is no rollout.
	}
	surge, _ := strconv.Atoi(service.Annotations[annotations.MaxSurgeKey])
	if strategy != b.strategy || surge != b.surge {
		b.strategy, b.surge, b.under = strategy, surge, nil
	}
	if template := service.Spec.Template.Annotations[templateKey]; !slices.Contains(b.seen, template) {
		b.seen, b.under = append(b.seen, template), append(b.under, template)
	}
	for _, target := range service.Spec.Traffic {
		if !slices.Contains(b.pinned, target.RevisionName) {
			b.pinned = append(b.pinned, target.RevisionName)
		}
	}
}

func (b *budget) noteRoute(route *v1.Route) {
	for _, rollout := range route.Status.Rollouts {
		b.size = max(b.size, int(rollout.Size))
	}
}

// checkBudget looks at each new pod, with the terminating ones. Under Recreate no two Revisions have
// pods at once, and under Rolling they have no more together than there were, plus the surge.
func (p *promises) checkBudget(created *corev1.Pod) {
	b, service := &p.budget, get[*v1.Service](p.api, serviceName)
	counts := func(pod *corev1.Pod) bool {
		return service != nil && pod.Labels[keys.ServiceUID] == string(service.UID) && !slices.Contains(b.pinned, pod.Labels[keys.Revision])
	}
	if b.strategy == "" || !counts(created) {
		return
	}
	byRevision, total, governed := map[string]int{}, 0, false
	for _, pod := range list[*corev1.Pod](p.api) {
		if counts(pod) {
			byRevision[pod.Labels[keys.Revision]]++
			if !replacedAtOnce(pod) {
				total++
			}
			governed = governed || slices.Contains(b.under, pod.Annotations[templateKey])
		}
	}
	if governed && len(byRevision) > 1 && (b.strategy == annotations.StrategyRecreate || total > max(1, b.size)+b.surge) {
		p.violated("pod limit", "pod %s makes %v under %s (size %d, surge %d)", created.Name, byRevision, b.strategy, b.size, b.surge)
	}
}

// replacedAtOnce reports whether a pod was deleted behind its ReplicaSet's back, by a fault or because
// it never started. Kubernetes then makes another without waiting for it to go, whatever Ebbtide does.
func replacedAtOnce(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp != nil && deletionCost(pod) == 0
}

package simulation

import (
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/annotations"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// This file has the gateway's part in "Long requests and streams" of docs/rollouts.md, and a test of what that
// section promises. Only this test opens streams, since outside a rollout a stream ends with its pod.

// heldAtMost is a late stream's 5 s or the longest request, and then an old pod's end and a new one's start.
const heldAtMost = 40 * time.Second

// departures is a gateway's view of the Revisions that are leaving.
type departures struct {
	since   map[string]time.Time
	awaited map[types.UID]int
}

// reviewStreams closes the overdue streams of draining pods, and counts the requests that a rollout awaits.
func (g *gateway) reviewStreams() {
	since, grace := map[string]time.Time{}, map[string]time.Duration{}
	for _, route := range g.routes {
		for _, state := range route.Status.Rollouts {
			for _, name := range state.Leaving {
				began := g.departures.since[name]
				track(&began, true)
				since[name], grace[name] = began, time.Duration(state.StreamGracePeriodSeconds)*time.Second
			}
		}
	}
	g.departures = departures{since, map[types.UID]int{}}

	for _, r := range slices.Clone(g.open) {
		name := g.promises.revisions[r.revision].Name
		began, leaving := since[name]
		overdue := leaving && r.closed != nil && time.Since(later(began, r.sent)) >= max(grace[name], time.Second)
		if !leaving || r.sent.Before(began) && !overdue {
			g.departures.awaited[r.revision]++
		}
		if overdue && slices.ContainsFunc(g.pods[r.revision], func(pod *corev1.Pod) bool { return pod.UID == r.pod && isDraining(pod) }) {
			g.kubelet.working[r.pod]--
			g.open = slices.DeleteFunc(g.open, func(other *request) bool { return other == r })
			r.closed()
		}
	}
}

func TestStreams(t *testing.T) {
	t.Parallel()
	for seed := *firstSeed; seed <= *firstSeed+*seeds/10; seed++ {
		synctest.Test(t, func(t *testing.T) {
			w := newWorld(seed)
			defer w.close()
			if (&streams{user: w.users[0]}).play(); w.violation != "" {
				t.Fatalf("-first-seed=%d: %s\nHistory:\n%s", seed, w.violation, w.history)
			}
		})
	}
}

// streams is a user some of whose clients keep a stream open, and open another when it is closed.
type streams struct {
	*user
	grace time.Duration
	pods  int
	// deployedAt is when the rollout under way was asked for.
	deployedAt time.Time
}

func (s *streams) play() {
	s.users, s.timeout = s.users[:1], 5*time.Minute
	s.grace, s.pods = pick(s.world, 0, 30*time.Second, 90*time.Second), pick(s.world, 1, 1, 3)
	s.controller.start()
	service := &v1.Service{}
	service.Namespace, service.Name, service.Spec.Template = namespace, s.name, s.template(imageGood)
	service.Annotations = pick(s.world,
		map[string]string{annotations.RolloutStrategyKey: "Recreate"},
		map[string]string{annotations.RolloutStrategyKey: "Recreate"},
		map[string]string{annotations.RolloutStrategyKey: "Rolling", annotations.MaxSurgeKey: "1"},
		map[string]string{annotations.RolloutStrategyKey: "Rolling", annotations.MaxSurgeKey: "0", annotations.MaxUnavailableKey: pick(s.world, "1", "100%")},
	)
	service.Annotations[annotations.StreamGracePeriodKey] = s.grace.String()
	image := pick(s.world, imageGood, imageGood, imageErring)
	if image == imageErring {
		service.Annotations[annotations.MaxErrorRateKey] = "10%"
	}
	s.api.must(s.api.create(actorUser, service))
	s.run(20 * time.Second)
	s.setClients(4)
	s.openStream()
	for range 3 {
		s.after(s.between(0, 20*time.Second+s.grace), s.openStream)
	}
	s.run(s.between(2*time.Second, 20*time.Second))

	s.deployedAt = time.Now()
	s.edit(func(service *v1.Service) { service.Spec.Template = s.template(image) })
	if s.chance(0.3) {
		s.after(s.between(0, s.grace+10*time.Second), func() { s.controller.restart(true) })
	}
	// Each old pod may have a stream that was opened just before its drain, and so may each new one in a fall-back.
	s.runUntil(convergeWithin+time.Duration(2*s.pods)*(s.grace+heldAtMost), func() bool {
		s.checkWaits()
		if image == imageErring {
			return rolledBack(s.route()) && len(s.route().Status.Rollouts[0].Leaving) == 0 && s.hasConverged()
		}
		return s.hasConverged() && s.service().Status.ObservedGeneration == s.service().Generation
	})
	if s.violation != "" {
		return
	}
	s.checkConverged()
	serving := s.route().Status.Traffic[0].RevisionName
	for _, pod := range list[*corev1.Pod](s.api) {
		if s.promises.revisions[revisionOf(pod)].Name != serving {
			s.violated("never stuck", "pod %s is still there, though %s has the traffic", pod.Name, serving)
		}
	}
}

func (s *streams) template(image image) v1.RevisionTemplateSpec {
	t := s.newTemplate(image)
	t.Annotations[annotations.MinScaleKey], t.Annotations[annotations.MaxScaleKey] = strconv.Itoa(s.pods), strconv.Itoa(s.pods)
	t.Spec.ContainerConcurrency = new(pick[int64](s.world, 0, 20))
	return t
}

func (s *streams) openStream() {
	r := &request{service: s.name, roll: s.rand.Int64N(100), arrived: time.Now(), done: s.openStream}
	r.closed = func() {
		s.note(actorUser, "has a stream closed after %v", time.Since(r.sent))
		if r.sent.Before(s.deployedAt.Add(-time.Second)) && time.Since(s.deployedAt) < s.grace {
			s.violated("streams", "a stream was closed %v into a rollout, and its grace period is %v", time.Since(s.deployedAt), s.grace)
		}
		s.after(s.upTo(3*time.Second), s.openStream)
	}
	pick(s.world, s.fleet.serving()...).receive(r)
}

// checkWaits sees that no request is held for the sake of a stream.
func (s *streams) checkWaits() {
	for _, g := range s.fleet.gateways {
		for _, r := range g.queued {
			if time.Since(later(r.arrived, s.faults.disturbedUntil)) > heldAtMost {
				s.violated("streams", "a request has been held for %v", time.Since(r.arrived))
			}
		}
	}
}

package rolloutgroup

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

func (s *simulation) step() {
	s.depth++
	defer func() { s.depth--; s.watch() }()
	i := s.rand.IntN(len(s.replicas))
	r, set := s.replicas[i], pick(s, zoneNames...)
	pod := fmt.Sprintf("%s-%d", set, s.rand.IntN(4))

	switch n := s.rand.IntN(100); {
	case n < 22 && !s.passing[i]: // Either replica may think that it leads.
		r.sync(slices.DeleteFunc(slices.Clone(cachedKinds), func(string) bool { return s.chance(0.2) })...)
		s.passing[i] = true
		s.as(func() { r.syncLedger(); r.reconcileGroup() })
		s.passing[i] = s.passing[i] && s.replicas[i] != r
	case n < 36:
		s.syncStatefulSet(set)
	case n < 52:
		for _, p := range s.podsOf(set) {
			s.world.run(p.Name)
			s.watch()
		}
	case n < 57:
		s.kubernetes()
	case n < 58 && s.depth == 1:
		s.sendRefusedUpdate(r, set)
	case n < 59 && s.helpers:
		s.logf("every helper fails")
		state := pick(s, helperCrashes, helperCrashes, helperNotPulled)
		for _, p := range s.zonePods() {
			if serves(p) {
				s.breakPods(state, p.Name)
			}
		}
	case n < 61 && s.pod(pod) != nil && s.broken[s.pod(pod).UID] == helperCrashes:
		// With no probe of its own, a crash-looping helper counts as ready whenever it runs.
		s.logf("the helper of %s runs for a moment", pod)
		s.setPodState(ready, pod)
	case n < 72 && s.objects[budgets] != nil && s.pod(pod) != nil:
		s.evict(r, pod)
	case n < 80:
		s.store()
	case n < 84:
		s.autoscale(r, int32(1+s.rand.IntN(6)))
	case n < 86:
		kind := pick(s, "v", "v", "v", "crash", "hang")
		if s.helpers && s.chance(0.2) {
			kind = "badhelper"
		}
		s.deploy(pick(s, "abc", "abc", set), kind)
	case n < 88 && s.pod(pod) != nil && s.pod(pod).Status.Phase == corev1.PodRunning:
		state := pick(s, unready, crashLoop)
		if s.helpers && s.chance(0.3) {
			state = helperCrashes
		}
		s.logf("%s fails: %s", pod, state)
		pick(s, s.setPodState, s.setPodState, s.breakPods)(state, pod)
	case n < 89:
		s.answers[pod] = pick(s, 0, http.StatusInternalServerError)
	case n < 91:
		s.logf("replica %d is killed", i)
		s.restart(i)
	case n >= 91 && s.depth == 1:
		// The API server stores or drops a write well within the life of its reservation.
		for len(s.admitted) > 0 {
			s.store()
		}
		time.Sleep(pick(s, time.Second, 10*time.Second, time.Minute))
	}
}

func (s *simulation) store() {
	if len(s.admitted) == 0 {
		return
	}
	i := s.rand.IntN(len(s.admitted))
	write := s.admitted[i]
	if s.admitted = slices.Delete(s.admitted, i, i+1); !s.faulty || s.chance(0.9) {
		write()
		s.watch()
	}
}

func (s *simulation) evict(r *replica, name string) {
	uid := s.pod(name).UID
	s.as(func() {
		if began := s.began; r.admitEviction(name).Allowed {
			s.logf("the eviction of %s is admitted", name)
			s.admitted = append(s.admitted, func() {
				if pod := s.pod(name); pod != nil && pod.UID == uid {
					s.logf("%s is evicted", name)
					s.disrupt(began, v1alpha1.DisruptionEviction, name)
					s.terminate(name)
				}
			})
		}
	})
}

// autoscale moves the template, and zone a too unless it mirrors that.
func (s *simulation) autoscale(r *replica, to int32) {
	s.template("size", to)
	set := s.set("a")
	if set.Annotations[zones.AnnotationMirrorName] != "" || to == *set.Spec.Replicas {
		return
	}
	s.as(func() {
		began, before := s.began, s.podsOf("a")
		response := r.admitScale("a", to)
		for _, pod := range before {
			blamed := !response.Allowed && strings.Contains(response.Result.Message, "on pod "+pod.Name+":")
			s.check(!blamed || !appCrashes(pod) || s.pod(pod.Name) != pod, "%s crash-loops, and blocks a downscale", pod.Name)
		}
		if response.Allowed {
			s.logf("a's scale to %d is admitted", to)
			s.admitted = append(s.admitted, func() {
				if s.set("a").Generation != set.Generation {
					return
				}
				s.logf("a is scaled to %d", to)
				if set.Labels[zones.LabelPrepareDownscale] == "true" { // Otherwise it was not ours to stop.
					s.checkPrepared(began, set, to)
					s.disrupt(began, v1alpha1.DisruptionDownscale, podNames(set)[min(to, *set.Spec.Replicas):]...)
				}
				edit(s.apiServer, sets, "a", replicas(to))
			})
		}
	})
}

func (s *simulation) deploy(names, kind string) {
	s.versions++
	s.logf("%s get %s%d", names, kind, s.versions)
	for _, name := range names {
		edit(s.apiServer, sets, string(name), version(fmt.Sprint(kind, s.versions)))
	}
}

// sendRefusedUpdate sends a downscale that is never stored. If we refuse it ourselves, the group must not hear of it.
func (s *simulation) sendRefusedUpdate(r *replica, set string) {
	announced := func() (a v1alpha1.Announcement) {
		if s.group() != nil {
			a = s.group().Spec.Announced[set]
		}
		return a
	}
	s.as(func() {
		before := announced()
		allowed := r.admitUpdate(set, replicas(*s.set(set).Spec.Replicas-1), version("refused"))
		s.logf("an update of %s is refused; we allowed it: %v", set, allowed)
		s.check(allowed || announced() == before, "an update of %s that we refused was announced", set)
	})
}

func (s *simulation) zonePods() []*corev1.Pod {
	return slices.Concat(s.podsOf("a"), s.podsOf("b"), s.podsOf("c"))
}

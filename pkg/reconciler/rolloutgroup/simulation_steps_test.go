package rolloutgroup

import (
	"fmt"
	"net/http"
	"slices"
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
	case n < 72 && s.objects[budgets] != nil && s.pod(pod) != nil:
		s.evict(r, pod)
	case n < 80:
		s.store()
	case n < 84:
		s.autoscale(r, int32(1+s.rand.IntN(6)))
	case n < 86:
		s.deploy(pick(s, "abc", "abc", set), pick(s, "v", "v", "v", "crash", "hang"))
	case n < 88 && s.pod(pod) != nil && s.pod(pod).Status.Phase == corev1.PodRunning:
		s.logf("%s fails", pod)
		s.setPodState(pick(s, unready, "CrashLoopBackOff"), pod)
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
		if began := s.began; r.admitScale("a", to).Allowed {
			s.logf("a's scale to %d is admitted", to)
			s.admitted = append(s.admitted, func() {
				if s.set("a").Generation != set.Generation {
					return
				}
				s.logf("a is scaled to %d", to)
				if set.Labels[zones.LabelPrepareDownscale] == "true" { // Otherwise it was not ours to stop.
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

package rolloutgroup

import (
	"errors"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/admission"
)

// converge ends the faults: the last template is good, and the autoscaler asks for a size that fits.
// From here on only changes and requeues cause reconciles.
func (s *simulation) converge() error {
	clear(s.answers)
	for len(s.admitted) > 0 {
		s.store()
	}
	r, size := s.replicas[0], int32(1+s.rand.IntN(4))
	for _, name := range zoneNames {
		r.admitChange(admission.PathStatefulSet, name, version("last"))
		edit(s.apiServer, sets, name, version("last"))
	}
	s.logf("faults end, with size %d", size)

	var lie error
	others := func() {
		if s.condition(isReady).IsTrue() && s.outdated() {
			lie = errors.New("the group was Ready before the last template was rolled out")
		}
		s.kubernetes()
		s.watch()
		s.began = s.tick
	}
	var missing string
	for range 120 { // An hour of an autoscaler's retries.
		s.autoscale(r, size)
		s.store()
		s.as(func() { r.runFor(30*time.Second, others) })
		if missing = s.missing(size); missing == "" {
			s.refuseUpdates(r, others)
			return lie
		}
	}
	return fmt.Errorf("%w: %s\nReady: %v\nScaled: %v\nledger: %+v", errStuck, missing, s.condition(isReady), s.condition(isScaled), s.ledger())
}

// refuseUpdates has another webhook refuse an update that is sent again and again. Only the first may show, and briefly.
func (s *simulation) refuseUpdates(r *replica, others func()) {
	s.admit = forbidding("patch", sets)
	set := pick(s, zoneNames...)
	for _, within := range []time.Duration{5 * time.Second, 0, 0} {
		r.admitUpdate(set, version("refused"))
		r.runFor(within, others)
		s.check(s.condition(isReady).IsTrue(), "%v after a refused update, Ready is %v", within, s.condition(isReady))
		r.runFor(15*time.Second, others)
	}
}

func (s *simulation) outdated() bool {
	return slices.ContainsFunc(s.zonePods(), func(p *corev1.Pod) bool { return p.Labels[appsv1.StatefulSetRevisionLabel] != "last" })
}

// missing says what keeps the group from having converged, or returns "".
func (s *simulation) missing(size int32) string {
	if s.outdated() {
		return "a pod is outdated"
	}
	for _, name := range zoneNames {
		set := s.set(name)
		want, has := size, *set.Spec.Replicas
		if leader := set.Annotations[zones.AnnotationLeader]; leader == "gone" {
			want = 3
		} else if leader != "" {
			want = *s.set(leader).Spec.Replicas
		}
		if has != want && (has < want || set.Labels[zones.LabelNoDownscale] == "") {
			return fmt.Sprintf("%s has %d replicas, not %d", set.Name, has, want)
		}
		if set.Annotations[zones.AnnotationMirrorName] == "own" && s.writtenBack("own") != has {
			return set.Name + " has not told its reference its size"
		}
		for _, name := range podNames(set) {
			if pod := s.pod(name); !podReady(pod) || !s.prepared[pod.UID].IsZero() {
				return name + " is down or still prepared"
			}
		}
	}
	if ledger := s.ledger(); len(ledger.Reservations)+len(ledger.Cancellations) > 0 || !s.condition(isReady).IsTrue() {
		return "the ledger is not empty, or the group is not Ready"
	}
	return ""
}

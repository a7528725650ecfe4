package simulation

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// reactionTime is how long the controller has to act on news, while nothing disturbs it.
const reactionTime = 10 * time.Second

// promises checks what must hold at every step. It judges by what the model knows, not by what Ebbtide reports.
type promises struct {
	*world
	// changed means that something which check reads may be new.
	changed bool
	// These hold all that ever were.
	revisions map[types.UID]*revisionRecord
	pods      map[types.UID]*podRecord
}

type revisionRecord struct {
	*v1.Revision
	createdAt   time.Time
	hasListened bool
	// heldSince is since when requests have waited for a pod or a slot owner, and downSince since when it has
	// had a pod that once served, but none that a gateway reaches. Each is zero while that is not so.
	heldSince, downSince time.Time
	// replacedAt is when the replacement of one of its ejected pods last began.
	replacedAt time.Time
}

type podRecord struct {
	createdAt, drainRequestedAt time.Time
	// listenedAt is when its app first answered.
	listenedAt time.Time
	// ejectedSince is since when a gateway has had it ejected while it has answered none. It is zero otherwise.
	ejectedSince time.Time
	// drainedHealthy means that nothing was wrong with it when its drain was requested.
	drainedHealthy bool
	// wasLost means that its Node has been NotReady.
	wasLost bool
	// removed means that Ebbtide deleted it, had its ReplicaSet delete it, or allowed its eviction.
	removed bool
	// replacedAtOnce means that it was deleted behind its ReplicaSet's back, for a cause that the documentation
	// lists. The ReplicaSet makes another without waiting for it to go, so no pod limit can count it.
	replacedAtOnce bool
}

func newPromises(w *world) *promises {
	p := &promises{world: w, revisions: map[types.UID]*revisionRecord{}, pods: map[types.UID]*podRecord{}}
	observe(w.api, func(revision *v1.Revision, c change) {
		if c.what == watch.Added {
			p.revisions[revision.UID] = &revisionRecord{Revision: revision, createdAt: time.Now()}
		}
	})
	observe(w.api, func(service *v1.Service, c change) {
		p.changed = true
		if c.before == nil || c.before.GetGeneration() != service.Generation {
			w.userOf(service).fellBack = time.Time{}
		}
		w.userOf(service).limit.noteService(service, c)
	})
	observe(w.api, func(route *v1.Route, c change) {
		if before, _ := c.before.(*v1.Route); rolledBack(route) && !rolledBack(before) {
			w.userOf(route).fellBack = time.Now()
		}
	})
	observe(w.api, func(deployment *appsv1.Deployment, c change) {
		if c.what == watch.Added {
			w.userOf(deployment).limit.noteScale(deployment, *deployment.Spec.Replicas)
		}
	})
	observe(w.api, p.checkReasons)
	observe(w.api, p.notePod)
	observe(w.api, p.checkReplacementRate)
	return p
}

func (p *promises) pod(pod *corev1.Pod) *podRecord { return p.pods[pod.UID] }

func (p *promises) notePod(pod *corev1.Pod, c change) {
	switch {
	case c.what == watch.Added:
		p.pods[pod.UID] = &podRecord{createdAt: time.Now()}
		p.userOf(pod).limit.check(pod)
	case c.beginsTermination():
		p.checkRemoval(pod, c.actor)
	case isDraining(pod) && !isDraining(c.before):
		record := p.pod(pod)
		record.drainRequestedAt = time.Now()
		record.drainedHealthy = isReady(pod) && p.kubelet.sickness[pod.UID] == "" && record.ejectedSince.IsZero()
	}
}

func isDraining(pod object) bool { return pod.GetAnnotations()[keys.Drain] != "" }

func (p *promises) noteListening(pod *corev1.Pod) {
	if p.kubelet.listening[pod.UID] {
		track(&p.pod(pod).listenedAt, true)
		p.revisions[revisionOf(pod)].hasListened = true
	}
}

// check runs after every step.
func (p *promises) check() {
	if !p.changed {
		return
	}
	p.changed = false
	pods := list[*corev1.Pod](p.api)
	p.noteAvailability(pods)
	for _, pod := range pods {
		p.checkReplaced(pod)
	}
	for _, u := range p.users {
		p.checkStatus(u)
	}
}

// overdue reports whether the controller has had the allowed time and then its reaction time, undisturbed.
func (p *promises) overdue(since time.Time, allowed time.Duration) bool {
	return !since.IsZero() && time.Since(later(since, p.faults.disturbedUntil)) > allowed+reactionTime
}

// track keeps since at the time when a condition began to hold, or at zero while it does not.
func track(since *time.Time, holds bool) {
	if !holds {
		*since = time.Time{}
	} else if since.IsZero() {
		*since = time.Now()
	}
}

package simulation

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	standbyAlways = "always"
	// shortStandby is over within idleWithin.
	shortStandby = "15s"
)

func (u *user) standbyTemplate(period string) v1.RevisionTemplateSpec {
	template := u.newTemplate(imageGood)
	template.Annotations[annotations.MinScaleKey], template.Annotations[annotations.StandbyKey] = "0", period
	return template
}

func (u *user) pods() []*corev1.Pod {
	return where(u.api, func(pod *corev1.Pod) bool { return u.userOf(pod) == u })
}

func (u *user) standsBy() bool {
	pods := u.pods()
	return len(pods) == 1 && u.resizes.isSmall(pods[0]) && !isDraining(pods[0])
}

// playStandby has faults and actions meet a pod that stands by, or is on its way there or back.
func (w *world) playStandby() {
	u := w.users[0]
	u.createWith(u.standbyTemplate(standbyAlways))
	for _, other := range w.users[1:] {
		other.create()
	}
	deploy := func() {
		u.edit(func(s *v1.Service) { s.Spec.Template = u.standbyTemplate(pick(w, standbyAlways, shortStandby)) })
	}
	for range 2 + w.rand.IntN(2) {
		u.setClients(0)
		w.runUntil(time.Minute, u.standsBy)
		pick(w, w.resizes.disturb, w.resizes.disturb, w.faults.evictPod, w.faults.inject, deploy, u.act)()
		w.run(w.pause() / 4)
		u.changeLoad()
		w.run(w.pause() / 4)
		pick(w, w.faults.inject, w.faults.evictPod, deploy, u.act)()
		w.run(w.pause())
	}
}

// TestStandby takes a pod that stands by through one event at a time. No other fault excuses a delay or a new pod.
func TestStandby(t *testing.T) {
	t.Parallel()
	for name, play := range map[string]func(*user, *corev1.Pod){
		"requests":       (*user).useStandby,
		"no growth":      (*user).outgrowStandby,
		"no room at all": (*user).serveSmall,
		"no shrinking":   (*user).refuseStandby,
		"an eviction":    (*user).evictStandby,
		"a deletion":     (*user).deleteStandby,
		"an update":      (*user).updateStandby,
		"its end":        (*user).outlastStandby,
	} {
		t.Run(name, func(t *testing.T) {
			playAlone(t, func(u *user) {
				u.createWith(u.standbyTemplate("10m"))
				if u.expect(idleWithin, "a pod stands by", u.standsBy); u.violation == "" {
					u.run(u.pause())
					play(u, u.pods()[0])
				}
			})
		})
	}
}

// playAlone plays a story for a few seeds, with one Service and no faults but the story's own.
func playAlone(t *testing.T, play func(*user)) {
	for seed := *firstSeed; seed <= *firstSeed+*seeds/50; seed++ {
		synctest.Test(t, func(t *testing.T) {
			w := newWorld(seed)
			defer w.close()
			w.controller.start()
			if play(w.users[0]); w.violation != "" {
				t.Fatalf("-first-seed=%d: %s\nHistory:\n%s", seed, w.violation, w.history)
			}
		})
	}
}

func (u *user) expect(within time.Duration, what string, holds func() bool) {
	if u.runUntil(within, holds); !holds() {
		u.violated("standby", "not so after %v: %s", within, what)
	}
}

func (u *user) hasNoPods() bool { return len(u.pods()) == 0 }

func (u *user) expectNoNewPod(before int) {
	if u.workloads.created != before {
		u.violated("standby", "%d more pods were created", u.workloads.created-before)
	}
}

// runWithoutHolding demands that no request waits for a pod.
func (u *user) runWithoutHolding(pod *corev1.Pod, d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end) && u.violation == ""; u.run(50 * time.Millisecond) {
		for _, g := range u.fleet.gateways {
			for _, r := range g.queued {
				if r.revision == revisionOf(pod) && r.waitsFor != aFreeSlot {
					u.violated("standby", "%s holds a request", g.name)
				}
			}
		}
	}
}

func (u *user) useStandby(pod *corev1.Pod) {
	u.setClients(1)
	u.runWithoutHolding(pod, reactionTime)
	u.expect(0, "the same pod is back at full size", func() bool { return u.api.alive[pod.UID] && !u.resizes.isSmall(pod) })
	u.setClients(0)
	u.expect(idleWithin, "a pod stands by again", u.standsBy)
}

func (u *user) underRecreate() bool {
	return u.service().Annotations[annotations.RolloutStrategyKey] == string(annotations.StrategyRecreate)
}

func (u *user) outgrowStandby(pod *corev1.Pod) {
	u.resizes.set(pick(u.world, resizesDeferred, resizesInfeasible, resizesRefused))
	u.setClients(1)
	u.runWithoutHolding(pod, 4*reactionTime)
	if !u.underRecreate() {
		u.expect(0, "the small pod has been replaced", func() bool { return !u.api.alive[pod.UID] && !u.hasNoPods() })
	}
}

func (u *user) serveSmall(pod *corev1.Pod) {
	u.resizes.set(pick(u.world, resizesDeferred, resizesRefused))
	u.faults.set(pick(u.world, noNode, noQuota), true)
	u.setClients(1)
	u.runWithoutHolding(pod, 2*replacementWait)
	u.expectVerdict("CannotGrow")
	u.resizes.set(resizesWork)
	u.expect(retryResizeEvery+reactionTime, "it grows after all", func() bool { return u.api.alive[pod.UID] && !u.resizes.isSmall(pod) })
}

func (u *user) refuseStandby(pod *corev1.Pod) {
	u.setClients(1)
	u.expect(reactionTime, "the pod grows", func() bool { return !u.resizes.isSmall(pod) })
	u.resizes.set(resizesRefused)
	u.setClients(0)
	u.expect(idleWithin, "it goes to zero", u.hasNoPods)
	u.expectVerdict("CannotShrink")
}

func (u *user) expectVerdict(reason string) {
	u.expect(0, "the Revision says "+reason, func() bool {
		verdict := conditions.Get(u.revisions()[0], v1.RevisionConditionStandby)
		return verdict.IsFalse() && verdict.Reason == reason
	})
}

func (u *user) evictStandby(pod *corev1.Pod) {
	created := u.workloads.created
	u.faults.askToEvict(pod.Name, time.Now(), pick(u.world, time.Second, time.Minute))
	u.expect(3*reactionTime, "the pod is gone", u.hasNoPods)
	u.run(quietFor)
	u.expectNoNewPod(created)
}

// deleteStandby cannot keep the ReplicaSet from starting another pod, but that one must not stay.
func (u *user) deleteStandby(pod *corev1.Pod) {
	u.api.remove(actorFault, pod)
	u.expect(idleWithin, "it goes to zero", u.hasNoPods)
}

// updateStandby relies on podLimit to count the old pod, under the strategy that the seed chose.
func (u *user) updateStandby(pod *corev1.Pod) {
	u.edit(func(s *v1.Service) { s.Spec.Template = u.standbyTemplate(standbyAlways) })
	u.expect(convergeWithin+idleWithin, "only the new Revision stands by", func() bool { return u.standsBy() && !u.api.alive[pod.UID] })
}

func (u *user) outlastStandby(pod *corev1.Pod) {
	u.run(u.between(0, 4*time.Minute))
	u.controller.restart(u.chance(0.5))
	u.run(time.Until(u.began.Add(10 * time.Minute)))
	u.expect(0, "the pod still stands by", func() bool { return u.standsBy() && u.api.alive[pod.UID] })
	u.expect(idleWithin, "it goes to zero", u.hasNoPods)
}

// TestSchedule follows two peaks that overlap. The controller restarts between them, and nothing else wakes it.
func TestSchedule(t *testing.T) {
	t.Parallel()
	playAlone(t, func(u *user) {
		u.createWith(u.standbyTemplate(pick(u.world, "never", standbyAlways)))
		// The run begins at midnight in UTC, which is 5:30 in Kolkata.
		u.annotate(annotations.ScheduleKey, "5 0 * * * UTC for 10m min-scale 2\n38 5 * * * Asia/Kolkata for 3m min-scale 4")
		fullSize := func() (count int) {
			for _, pod := range u.pods() {
				if isReady(pod) && !isDraining(pod) && !u.resizes.isSmall(pod) {
					count++
				}
			}
			return count
		}
		for _, step := range []struct {
			minute time.Duration
			pods   int
		}{{5, 2}, {8, 4}, {11, 2}, {15, 0}} {
			before := fullSize()
			if step.minute == 5 {
				before = 0
			}
			u.run(time.Until(u.began.Add(step.minute*time.Minute - time.Second)))
			if fullSize() != before {
				u.violated("schedule", "there are %d pods before minute %d, not %d", fullSize(), step.minute, before)
			}
			u.expect(idleWithin, fmt.Sprintf("there are %d pods after minute %d", step.pods, step.minute), func() bool { return fullSize() == step.pods })
			if u.chance(0.3) {
				u.controller.restart(true)
			}
		}
		u.expect(0, "there is one Revision", func() bool { return len(u.revisions()) == 1 })
	})
}

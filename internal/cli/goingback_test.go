package cli

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func (w *web) reject(n int) *web {
	w.revisions[n-1].Annotations = map[string]string{keys.Rejected: "It erred."}
	return w
}

func (w *web) pin(targets ...v1.TrafficTarget) *web {
	w.service.Spec.Traffic = targets
	w.setTraffic(targets[0])
	return w
}

func TestRollbackSkipsARejectedRevision(t *testing.T) {
	ok := conditions.True()
	newCluster(t, newWeb(ok, ok, ok).reject(2).objects()...).run("rollback web").expect(exitOK, "pinned to web-00001")
	newCluster(t, newWeb(ok, ok).reject(1).objects()...).run("rollback web").expect(exitError, "no earlier ready Revision")
	newCluster(t, newWeb(ok, ok, ok).reject(2).objects()...).run("rollback web --to web-00002").
		expect(exitOK, "pinned to web-00002", "Warning: Revision web-00002 was rejected by a rollout. It erred.")
}

func TestRollbackToARestoredRevision(t *testing.T) {
	c := newCluster(t, newWeb(conditions.Unknown("Superseded", ""), conditions.True()).objects()...)
	c.run("rollback web").expect(exitError, "no earlier ready Revision")
	c.run("rollback web --to web-00001").expect(exitOK, "pinned to web-00001")
}

func TestAPinThatHoldsBackTheNewestRevisionIsNamed(t *testing.T) {
	ok := conditions.True()
	const undo = "kubectl ebb rollback ksvc/web --to @latest -n shop"
	for _, w := range []*web{newWeb(ok, ok).pin(pinned(1, 100)), newWeb(ok, ok).pin(pinned(1, 100), latest(0))} {
		synctest.Test(t, func(t *testing.T) {
			c := newCluster(t, w.objects()...)
			c.run("status").expect(exitOK, "web-00002 held back by a pin")
			c.run("status web -o json").expect(exitOK, `"heldBack": "web-00002"`)
			c.run("status web --watch").expect(exitOK, "web-00002 held back by a pin", undo)
			c.run("why web").expect(exitOK, "Revision web-00002 is held back by a pin", undo)
			c.run("status web --watch --settled").expect(exitUnhealthy, undo)
		})
	}
	for _, w := range []*web{newWeb(ok, ok), newWeb(ok, ok).pin(pinned(2, 100)), newWeb(ok, ok).pin(pinned(1, 90), latest(10))} {
		c := newCluster(t, w.objects()...)
		if out := c.run("status web").stdout + c.run("why web").stdout; strings.Contains(out, "held back") {
			t.Errorf("With the traffic %v:\n%s", w.service.Spec.Traffic, out)
		}
	}
	newCluster(t, newWeb(ok, ok).pin(pinned(1, 100)).reject(2).objects()...).run("why web").expect(exitOK, "0% of the traffic, rejected", "It erred.")
}

func TestWatchWaitsOutTheFallBackPeriod(t *testing.T) {
	for _, tc := range []struct {
		name    string
		phase   v1.RolloutPhase
		verdict conditions.Verdict
		code    int
		want    string
	}{
		{"it holds", v1.RolloutComplete, conditions.True(), exitOK, "100% web-00002 - http"},
		{"it falls back", v1.RolloutRolledBack, conditions.False("RolledBack", ""), exitUnhealthy, "False RolledBack"},
		{"the time runs out", v1.RolloutSettling, conditions.True(), exitUnhealthy, "can still fall back"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				w := newWeb(conditions.True(), conditions.True())
				w.route.Status.Rollouts = []v1.Rollout{{Phase: v1.RolloutSettling, Candidate: revisionName(2)}}
				c, done := newCluster(t, w.objects()...), make(chan result, 1)
				go func() { done <- c.run("status web --watch --settled --timeout 1h") }()

				// The Route changes first, and the Service is still Ready for a moment.
				<-time.After(time.Minute)
				w.route.Status.Rollouts[0].Phase, w.service.Status.Status = tc.phase, statusOf(tc.verdict)
				if tc.phase == v1.RolloutComplete {
					w.route.Status.Rollouts[0].Stable = revisionName(2)
				}
				if _, err := c.ebbtide.ServingV1().Routes(namespace).UpdateStatus(t.Context(), w.route, metav1.UpdateOptions{}); err != nil {
					t.Error(err)
				}
				<-time.After(time.Second)
				if _, err := c.ebbtide.ServingV1().Services(namespace).UpdateStatus(t.Context(), w.service, metav1.UpdateOptions{}); err != nil {
					t.Error(err)
				}
				(<-done).expect(tc.code, "Settling on web-00002", tc.want)
			})
		})
	}
	newCluster(t).run("status web --settled").expect(exitError, "--settled needs NAME and --watch")
}

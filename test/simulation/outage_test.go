package simulation

import (
	"testing"
	"testing/synctest"
	"time"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
)

// TestOutage has every pod of a warm Service stop answering, long before its progress deadline. A seed of
// TestConvergence seldom shows how soon status follows, because other faults excuse a delay.
func TestOutage(t *testing.T) {
	t.Parallel()
	for seed := *firstSeed; seed <= *firstSeed+*seeds/20; seed++ {
		synctest.Test(t, func(t *testing.T) {
			w := newWorld(seed)
			defer w.close()
			if w.users[0].sufferOutage(pick(w, probesFail, networkClosed)); w.violation != "" {
				t.Fatalf("-first-seed=%d: %s\nHistory:\n%s", seed, w.violation, w.history)
			}
		})
	}
}

func (u *user) sufferOutage(o outage) {
	u.controller.start()
	template := u.newTemplate(imageGood)
	template.Annotations[annotations.ProgressDeadlineKey] = "10m"
	u.createWith(template)
	u.setClients(pick(u.world, 1, 6))
	u.run(20 * time.Second)
	u.checkConverged()

	// checkStatus demands at every step that Ready leaves True in time.
	u.faults.set(o, true)
	u.run(2 * unreadyWithin)
	if ready := conditions.Ready(u.service()); ready.IsTrue() || ready.Message == "" {
		u.violated("true status", "no pod of %s answers, but it says %+v", u.name, ready)
	}

	u.faults.set(o, false)
	u.run(convergeWithin)
	u.checkConverged()
}

//go:build e2e

package nodes

import (
	"testing"

	"ebbtide.dev/serving/test/internal/harness"
)

// TestKubelet runs, side by side, every scenario in which the guest stays up.
func TestKubelet(t *testing.T) {
	withGuest(t)
	scenarios := map[string]func(*harness.Env){
		"drain":               func(e *harness.Env) { drainLosesNoRequest(e, standIn) },
		"scale-down":          scaleDownKeepsPodsSpread,
		"OOM during scale-up": oneOOMKillCapsNothing,
	}
	for name, c := range causes {
		if !c.long || harness.Long() {
			scenarios[name] = c.expectFailure
		}
	}
	for name, scenario := range scenarios {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scenario(harness.New(t))
		})
	}
}

func TestDrainBetweenGuests(t *testing.T) {
	harness.SkipUnlessLong(t)
	e := withGuest(t)
	t.Cleanup(func() { e.Must(nodeCommand("remove", secondGuest)) })
	e.Must(nodeCommand("add", secondGuest))
	drainLosesNoRequest(e, secondGuest)
}

package rollout

import (
	"fmt"
	"testing"
	"time"

	"ebbtide.dev/serving/internal/api/annotations"
)

func TestLeaving(t *testing.T) {
	type step struct {
		change func(seen *Observation, old, candidate *Revision)
		want   string
	}
	open := func(requests int) func(*Observation, *Revision, *Revision) {
		return func(_ *Observation, old, _ *Revision) { old.Awaited = requests > 0 }
	}
	after := func(d time.Duration) func(*Observation, *Revision, *Revision) {
		return func(seen *Observation, _, _ *Revision) { seen.Now = seen.Now.Add(d) }
	}
	const servesOn, stopped = "Progressing old=100% [old] 60s", "Progressing old=100%[0,0] [old] 5s"

	for name, tc := range map[string]struct {
		settings annotations.RolloutSettings
		steps    []step
	}{
		"recreate serves on until open requests end, and then does not turn back": {recreate, []step{
			{open(1), servesOn}, {after(5 * time.Minute), servesOn}, {open(0), stopped}, {open(1), stopped},
			{func(_ *Observation, old, _ *Revision) { old.InUse.Pods = 0 }, "Progressing old=100%[0,0] new=0%[1,] [] 0s"},
		}},
		"a gateway cannot delay it for ever": {recreate, []step{{open(1), servesOn}, {after(5*time.Minute + reportLag), stopped}}},
		"a failing Revision does not serve on": {recreate, []step{
			{open(1), servesOn}, {func(_ *Observation, old, _ *Revision) { old.Failure = "It exited." }, stopped},
		}},
		"nor does one whose requests are held anyway": {recreate, []step{
			{open(1), servesOn}, {func(_ *Observation, old, _ *Revision) { old.Held = true }, stopped},
		}},
		"an exempt Revision keeps its streams": {recreate, []step{
			{func(_ *Observation, old, _ *Revision) { old.Awaited, old.Exempt = true, true }, "Progressing old=100%[0,0] new=0%[1,] [] 0s"},
		}},
		"rolling keeps its last pod in the same way": {rolling(0, 1), []step{
			{open(1), "Progressing old=100%[0,1] [old] 60s"}, {open(0), stopped},
		}},
		"but not once a new pod can serve": {rolling(1, 0), []step{
			{func(_ *Observation, old, _ *Revision) { old.Awaited, old.InUse.Pods = true, 1 }, "Progressing old=100%[0,1] [old] 60s"},
			{open(1), "Progressing old=100%[0,1] new=0%[1,1] [old] 60s"},
			{func(_ *Observation, _, candidate *Revision) { candidate.Proven, candidate.ReadyPods = true, 1 }, "Progressing new=100%[1,1] [old] 60s"},
		}},
		"falling back closes the candidate's streams": {recreate, []step{
			{open(0), stopped},
			{func(_ *Observation, old, candidate *Revision) {
				old.InUse.Pods, candidate.InUse.Pods, candidate.Failure, candidate.Broken = 0, 1, "It exited.", true
			}, "RolledBack old=100%[1,0] [new] 5s"},
			{func(_ *Observation, _, candidate *Revision) { candidate.InUse.Pods = 0 }, "RolledBack old=100%[1,] [] 0s"},
		}},
		"the default strategy closes none": {byDefault, []step{
			{func(seen *Observation, old, candidate *Revision) {
				seen.LatestReady, old.Awaited, candidate.Proven, candidate.NeededPods = "new", true, true, 1
			}, "Progressing old=100% new=0%[1,] [] 0s"},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			tc.settings.StreamGracePeriod = time.Minute
			state, seen := start(tc.settings, 1)
			seen.Revisions[0].Timeout = 5 * time.Minute
			for i, s := range tc.steps {
				s.change(&seen, &seen.Revisions[0], &seen.Revisions[1])
				state, _ = Advance(state, seen)
				if got := fmt.Sprintf("%s %v %ds", summary(state), state.Leaving, state.StreamGracePeriodSeconds); got != s.want {
					t.Fatalf("step %d: %s, want %s", i, got, s.want)
				}
			}
		})
	}
}

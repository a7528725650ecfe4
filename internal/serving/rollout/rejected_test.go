package rollout

import (
	"testing"
	"time"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func TestARejectedRevisionGetsNoTraffic(t *testing.T) {
	rolledBack := v1.Rollout{Phase: v1.RolloutRolledBack, Stable: "good", Candidate: "bad", Revisions: []v1.RolloutRevision{{Name: "good", Percent: 100}}}
	complete := v1.Rollout{Phase: v1.RolloutComplete, Stable: "good", Revisions: rolledBack.Revisions}
	for _, tc := range []struct {
		name   string
		stored v1.Rollout
		// revisions are oldest first. "bad" is rejected, and is the latest ready one.
		revisions []string
		retry     bool
		phase     v1.RolloutPhase
		stable    string
	}{
		{"when a pin is removed", v1.Rollout{}, []string{"good", "skipped", "bad"}, false, v1.RolloutRolledBack, "good"},
		{"when the stable Revision is deleted", rolledBack, []string{"older", "bad"}, false, v1.RolloutRolledBack, "older"},
		{"when the template names it again", complete, []string{"good", "bad"}, false, v1.RolloutRolledBack, "good"},
		{"when a newer one is retried", v1.Rollout{}, []string{"good", "bad", "newer"}, true, v1.RolloutRolledBack, "good"},
		{"a retry after a pin is a rollout, and can fall back", v1.Rollout{}, []string{"good", "bad"}, true, v1.RolloutSettling, "good"},
		{"it serves if nothing else can", rolledBack, []string{"bad"}, false, v1.RolloutComplete, "bad"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			seen := Observation{
				Now: time.Unix(1000, 0), LatestReady: "bad", Retry: tc.retry,
				Settings:   annotations.RolloutSettings{Strategy: annotations.StrategyDefault, MaxErrorRate: 0.05},
				Rejections: []v1.Rejection{{RevisionName: "bad", Stable: "good", Message: "It erred."}},
			}
			for _, name := range tc.revisions {
				seen.Newest, seen.Revisions = name, append(seen.Revisions, Revision{Name: name, Proven: name != "newer", MaxScale: autoscaler.NoLimit})
			}
			got, _ := Advance(tc.stored, seen)
			if got.Phase != tc.phase || got.Stable != tc.stable {
				t.Errorf("The rollout is %s from %q, want %s from %q", got.Phase, got.Stable, tc.phase, tc.stable)
			}
			if share := shareOfBad(got); (share == 0) != (tc.phase == v1.RolloutRolledBack) {
				t.Errorf("The rejected Revision has %d%% of the traffic", share)
			}
		})
	}
}

func shareOfBad(state v1.Rollout) (percent int64) {
	for _, entry := range state.Revisions {
		if entry.Name == "bad" {
			percent = entry.Percent
		}
	}
	return percent
}

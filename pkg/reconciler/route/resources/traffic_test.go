package resources

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func TestMakeTraffic(t *testing.T) {
	tag := func(target v1.TrafficTarget) v1.TrafficTarget { target.Tag = "t"; return target }
	rollouts := []v1.Rollout{{ConfigurationName: "app", Revisions: []v1.RolloutRevision{{Name: "old", Percent: 99}, {Name: "new", Percent: 1}, {Name: "warming", MinPods: 1}}}}

	got, complete := MakeTraffic([]v1.TrafficTarget{rt.Latest(20), rt.Target("old", 50, false), rt.Latest(30), tag(rt.Latest(0))}, rollouts)
	want := []v1.TrafficTarget{rt.Target("old", 48, true), rt.Target("new", 2, true), rt.Target("old", 50, false), tag(rt.Target("new", 0, true))}
	if diff := cmp.Diff(want, got); diff != "" || !complete {
		t.Errorf("MakeTraffic() complete = %t (-want, +got):\n%s", complete, diff)
	}
}

func TestSplitLosesNoPercent(t *testing.T) {
	for seed := range uint64(1000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		var revisions []v1.RolloutRevision
		for left := int64(100); left > 0; {
			percent := rng.Int64N(left + 1)
			revisions, left = append(revisions, v1.RolloutRevision{Name: fmt.Sprint(len(revisions)), Percent: percent}), left-percent
		}
		percent := rng.Int64N(101)
		shares, total := split(percent, revisions), int64(0)
		for _, share := range shares {
			total += share.Percent
		}
		if total != percent || len(shares) == 0 {
			t.Errorf("seed %d: split(%d, %v) = %v", seed, percent, revisions, shares)
		}
	}
}

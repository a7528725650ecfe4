package conditions_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	corev1 "k8s.io/api/core/v1"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/conditions"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const healthy, available, active = v1.RevisionConditionContainerHealthy, v1.RevisionConditionResourcesAvailable, v1.RevisionConditionActive

func TestReadyDependsOnTheLastVerdictsAlone(t *testing.T) {
	verdicts := []conditions.Verdict{conditions.True(), conditions.Pending(), conditions.Unknown("A", "a"), conditions.False("B", "b"), conditions.False("C", "c")}
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		revision := &v1.Revision{}
		for range 20 {
			conditions.Set(revision, []apis.ConditionType{healthy, available, active}[rng.IntN(3)], verdicts[rng.IntN(len(verdicts))])
			want := conditions.Worst(conditions.Get(revision, healthy), conditions.Get(revision, available))
			if got := conditions.Get(revision, apis.ConditionReady); got != want {
				t.Fatalf("seed %d: Ready = %+v, want %+v", seed, got, want)
			}
		}
	}
}

func TestNothingOfAnOldGenerationCounts(t *testing.T) {
	for _, old := range []conditions.Verdict{conditions.True(), conditions.False("Old", "old")} {
		revision := &v1.Revision{}
		conditions.Set(revision, healthy, old)
		conditions.Set(revision, available, old)
		revision.Generation++
		if got := conditions.Ready(revision); got != conditions.Pending() {
			t.Errorf("a parent sees %+v", got)
		}

		// A pass that ends after a mark that is no part of Ready.
		conditions.ResetIfStale(revision, healthy)
		conditions.Set(revision, active, conditions.True())
		if got := conditions.Get(revision, available); got.Status != corev1.ConditionUnknown || conditions.Get(revision, apis.ConditionReady).IsTrue() {
			t.Errorf("%+v became %+v", old, revision.Status.Conditions)
		}
		if got := conditions.Get(revision, healthy); got != old {
			t.Errorf("history %+v became %+v", old, got)
		}
	}
}

func TestALongMessageKeepsBothEnds(t *testing.T) {
	revision := &v1.Revision{}
	conditions.Set(revision, healthy, conditions.False("Long", "Cause%s Next.", strings.Repeat("é\xff", 5000)))
	got := conditions.Get(revision, apis.ConditionReady).Message
	if len(got) > 4096 || !utf8.ValidString(got) || !strings.HasPrefix(got, "Cause") || !strings.HasSuffix(got, "Next.") {
		t.Errorf("message of %d bytes: %q", len(got), got)
	}
}

func TestAConditionThatIsNotTrueHasAReason(t *testing.T) {
	for _, verdict := range []conditions.Verdict{conditions.True(), conditions.Unknown("", "Soon."), conditions.Get(&v1.Route{}, apis.ConditionReady)} {
		revision := &v1.Revision{}
		conditions.Set(revision, healthy, verdict)
		for _, c := range revision.Status.Conditions {
			if !c.IsTrue() && c.Reason == "" {
				t.Errorf("After %+v, %s has no reason", verdict, c.Type)
			}
		}
	}
}

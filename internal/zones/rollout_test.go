package zones

import (
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestALimitOfZeroStopsEvictionsButNotRollouts(t *testing.T) {
	for _, regex := range []string{"", partitions} {
		step := viewOf(t, "oo oo", budgetSpec{MaxUnavailable: n(0), PodNamePartitionRegex: regex}).Roll("g", nil)
		if len(step.Replace) != 1 {
			t.Errorf("with the regex %q, Roll() = %+v, want one pod", regex, step)
		}
	}
}

func TestRoll(t *testing.T) {
	for _, tc := range []struct {
		name, picture string
		// annotations are those of the zones, in order.
		annotations []pairs
		deleting    bool
		replace     []string
		says        string
	}{{
		name: "the first zone goes first", picture: "oo oo",
		replace: []string{"a-0"}, says: "Updating a",
	}, {
		name: "two disrupted zones hold each other", picture: "ou ou",
		says: "a is updated once the other zones are whole: pod b-1 is not ready",
	}, {
		name: "a pod that has been unready for the deadline follows a failure", picture: "uo xo",
		replace: []string{"b-0"},
	}, {
		name: "a short deadline does not make a brief unreadiness a failure", picture: "uo ho",
		annotations: []pairs{{AnnotationProgressDeadline: "5s"}},
	}, {
		name: "a zone with no soak takes the group's longest", picture: "yy oo",
		annotations: []pairs{nil, {AnnotationSoak: "1h"}}, says: "a soaks until",
	}, {
		name: "a zone with a wrong soak takes the group's longest", picture: "yy oo",
		annotations: []pairs{{AnnotationSoak: "1d"}, {AnnotationSoak: "1h"}}, says: "a soaks until",
	}, {
		name: "a zone can do without a soak", picture: "yy oo",
		annotations: []pairs{{AnnotationSoak: "0s"}, {AnnotationSoak: "1h"}}, replace: []string{"b-0"},
	}, {
		name: "a paused zone is named", picture: "oo rr",
		annotations: []pairs{{AnnotationPaused: "true"}}, says: "StatefulSet a is paused",
	}, {
		name: "a zone that is being deleted is not taken for paused", picture: "oo rr",
		deleting: true, says: "StatefulSet a is being deleted",
	}} {
		t.Run(tc.name, func(t *testing.T) {
			src := sourceOf(t, tc.picture)
			for i, annotations := range tc.annotations {
				src.Sets[i].Annotations = annotations
			}
			if tc.deleting {
				src.Sets[0].DeletionTimestamp = &metav1.Time{Time: now}
			}
			step := observe(t, src).Roll("g", nil)
			var replace []string
			for _, p := range step.Replace {
				replace = append(replace, p.Name)
			}
			if !slices.Equal(replace, tc.replace) || !strings.Contains(step.Verdict.Message, tc.says) {
				t.Errorf("Roll() replaces %v and says %q, want %v and %q", replace, step.Verdict.Message, tc.replace, tc.says)
			}
		})
	}
}

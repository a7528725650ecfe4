package rolloutgroup

import (
	"errors"
	"net/http"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clienttesting "k8s.io/client-go/testing"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/admission"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

func TestRollout(t *testing.T) {
	runScenarios(t, []scenario{{"the budget is a sliding window, lowest ordinal first", func(s *fixture) {
		s.grow("a", 12)
		s.change("abc", version("v2"), annotation(zones.AnnotationMaxUnavailable, "25%"))
		s.act()
		s.wantDeleted("a-0", "a-1", "a-2")
		s.run("a-1")
		s.syncStatefulSet("a")
		s.run("a-1")
		s.act()
		s.wantDeleted("a-3")
	}}, {"the one disrupted zone goes first", func(s *fixture) {
		s.setPodState(unready, "b-2")
		s.change("abc", version("v2"), annotation(zones.AnnotationMaxUnavailable, "2"))
		s.act()
		s.wantDeleted("b-0")
	}}, {"a briefly unready pod in a later zone is waited out", func(s *fixture) {
		s.setPodState(unready, "b-2")
		s.change("abc", version("v2"))
		s.wait(29 * time.Second)
		s.wantDeleted()
		s.setPodState(ready, "b-2")
		s.act()
		s.wantDeleted("a-0")
	}}, {"a set that is not OnDelete stops the deletes but not the scaling", func(s *fixture) {
		s.change("c", paused, follows("a"), rollingUpdate)
		s.change("a", version("v2"), replicas(4))
		s.elapse(0)
		s.wantDeleted()
		s.wantSizes(4, 3, 4)
		s.want(isReady, "False", "NotOnDelete", "StatefulSet c", zones.AnnotationGroup)
	}}, {"a set that is left out neither stops its group nor is touched", func(s *fixture) {
		s.change("b", rollingUpdate, inGroup("none"))
		s.change("c", inGroup(" None"))
		s.breakPods(crashLoop, "b-0", "c-0")
		s.change("abc", version("v2"))
		s.elapse(time.Minute)
		s.wantDeleted("a-0", "a-1", "a-2")
		s.want(isReady, "True", "")
		s.want(isConfigured, "True", "")
	}}, {"sets can leave a stranger behind, in a group of another name", func(s *fixture) {
		s.change("ab", label(zones.LabelGroup, "shared"), inGroup(groupName), version("v2"))
		s.change("c", label(zones.LabelGroup, "shared"), rollingUpdate)
		s.remove(groups, groupName)
		s.elapse(time.Minute)
		s.wantDeleted(everyPod[:6]...)
		s.want(isReady, "True", "")
	}}, {"a version that crashes stops in the first zone, and a fixed one repairs it", func(s *fixture) {
		s.change("abc", version("crash"))
		s.elapse(time.Hour)
		s.wantDeleted("a-0")
		s.want(isReady, "False", "ProgressDeadlineExceeded", "a-0 is stuck in CrashLoopBackOff")
		s.change("abc", version("v3"))
		s.elapse(0)
		s.wantRolledOut()
	}}, {"a version that never turns ready is repaired by a revert", func(s *fixture) {
		s.change("abc", version("hang"))
		s.elapse(time.Second)
		s.change("abc", version("v1"))
		s.elapse(0)
		s.wantDeleted("a-0", "a-0")
		s.wantRolledOut()
	}}, {"unready pods in two zones get a new template one zone at a time", func(s *fixture) {
		s.setPodState(unready, "a-1", "b-1")
		s.change("abc", version("v2"))
		s.wait(30 * time.Second)
		s.wantDeleted("a-1")
		s.wait(14 * time.Minute)
		s.wantDeleted()
		s.wait(30 * time.Second)
		s.wantDeleted("b-1")
	}}, {"the progress deadline reports and is not terminal", func(s *fixture) {
		s.change("abc", version("hang"), annotation(zones.AnnotationProgressDeadline, "2m"))
		s.elapse(2*time.Minute - time.Second)
		s.want(isReady, "Unknown", "Rolling", "a-0 is not ready")
		s.restart()
		s.elapse(time.Second)
		s.want(isReady, "False", "ProgressDeadlineExceeded", "a-0 is not ready")
		s.setPodState(ready, "a-0")
		s.act()
		s.wantDeleted("a-0", "a-1")
		s.want(isReady, "Unknown", "Rolling")
	}}, {"each zone soaks before the next, across a restart and beyond the deadline", func(s *fixture) {
		s.change("abc", version("v2"), annotation(zones.AnnotationSoak, "1h"))
		s.elapse(30 * time.Minute)
		s.restart()
		s.elapse(30 * time.Minute)
		s.wantDeleted("a-0", "a-1", "a-2")
		s.want(isReady, "Unknown", "Soaking", "a soaks until")
		s.elapse(time.Second)
		s.wantDeleted("b-0", "b-1", "b-2")
		s.terminate("a-0") // Its soak is over, and does not start again.
		s.elapse(time.Hour + time.Second)
		s.wantRolledOut()
	}}, {"a pod that drops out starts its zone's soak again", func(s *fixture) {
		s.change("abc", version("v2"), annotation(zones.AnnotationSoak, "1h"))
		s.elapse(59 * time.Minute)
		s.setPodState(unready, "a-1")
		s.wait(5 * time.Minute)
		s.elapse(time.Hour)
		s.wantDeleted("a-0", "a-1", "a-2")
		s.elapse(time.Second)
		s.wantDeleted("b-0", "b-1", "b-2")
	}}, {"a delete that was reserved before a crash is made at once after it", func(s *fixture) {
		s.admit = forbidding("delete", pods)
		s.change("abc", version("v2"))
		s.sync(cachedKinds...)
		s.reconcileGroup()
		s.want(isReady, "Unknown", "WriteFailed", "delete pod a-0")
		s.admit = nil
		s.restart()
		s.act()
		s.wantDeleted("a-0")
	}}, {"a delete that keeps failing is retried with a back-off", func(s *fixture) {
		attempts := 0
		s.admit = func(action clienttesting.Action) error {
			if action.Matches("delete", pods) {
				attempts++
			}
			return forbidding("delete", pods)(action)
		}
		s.change("abc", version("v2"))
		s.wait(time.Minute)
		if attempts > 30 {
			s.t.Fatalf("%d attempts in a minute", attempts)
		}
	}}, {"a ledger that others keep writing is named", func(s *fixture) {
		s.admit = failing("update", ledgers, apierrors.NewConflict(v1alpha1.Resource(ledgers), zones.LedgerName, errors.New("it has changed")))
		s.change("abc", version("v2"))
		s.act()
		s.wantDeleted()
		s.want(isReady, "Unknown", "StateUnreadable", "Could not write the DisruptionLedger: too many")
	}}, {"a budget that guards nothing is shown", func(s *fixture) {
		s.budget(rolloutv1.ZoneAwarePodDisruptionBudgetSpec{Selector: metav1.LabelSelector{MatchLabels: map[string]string{zones.LabelGroup: groupName}}})
		s.act()
		s.want(isConfigured, "False", "Misconfigured", "selects StatefulSet a but none of its pods")
	}}, {"Ready is out of date before a new template is stored", func(s *fixture) {
		s.wantAllowed(s.admitChange(admission.PathStatefulSet, "b", version("v2")))
		s.want(isReady, "Unknown", "OutOfDate")
		s.act()
		s.want(isReady, "Unknown", "OutOfDate", "StatefulSet b is being stored")
		s.change("b", version("v2"))
		s.elapse(0)
		s.wantRolledOut()
	}}, {"a wrong setting is shown and stops nothing", func(s *fixture) {
		s.change("a", annotation(zones.AnnotationMaxUnavailable, "lots"), annotation(zones.AnnotationSoak, "1d"))
		s.change("abc", version("v2"))
		s.elapse(0)
		s.wantRolledOut()
		s.want(isConfigured, "False", "Misconfigured", `"lots"`, `"1d"`)
	}}, {"a set that is being deleted keeps its pods", func(s *fixture) {
		s.change("a", version("v2"), func(set *appsv1.StatefulSet) { set.DeletionTimestamp = new(metav1.Now()) })
		s.act()
		s.wantDeleted()
	}}, {"the group goes with its last set, and returns if it is deleted", func(s *fixture) {
		s.remove(groups, groupName)
		s.act()
		s.want(isReady, "True", "")
		for _, name := range []string{"a", "b", "c"} {
			s.remove(sets, name)
		}
		if s.act(); s.group() != nil || len(s.ledger().Sizes) > 0 {
			s.t.Fatalf("left behind: %v and %v", s.group(), s.ledger())
		}
	}}, {"a group at rest makes no call", func(s *fixture) {
		s.admit = func(action clienttesting.Action) error {
			s.t.Error("unexpected call:", action)
			return nil
		}
		s.elapse(time.Hour)
	}}, {"nothing is evicted while the zones cannot be read", func(s *fixture) {
		s.budget(byZone)
		s.act()
		for _, resource := range []string{budgets, sets, pods} {
			s.admit = failing("list", resource, apierrors.NewInternalError(errors.New("etcd is away")))
			s.wantRefused(s.admitEviction("a-0"), http.StatusInternalServerError, "etcd is away")
		}
	}}})
}

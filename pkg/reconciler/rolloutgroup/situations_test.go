package rolloutgroup

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clienttesting "k8s.io/client-go/testing"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/admission"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
)

var everyPod = []string{"a-0", "a-1", "a-2", "b-0", "b-1", "b-2", "c-0", "c-1", "c-2"}

// TestSituations has the known ways in which a zone rollout stalls or does harm. Situations 30 and 31
// are about the webhooks' set-up, and are in package zonewebhook.
func TestSituations(t *testing.T) {
	runScenarios(t, []scenario{{"01 a refused downscale neither stops the rollout nor is given up", func(s *fixture) {
		s.grow("c", 4)
		s.admit = forbidding("patch", sets)
		s.change("c", follows("a"), version("v2"))
		s.elapse(time.Minute)
		s.wantDeleted("c-0", "c-1", "c-2", "c-3")
		s.wantRolledOut()
		s.want(isScaled, "False", "WriteFailed", "c: ", "a policy says no")
		s.admit = nil
		s.elapse(30 * time.Second)
		s.wantSizes(3, 3, 3)
	}}, {"02 an outdated stuck pod is replaced first and alone", func(s *fixture) {
		for i, cause := range []string{
			"CrashLoopBackOff", "ImagePullBackOff", "ErrImagePull", "InvalidImageName", "CreateContainerConfigError", "CreateContainerError", "Unschedulable",
		} {
			s.setPodState(cause, "a-1")
			s.change("abc", version(fmt.Sprint("v", i+2)))
			s.act()
			s.wantDeleted("a-1")
			s.elapse(0)
			s.wantRolledOut()
			s.deleted = nil
		}
	}}, {"03 stuck pods in two zones are replaced, and no others", func(s *fixture) {
		s.budget(byZone)
		s.setPodState("CrashLoopBackOff", "a-0", "b-0")
		s.change("abc", version("v2"))
		s.act()
		s.wantDeleted("a-0", "b-0")
	}}, {"04 a pod that does not come back holds the rollout", func(s *fixture) {
		s.remove(pods, "a-0")
		s.change("abc", version("v2"))
		s.wait(time.Minute)
		s.wantDeleted()
		s.want(isReady, "Unknown", "Rolling", "a-0 does not exist")
	}}, {"05 a paused zone is skipped only while it is whole", func(s *fixture) {
		s.setPodState(unready, "a-2")
		s.change("a", paused)
		s.change("abc", version("v2"))
		s.wait(time.Minute)
		s.wantDeleted()
		s.want(isReady, "Unknown", "WaitingForZone", "a-2 is not ready")
		s.elapse(time.Hour)
		s.wantDeleted(everyPod[3:]...)
		s.want(isReady, "Unknown", "Paused", "StatefulSet a")
	}}, {"06 a terminating pod uses the budget, also on caches that do not show it", func(s *fixture) {
		s.change("abc", version("v2"))
		s.sync(cachedKinds...)
		s.terminate("a-2")
		s.reconcileGroup()
		s.act()
		s.wantDeleted()
	}}, {"07 a set never deletes another's pods, whatever labels they share", func(s *fixture) {
		s.put(sets, newSet("x", version("other"), label(zones.LabelGroup, ""), func(set *appsv1.StatefulSet) { set.Spec.Selector = s.set("a").Spec.Selector }))
		s.elapse(0)
		s.change("abc", version("v2"))
		s.elapse(time.Minute)
		s.wantDeleted(everyPod...)
	}}, {"08 pods need no name label", func(s *fixture) {
		if _, named := s.pod("a-0").Labels["name"]; named {
			s.t.Fatal("the pods have a name label")
		}
		s.change("abc", version("v2"))
		s.elapse(0)
		s.wantDeleted(everyPod...)
		s.wantRolledOut()
	}}, {"09 minReadySeconds spaces the deletes", func(s *fixture) {
		s.change("abc", version("v2"), func(set *appsv1.StatefulSet) { set.Spec.MinReadySeconds = 60 })
		s.elapse(59 * time.Second)
		s.wantDeleted("a-0")
		s.elapse(time.Second)
		s.wantDeleted("a-1")
	}}, {"10 the time between downscales puts no gap into a rollout", func(s *fixture) {
		s.change("abc", minTime("5m"), version("v2"))
		s.elapse(0)
		s.wantRolledOut()
	}}, {"11 a set is annotated after its downscale, not during admission", func(s *fixture) {
		s.change("a", prepares)
		before := s.set("a").ResourceVersion
		s.wantAllowed(s.admitScale("a", 2))
		s.act()
		if s.set("a").ResourceVersion != before {
			s.t.Fatal("the set was written during admission, so the autoscaler's write would conflict")
		}
		s.change("a", replicas(2))
		s.elapse(0)
		s.wantCalls("POST a-2/prepare")
		if got, want := s.set("a").Annotations[zones.AnnotationLastDownscale], time.Now().UTC().Format(time.RFC3339); got != want {
			s.t.Fatalf("last-downscale = %q, want %q", got, want)
		}
	}}, {"12 of two downscales at once, one wins", func(s *fixture) {
		s.change("abc", prepares)
		other := newReplica(s.world, s.world.serve)
		s.admit = func(action clienttesting.Action) error {
			if action.Matches("update", ledgers) { // The first has read everything, and the second overtakes it.
				s.admit = nil
				s.wantAllowed(other.admitScale("b", 2))
			}
			return nil
		}
		s.wantRefused(s.admitScale("a", 2), http.StatusForbidden, "b is shrinking")
		s.wantCalls("POST b-2/prepare")
	}}, {"13 absent pods are skipped, and a live pod's failure refuses", func(s *fixture) {
		s.grow("a", 5)
		s.change("a", prepares, replicas(225))
		s.answers["a-4"] = http.StatusInternalServerError
		s.wantRefused(s.admitScale("a", 3), http.StatusForbidden, "a-4", "500")
		clear(s.answers)
		s.calls = nil
		s.wantAllowed(s.admitScale("a", 3))
		s.wantCalls("POST a-3/prepare", "POST a-4/prepare")
	}}, {"14 a path gets one slash, and a redirect is no success", func(s *fixture) {
		s.change("a", prepares, annotation(zones.AnnotationPreparePath, "/ingester/prepare_shutdown"))
		s.answers["a-2"] = http.StatusMovedPermanently
		s.wantRefused(s.admitScale("a", 2), http.StatusForbidden, "301")
		s.wantCalls("POST a-2/ingester/prepare_shutdown")
	}}, {"15 pods are reached although serviceName names no Service", func(s *fixture) {
		// Package podcall shows that the connection goes to the pod's address.
		s.change("a", prepares, func(set *appsv1.StatefulSet) { set.Spec.ServiceName = "no-such-service" })
		s.wantAllowed(s.admitScale("a", 2))
		s.wantCalls("POST a-2/prepare")
	}}, {"16 prepare-downscale as an annotation is warned of", func(s *fixture) {
		wrong := annotation(zones.LabelPrepareDownscale, "true")
		s.wantAllowed(s.admitChange(admission.PathStatefulSet, "a", wrong), "prepare-downscale has no effect; make it a label")
		s.change("a", wrong)
		s.act()
		s.want(isConfigured, "False", "Misconfigured", "a: ", "make it a label")
	}}, {"17 a pod that outlives its preparation is told", func(s *fixture) {
		s.change("a", prepares)
		s.wantAllowed(s.admitScale("a", 2)) // The write never lands.
		s.restart()
		s.wait(45 * time.Second)
		s.wantCalls("POST a-2/prepare", "DELETE a-2/prepare")

		s.scale("a", 2)
		s.act()
		s.scale("a", 3) // Before Kubernetes has removed the pod.
		s.act()
		s.wantCalls("POST a-2/prepare", "DELETE a-2/prepare")
	}}, {"18 followers wait after a downscale that no webhook saw", func(s *fixture) {
		s.change("b", follows("a"), minTime("12h"))
		s.change("c", follows("b"), minTime("12h"))
		s.change("a", replicas(2))
		s.elapse(time.Hour)
		s.restart()
		s.elapse(11*time.Hour - time.Second)
		s.wantSizes(2, 3, 3)
		s.want(isScaled, "Unknown", "WaitingForMinTime", "b: it shrinks at")
		s.elapse(time.Second)
		s.wantSizes(2, 2, 3)
		s.elapse(12 * time.Hour)
		s.wantSizes(2, 2, 2)
	}}, {"19 an absent leader or reference is reported, and the rest scale", func(s *fixture) {
		for reason, absent := range map[string]setOption{"LeaderNotFound": follows("gone"), "ReferenceUnreadable": mirrors("gone")} {
			size := *s.set("a").Spec.Replicas + 1
			s.change("b", func(set *appsv1.StatefulSet) { set.Annotations = nil }, absent)
			s.change("c", follows("a"))
			s.change("a", replicas(size))
			s.elapse(0)
			s.wantSizes(size, 3, size)
			s.want(isScaled, "False", reason, "b: ", "gone")
		}
	}}, {"20 a set with both a leader and a reference follows the leader, and tells the reference", func(s *fixture) {
		s.template("size", 5)
		s.change("b", follows("a"), mirrors("size"), version("v2"))
		for _, size := range []int32{3, 4, 2} {
			s.change("a", replicas(size))
			s.elapse(time.Minute)
			s.wantSizes(size, size, 3)
			s.wantWrittenBack(size)
			s.want(isScaled, "True", "")
			s.want(isConfigured, "True", "")
		}
		s.wantRolledOut()
	}}, {"21 a wait ends on time in a quiet namespace", func(s *fixture) {
		// TestWatches shows that a change to the reference starts a pass.
		s.template("size", 2)
		s.change("a", mirrors("size"), delays("100s"))
		s.elapse(99 * time.Second)
		s.wantSizes(3, 3, 3)
		s.elapse(time.Second)
		s.wantSizes(2, 3, 3)
	}}, {"22 calls go to the real ordinals", func(s *fixture) {
		s.change("ab", func(set *appsv1.StatefulSet) { set.Spec.Ordinals = &appsv1.StatefulSetOrdinals{Start: 10} })
		s.elapse(0)
		s.template("size", 2)
		s.change("b", mirrors("size"), delays("1h"))
		s.change("a", prepares)
		s.act()
		s.wantAllowed(s.admitScale("a", 2))
		s.wantCalls("POST a-12/prepare", "DELETE b-10/delay", "DELETE b-11/delay", "POST b-12/delay")
	}}, {"23 a rollout waits for a pod that is being evicted from another zone", func(s *fixture) {
		s.budget(byPartition)
		s.wantAllowed(s.admitEviction("b-0"))
		s.change("a", version("v2"))
		s.act()
		s.terminate("b-0")
		s.act()
		s.wantDeleted()
		s.elapse(0)
		s.wantDeleted("a-0", "a-1", "a-2")
	}}, {"24 a pod that its partition holds back does not hold back the next", func(s *fixture) {
		delayed := byPartition
		delayed.CrossZoneEvictionDelay = "5m"
		s.budget(delayed)
		s.terminate("b-0")
		s.elapse(0)
		s.change("a", version("v2"))
		s.elapse(5*time.Minute - time.Second)
		s.wantDeleted("a-1", "a-2")
		s.want(isReady, "Unknown", "WaitingForBudget", "b-0 is within crossZoneEvictionDelay")
		s.elapse(time.Second)
		s.wantDeleted("a-0")
	}}, {"25 a dry run reserves nothing", func(s *fixture) {
		s.budget(byZone)
		s.wantAllowed(s.admitEviction("a-0", metav1.DryRunAll))
		s.wantAllowed(s.admitEviction("b-0"))
		s.wantRefused(s.admitEviction("a-0", metav1.DryRunAll), http.StatusTooManyRequests)
	}}, {"26 a pod on a lost node is down", func(s *fixture) {
		s.budget(byZone)
		edit(s.apiServer, pods, "b-0", func(pod *corev1.Pod) { pod.Status.Conditions[0].Status = corev1.ConditionFalse })
		s.wantRefused(s.admitEviction("a-0"), http.StatusTooManyRequests, "b-0 is not ready")
	}}, {"27 an approval survives a restart, and then expires", func(s *fixture) {
		s.budget(byZone)
		s.wantAllowed(s.admitEviction("a-0"))
		s.restart()
		s.wait(2*time.Minute - time.Second)
		s.wantRefused(s.admitEviction("b-0"), http.StatusTooManyRequests, "a-0 is approved for eviction")
		s.wait(time.Second)
		s.wantAllowed(s.admitEviction("b-0"))
	}}, {"28 a budget that selects one set is named as the cause", func(s *fixture) {
		s.budget(rolloutv1.ZoneAwarePodDisruptionBudgetSpec{Selector: metav1.LabelSelector{MatchLabels: map[string]string{"zone": "a"}}})
		s.change("a", label("zone", "a"), version("v2"))
		s.elapse(time.Minute)
		s.wantDeleted()
		s.want(isReady, "False", "BudgetUnusable", "selects 1 StatefulSets but needs at least 2")
		s.want(isConfigured, "False", "Misconfigured", "needs at least 2")
	}}, {"29 rollouts go on without the budgets' CRD, or the right to list them", func(s *fixture) {
		// TestStartsWithoutTheOptionalKinds shows that the process starts.
		for i, refusal := range []error{apierrors.NewNotFound(rolloutv1.Resource(budgets), ""), apierrors.NewForbidden(rolloutv1.Resource(budgets), "", nil)} {
			s.admit = failing("list", budgets, refusal)
			s.change("abc", version(fmt.Sprint("v", i+2)))
			s.elapse(0)
			s.wantRolledOut()
		}
		s.wantDeleted(slices.Concat(everyPod, everyPod)...)
	}}, {"32 a quick revert deletes no good pod", func(s *fixture) {
		s.change("a", version("v2"))
		edit(s.apiServer, sets, "a", version("v1")) // The status still names v2.
		s.act()
		s.want(isReady, "Unknown", "OutOfDate")
		s.elapse(0)
		s.wantDeleted()
		s.wantRolledOut()
	}}})
}

package rolloutgroup

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	admissionv1 "k8s.io/api/admission/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

const (
	isReady      = apis.ConditionReady
	isRolledOut  = v1alpha1.RolloutGroupConditionRolledOut
	isScaled     = v1alpha1.RolloutGroupConditionScaled
	isConfigured = v1alpha1.RolloutGroupConditionConfigured
)

// fixture runs a scenario in virtual time. It starts with zones a, b and c, each with three pods that have been
// ready for an hour, and with one idle replica of the zones process.
type fixture struct {
	*world
	*replica
	t *testing.T
}

type scenario struct {
	name string
	run  func(s *fixture)
}

func runScenarios(t *testing.T, scenarios []scenario) {
	for _, scenario := range scenarios {
		t.Run(scenario.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := &fixture{world: newWorld(), t: t}
				for _, name := range []string{"a", "b", "c"} {
					s.put(sets, newSet(name))
				}
				s.restart()
				s.elapse(time.Hour)
				scenario.run(s)
			})
		})
	}
}

func (s *fixture) restart() { s.replica = newReplica(s.world, s.world.serve) }

// act reconciles until nothing changes, while Kubernetes stands still.
func (s *fixture) act() { s.wait(0) }

// wait lets time pass, while Kubernetes stands still.
func (s *fixture) wait(d time.Duration) { s.runFor(d, func() {}) }

// elapse lets time pass, while Kubernetes does its part at once.
func (s *fixture) elapse(d time.Duration) { s.runFor(d, s.kubernetes) }

// grow resizes sets without going through our webhooks, and brings up their pods.
func (s *fixture) grow(names string, n int32) {
	s.change(names, replicas(n))
	s.elapse(time.Hour)
}

// wantDeleted checks the pods that we have deleted since the last check.
func (s *fixture) wantDeleted(want ...string) {
	s.t.Helper()
	if diff := cmp.Diff(want, s.deleted, cmpopts.EquateEmpty()); diff != "" {
		s.t.Fatalf("deleted pods (-want, +got):\n%s\nReady: %v", diff, s.condition(isReady))
	}
	s.deleted = nil
}

// wantCalls checks the calls that pods have had since the last check, in any order.
func (s *fixture) wantCalls(want ...string) {
	s.t.Helper()
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(s.calls))); diff != "" {
		s.t.Fatalf("calls to pods (-want, +got):\n%s", diff)
	}
	s.calls = nil
}

func (s *fixture) wantSizes(a, b, c int32) {
	s.t.Helper()
	if got := [3]int32{*s.set("a").Spec.Replicas, *s.set("b").Spec.Replicas, *s.set("c").Spec.Replicas}; got != [3]int32{a, b, c} {
		s.t.Fatalf("sizes = %v, want [%d %d %d]; Scaled: %v", got, a, b, c, s.condition(isScaled))
	}
}

func (s *fixture) want(condition apis.ConditionType, status corev1.ConditionStatus, reason string, mentions ...string) {
	s.t.Helper()
	got := s.condition(condition)
	if got.Status != status || got.Reason != reason || !containsAll(got.Message, mentions) {
		s.t.Fatalf("%s = %v, want %s %s that mentions %q", condition, got, status, reason, mentions)
	}
}

func (s *fixture) wantRolledOut() {
	s.t.Helper()
	s.want(isReady, "True", "")
	for _, set := range all[*appsv1.StatefulSet](s.apiServer, sets) {
		for _, pod := range s.podsOf(set.Name) {
			if got := pod.Labels[appsv1.StatefulSetRevisionLabel]; got != revisionOf(set) || set.Status.CurrentRevision != got {
				s.t.Fatalf("pod %s has %s and its set's current revision is %s, want %s", pod.Name, got, set.Status.CurrentRevision, revisionOf(set))
			}
		}
	}
}

func (s *fixture) wantAllowed(response *admissionv1.AdmissionResponse, warnings ...string) {
	s.t.Helper()
	if !response.Allowed || !containsAll(strings.Join(response.Warnings, "\n"), warnings) || (len(warnings) == 0) != (len(response.Warnings) == 0) {
		s.t.Fatalf("response = %v with warnings %q, want it allowed with warnings %q", response.Result, response.Warnings, warnings)
	}
}

func (s *fixture) wantRefused(response *admissionv1.AdmissionResponse, code int32, mentions ...string) {
	s.t.Helper()
	if response.Allowed || response.Result.Code != code || !containsAll(response.Result.Message, mentions) {
		s.t.Fatalf("response = %v, want a refusal with %d that mentions %q", response.Result, code, mentions)
	}
}

// scale is an autoscaler's write that must be admitted.
func (s *fixture) scale(set string, to int32) {
	s.t.Helper()
	s.wantAllowed(s.admitScale(set, to))
	s.change(set, replicas(to))
}

func containsAll(text string, parts []string) bool {
	return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(text, part) })
}

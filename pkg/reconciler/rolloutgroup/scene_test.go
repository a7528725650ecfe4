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

// scene is a story told in virtual time. It starts with zones a, b and c, each of three pods that
// have been ready for an hour, and with one replica that is at rest.
type scene struct {
	*world
	*replica
	t *testing.T
}

type story struct {
	name string
	tell func(s *scene)
}

func tell(t *testing.T, stories []story) {
	for _, story := range stories {
		t.Run(story.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := &scene{world: newWorld(), t: t}
				for _, name := range []string{"a", "b", "c"} {
					s.put(sets, newSet(name))
				}
				s.restart()
				s.pass(time.Hour)
				story.tell(s)
			})
		})
	}
}

func (s *scene) restart() { s.replica = newReplica(s.world, s.world.serve) }

// act lets us act, while Kubernetes stands still.
func (s *scene) act() { s.wait(0) }

// wait lets time pass, while Kubernetes stands still.
func (s *scene) wait(d time.Duration) { s.live(d, func() {}) }

// pass lets time pass, while Kubernetes does its part at once.
func (s *scene) pass(d time.Duration) { s.live(d, s.kubernetes) }

// grow gives sets a size by other means than ours, and brings up their pods.
func (s *scene) grow(names string, n int32) {
	s.change(names, replicas(n))
	s.pass(time.Hour)
}

// wantDeleted checks the pods that we have deleted since the last check.
func (s *scene) wantDeleted(want ...string) {
	s.t.Helper()
	if diff := cmp.Diff(want, s.deleted, cmpopts.EquateEmpty()); diff != "" {
		s.t.Fatalf("deleted pods (-want, +got):\n%s\nReady: %v", diff, s.condition(isReady))
	}
	s.deleted = nil
}

// wantCalls checks the calls that pods have had since the last check, in any order.
func (s *scene) wantCalls(want ...string) {
	s.t.Helper()
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(s.calls))); diff != "" {
		s.t.Fatalf("calls to pods (-want, +got):\n%s", diff)
	}
	s.calls = nil
}

func (s *scene) wantSizes(a, b, c int32) {
	s.t.Helper()
	if got := [3]int32{*s.set("a").Spec.Replicas, *s.set("b").Spec.Replicas, *s.set("c").Spec.Replicas}; got != [3]int32{a, b, c} {
		s.t.Fatalf("sizes = %v, want [%d %d %d]; Scaled: %v", got, a, b, c, s.condition(isScaled))
	}
}

func (s *scene) want(condition apis.ConditionType, status corev1.ConditionStatus, reason string, mentions ...string) {
	s.t.Helper()
	got := s.condition(condition)
	if got.Status != status || got.Reason != reason || !containsAll(got.Message, mentions) {
		s.t.Fatalf("%s = %v, want %s %s that mentions %q", condition, got, status, reason, mentions)
	}
}

func (s *scene) wantRolledOut() {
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

func (s *scene) wantAllowed(response *admissionv1.AdmissionResponse, warnings ...string) {
	s.t.Helper()
	if !response.Allowed || !containsAll(strings.Join(response.Warnings, "\n"), warnings) || (len(warnings) == 0) != (len(response.Warnings) == 0) {
		s.t.Fatalf("response = %v with warnings %q, want it allowed with warnings %q", response.Result, response.Warnings, warnings)
	}
}

func (s *scene) wantRefused(response *admissionv1.AdmissionResponse, code int32, mentions ...string) {
	s.t.Helper()
	if response.Allowed || response.Result.Code != code || !containsAll(response.Result.Message, mentions) {
		s.t.Fatalf("response = %v, want a refusal with %d that mentions %q", response.Result, code, mentions)
	}
}

// scale is an autoscaler's write that must be admitted.
func (s *scene) scale(set string, to int32) {
	s.t.Helper()
	s.wantAllowed(s.admitScale(set, to))
	s.change(set, replicas(to))
}

func containsAll(text string, parts []string) bool {
	return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(text, part) })
}

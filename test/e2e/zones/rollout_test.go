//go:build e2e

package zones

import (
	"slices"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	"ebbtide.dev/serving/test/internal/harness"
)

func TestScalingErrorsDoNotStopTheRollout(t *testing.T) {
	t.Parallel()
	g := newGroup(t,
		zone{replicas: 3},
		zone{replicas: 2, annotations: pairs{leader: "no-such-zone"}},
		zone{replicas: 3, annotations: pairs{leader: "a"}, labels: pairs{"grafana.com/no-downscale": "true"}})
	g.resize("a", 2)
	g.WaitPods(inGroup, 7)

	seen := g.record()
	g.deploy("v2")
	g.waitRolledOut("v2")
	if down := seen.expectAtMost(1, 1); len(down) != 7 {
		t.Errorf("Replaced %v, want all 7 pods", down)
	}
	g.waitFor(func(group *v1alpha1.RolloutGroup) error {
		return harness.IsFalse(group, v1alpha1.RolloutGroupConditionScaled, `b: its leader "no-such-zone"`, "c: the label grafana.com/no-downscale")
	})
	if set := g.set("c"); *set.Spec.Replicas != 3 || set.Status.CurrentRevision != set.Status.UpdateRevision {
		t.Errorf("c has %d replicas and the status %+v", *set.Spec.Replicas, set.Status)
	}
}

func TestBadVersionStopsInTheFirstZoneAndAFixHealsIt(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		env   corev1.EnvVar
		words []string
	}{
		"crashes":     {corev1.EnvVar{Name: "EXIT_CODE", Value: "3"}, []string{"a-0 is stuck in CrashLoopBackOff"}},
		"never ready": {corev1.EnvVar{Name: "READY_DELAY", Value: "1h"}, []string{"ProgressDeadlineExceeded", "a-0 is not ready"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			z := zone{replicas: 2, annotations: pairs{"ebbtide.dev/zone-progress-deadline": "8s"}}
			g := newGroup(t, z, z)
			seen := g.record()
			g.deploy("bad", tc.env)
			g.waitFor(func(group *v1alpha1.RolloutGroup) error {
				return harness.IsFalse(group, apis.ConditionReady, tc.words...)
			})
			if down := seen.expectAtMost(1, 1); !slices.Equal(down, []string{"a-0"}) {
				t.Fatalf("The bad version reached %v", down)
			}
			g.deploy("fixed")
			g.waitRolledOut("fixed")
			seen.expectAtMost(1, 1)
		})
	}
}

func TestFixForCrashingHelpersGoesOneZoneAtATime(t *testing.T) {
	t.Parallel()
	z := zone{replicas: 1}
	g := startGroup(t, func(pod *corev1.PodSpec) {
		pod.Containers = append(pod.Containers, corev1.Container{
			Name: "helper", Image: image, Env: []corev1.EnvVar{{Name: "PORT", Value: "8081"}, {Name: "EXIT_CODE", Value: "3"}},
		})
	}, z, z, z)
	g.waitFor(func(group *v1alpha1.RolloutGroup) error {
		return harness.IsFalse(group, apis.ConditionReady, "a-0 is stuck in CrashLoopBackOff", "b-0 is stuck", "c-0 is stuck")
	})

	// Clients that find pods by a ring use a pod for as long as its app serves.
	seen := g.recordBy(func(pod *corev1.Pod) bool {
		return pod.DeletionTimestamp == nil &&
			slices.ContainsFunc(pod.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool { return c.Name == "app" && c.Ready })
	})
	for _, name := range g.names {
		g.Must(g.update(name, func(set *appsv1.StatefulSet) {
			helper := &set.Spec.Template.Spec.Containers[1]
			set.Spec.Template.Annotations["version"], helper.Env = "fixed", helper.Env[:1]
		}))
	}
	g.waitRolledOut("fixed")
	seen.expectAtMost(1, 1)
}

func TestSetOfAnotherAppIsLeftOut(t *testing.T) {
	t.Parallel()
	g := newGroup(t, zone{replicas: 1}, zone{replicas: 1})
	other := zone{}.statefulSet("other")
	other.Spec.UpdateStrategy.Type = appsv1.RollingUpdateStatefulSetStrategyType
	harness.Create(g.Env, g.Kube.AppsV1().StatefulSets(g.Namespace), other)
	g.deploy("v2")
	g.waitFor(func(group *v1alpha1.RolloutGroup) error {
		return harness.IsFalse(group, apis.ConditionReady, "NotOnDelete", "StatefulSet other")
	})
	g.Must(g.update("other", func(set *appsv1.StatefulSet) { set.Annotations = pairs{"ebbtide.dev/zone-group": "none"} }))
	g.waitRolledOut("v2")
}

func TestZonesSoak(t *testing.T) {
	t.Parallel()
	const soak = 8 * time.Second
	z := zone{replicas: 1, annotations: pairs{"ebbtide.dev/zone-soak": soak.String()}}
	g := newGroup(t, z, z)
	g.deploy("v2")
	g.waitRolledOut("v2")

	a, b := g.Pods("zone=a")[0], g.Pods("zone=b")[0]
	ready := podstatus.Condition(&a, corev1.PodReady)
	if gap := b.CreationTimestamp.Sub(ready.LastTransitionTime.Time); gap < soak {
		t.Errorf("b was replaced %v after a was ready, want %v", gap, soak)
	}
}

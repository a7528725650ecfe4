package zones

import (
	"fmt"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
)

var now = time.Unix(1e9, 0)

// viewOf builds zones a, b, … from a picture such as "rr ru r-", which has a letter for each pod:
// r is ready, y ready since just now, o ready but outdated, u unready, p pending and - missing.
// h is outdated and has been unready for 10 s, and x for an hour.
func viewOf(t *testing.T, picture string, specs ...budgetSpec) *View {
	t.Helper()
	return observe(t, sourceOf(t, picture, specs...))
}

// sourceOf is viewOf for a test that changes the sets first.
func sourceOf(t *testing.T, picture string, specs ...budgetSpec) Source {
	t.Helper()
	var pods []*corev1.Pod
	src := Source{Pods: func(*appsv1.StatefulSet) ([]*corev1.Pod, error) { return pods, nil }}
	for i, states := range strings.Fields(picture) {
		set := testSet(string(rune('a'+i)), int32(len(states)), nil)
		src.Sets = append(src.Sets, set)
		for ordinal, state := range states {
			if state != '-' {
				pods = append(pods, TrimPod(testPod(set, ordinal, state)))
			}
		}
	}
	for _, spec := range specs {
		budget, err := CompileBudget(testBudget(spec))
		if err != nil {
			t.Fatal(err)
		}
		src.Budgets = append(src.Budgets, budget)
	}
	return src
}

func observe(t *testing.T, src Source) *View {
	t.Helper()
	v, err := Observe(now, src, InGroup("g"))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func testPod(set *appsv1.StatefulSet, ordinal int, state rune) *corev1.Pod {
	name := fmt.Sprintf("%s-%d", set.Name, ordinal)
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Name: name, UID: types.UID(name), Labels: pairs{"app": "store", appsv1.StatefulSetRevisionLabel: "v1"},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(set, appsv1.SchemeGroupVersion.WithKind("StatefulSet"))},
		},
		Status: corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{
			{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: metav1.NewTime(now.Add(-time.Hour))},
		}},
	}
	switch state {
	case 'y':
		pod.Status.Conditions[0].LastTransitionTime.Time = now
	case 'o':
		pod.Labels[appsv1.StatefulSetRevisionLabel] = "v0"
	case 'u':
		pod.Status.ContainerStatuses = []corev1.ContainerStatus{{Ready: false}}
	case 'h', 'x':
		pod.Labels[appsv1.StatefulSetRevisionLabel] = "v0"
		if pod.Status.Conditions[0].Status = corev1.ConditionFalse; state == 'h' {
			pod.Status.Conditions[0].LastTransitionTime.Time = now.Add(-10 * time.Second)
		}
	case 'p':
		pod.Status.Phase = corev1.PodPending
	}
	return pod
}

type pairs = map[string]string

func testSet(name string, replicas int32, annotations pairs) *appsv1.StatefulSet {
	return &appsv1.StatefulSet{
		ObjectMeta: metav1.ObjectMeta{Name: name, UID: types.UID(name), Labels: pairs{LabelGroup: "g", "app": "store"}, Annotations: annotations},
		Spec: appsv1.StatefulSetSpec{
			Replicas: &replicas, ServiceName: "store", UpdateStrategy: appsv1.StatefulSetUpdateStrategy{Type: appsv1.OnDeleteStatefulSetStrategyType},
		},
		Status: appsv1.StatefulSetStatus{Replicas: replicas, UpdateRevision: "v1"},
	}
}

type budgetSpec = rolloutv1.ZoneAwarePodDisruptionBudgetSpec

const partitions = "[a-z]-([0-9]+)"

func n(value int32) *int32 { return &value }

func testBudget(spec budgetSpec) *rolloutv1.ZoneAwarePodDisruptionBudget {
	if spec.Selector.MatchLabels == nil {
		spec.Selector.MatchLabels = pairs{"app": "store"}
	}
	return &rolloutv1.ZoneAwarePodDisruptionBudget{ObjectMeta: metav1.ObjectMeta{Name: "budget", UID: "budget"}, Spec: spec}
}

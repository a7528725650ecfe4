package harness

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// CreateZones creates a rollout group of StatefulSets, each with one pod of the test app, and waits until it is Ready.
func (e *Env) CreateZones(group string, sets ...string) {
	e.T.Helper()
	for _, name := range sets {
		labels := map[string]string{"rollout-group": group, "name": name}
		Create(e, e.Kube.AppsV1().StatefulSets(e.Namespace), &appsv1.StatefulSet{
			ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels},
			Spec: appsv1.StatefulSetSpec{
				Selector:       &metav1.LabelSelector{MatchLabels: labels},
				UpdateStrategy: appsv1.StatefulSetUpdateStrategy{Type: appsv1.OnDeleteStatefulSetStrategyType},
				Template: corev1.PodTemplateSpec{
					ObjectMeta: metav1.ObjectMeta{Labels: labels},
					Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Image: e.Image("testapp")}}},
				},
			},
		})
	}
	e.WaitReadyPods("rollout-group="+group, len(sets))
	WaitFor(e, e.Ebbtide.ZonesV1alpha1().RolloutGroups(e.Namespace), group, IsReady)
}

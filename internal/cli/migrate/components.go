package migrate

import (
	"context"
	"fmt"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/kube/podstatus"
)

// The Deployments of the system namespace. Both products have one named controller.
const (
	controller    = "controller"
	gateway       = "gateway"
	webhook       = "webhook"
	activator     = "activator"
	autoscaler    = "autoscaler"
	autoscalerHPA = "autoscaler-hpa"
	// guestController is Knative's controller during an undo, while Ebbtide's still has the name.
	guestController = "knative-controller"

	nameLabel   = "app.kubernetes.io/name"
	ebbtideName = "ebbtide"
	knativeName = "knative-serving"
)

var knativeComponents = []string{controller, webhook, activator, autoscaler, autoscalerHPA}

// component returns nil if there is no such Deployment.
func (m *Migration) component(ctx context.Context, name string) (*appsv1.Deployment, error) {
	deployment, err := m.Kube.AppsV1().Deployments(systemNamespace).Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	return deployment, nil
}

// scale is enough to stop a component that has a HorizontalPodAutoscaler, which does nothing at 0 replicas.
func (m *Migration) scale(ctx context.Context, name string, replicas int32) error {
	return m.patch(ctx, deployments, &metav1.ObjectMeta{Namespace: systemNamespace, Name: name}, fields{"spec": fields{"replicas": replicas}})
}

// stop returns a part of a step that scales components to 0, and waits until none of their pods matches isLeft.
func (m *Migration) stop(isLeft func(*corev1.Pod) bool, names ...string) func(context.Context) error {
	return m.awaiting(0, func(ctx context.Context) (left []string, _ error) {
		for _, name := range names {
			deployment, err := m.component(ctx, name)
			if err != nil {
				return nil, err
			} else if deployment == nil {
				continue
			}
			if ptr.Deref(deployment.Spec.Replicas, 1) > 0 {
				if err := m.scale(ctx, name, 0); err != nil {
					return nil, err
				}
			}
			found, err := m.Kube.CoreV1().Pods(systemNamespace).List(ctx, selecting(metav1.FormatLabelSelector(deployment.Spec.Selector)))
			if err != nil {
				return nil, err
			}
			for i := range found.Items {
				if isLeft(&found.Items[i]) {
					left = append(left, fmt.Sprintf("pod %s to end", found.Items[i].Name))
				}
			}
		}
		return left, nil
	})
}

// isRunning includes a pod that is terminating.
func isRunning(pod *corev1.Pod) bool { return !podstatus.HasEnded(pod) }

// resume returns a part of a step that gives Knative's components their replicas back, and waits for them.
func (m *Migration) resume(names ...string) func(context.Context) error {
	return func(ctx context.Context) error {
		running := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return m.record.Replicas[name] == 0 })
		for _, name := range running {
			if err := m.scale(ctx, name, m.record.Replicas[name]); err != nil {
				return err
			}
		}
		return m.available(running...)(ctx)
	}
}

// available returns a part of a step that waits until components have all their pods.
func (m *Migration) available(names ...string) func(context.Context) error {
	return m.awaiting(0, func(ctx context.Context) (left []string, _ error) {
		for _, name := range names {
			deployment, err := m.component(ctx, name)
			if err != nil {
				return nil, err
			}
			if deployment == nil || !isRolledOut(deployment) || deployment.Status.AvailableReplicas == 0 {
				left = append(left, fmt.Sprintf("the pods of Deployment %s/%s", systemNamespace, name))
			}
		}
		return left, nil
	})
}

func isRolledOut(d *appsv1.Deployment) bool {
	want := ptr.Deref(d.Spec.Replicas, 1)
	return d.Status.ObservedGeneration == d.Generation && d.Status.Replicas == want && d.Status.UpdatedReplicas == want && d.Status.AvailableReplicas == want
}

// startGuestController runs Knative's controller beside Ebbtide's.
func (m *Migration) startGuestController(ctx context.Context) error {
	original, err := m.knativeController(ctx)
	if err != nil {
		return err
	}
	guest := &appsv1.Deployment{ObjectMeta: ownMeta(systemNamespace, guestController), Spec: original.Spec}
	// With its own label it would be taken for a pod of Ebbtide's controller, and be sent admission requests.
	selector := map[string]string{"app": guestController}
	guest.Spec.Replicas, guest.Spec.Selector = new(int32(1)), &metav1.LabelSelector{MatchLabels: selector}
	maps.Copy(guest.Spec.Template.Labels, selector)
	_, err = m.Kube.AppsV1().Deployments(systemNamespace).Create(ctx, guest, metav1.CreateOptions{})
	return ignoreExists(err)
}

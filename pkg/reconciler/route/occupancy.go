package route

import (
	"context"
	"errors"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/rollout"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// occupancy holds, by Revision name, the most pods that it has or can still get. Terminating ones count.
type occupancy map[string]int32

func occupancyOf(autoscalers []*autoscalingv1alpha1.PodAutoscaler, deployments []*appsv1.Deployment, pods []*corev1.Pod) occupancy {
	occupied := occupancy{}
	for _, pod := range pods {
		if pod.Status.Phase != corev1.PodFailed && pod.Status.Phase != corev1.PodSucceeded {
			occupied[pod.Labels[keys.Revision]]++
		}
	}
	for _, deployment := range deployments {
		name := deployment.Labels[keys.Revision]
		occupied[name] = max(occupied[name], ptr.Deref(deployment.Spec.Replicas, 1), deployment.Status.Replicas)
		if deployment.Status.ObservedGeneration < deployment.Generation {
			occupied[name] = rollout.Unbounded
		}
	}
	for _, pa := range autoscalers {
		occupied[pa.Name] = max(occupied[pa.Name], ptr.Deref(pa.Spec.MaxPods, rollout.Unbounded))
		if !conditions.Observed(pa) || pa.Annotations[keys.ClaimsRoom] != "" {
			occupied[pa.Name] = rollout.Unbounded
		}
	}
	return occupied
}

func (r *reconciler) cachedOccupancy(namespace, configuration string) occupancy {
	key, cached := watch.Key(namespace, configuration), r.byConfiguration
	return occupancyOf(cached.autoscalers.Get(key), cached.deployments.Get(key), cached.pods.Get(key))
}

func (r *reconciler) freshOccupancy(ctx context.Context, namespace, configuration string) (occupancy, error) {
	ofConfiguration := metav1.ListOptions{LabelSelector: labels.Set{keys.Configuration: configuration}.String()}
	// Causes are read before their effects, so that what passes from one kind to the next is still seen.
	autoscalers, autoscalersErr := r.client.AutoscalingV1alpha1().PodAutoscalers(namespace).List(ctx, ofConfiguration)
	deployments, deploymentsErr := r.kube.AppsV1().Deployments(namespace).List(ctx, ofConfiguration)
	pods, podsErr := r.kube.CoreV1().Pods(namespace).List(ctx, ofConfiguration)
	if err := errors.Join(autoscalersErr, deploymentsErr, podsErr); err != nil {
		return nil, err
	}
	return occupancyOf(watch.Pointers(autoscalers.Items), watch.Pointers(deployments.Items), watch.Pointers(pods.Items)), nil
}

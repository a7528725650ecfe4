package drain

import (
	"context"
	"fmt"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
)

// A pod's progress is stored in annotations on the pod itself. Each step is then a compare-and-swap on
// one object, and nothing is left behind when the pod goes.
const (
	firstAskedKey = annotations.InternalPrefix + "eviction-first-asked"
	lastAskedKey  = annotations.InternalPrefix + "eviction-last-asked"
	allowedKey    = annotations.InternalPrefix + "eviction-allowed"
	attemptsKey   = annotations.InternalPrefix + "eviction-attempts"

	// lowestDeletionCost puts a pod first in line when its ReplicaSet shrinks.
	lowestDeletionCost = "-2147483647"
)

// Change is a set of annotations to write on a pod. A nil value removes one.
type Change map[string]*string

// Request moves a pod to Draining. The time also identifies the request, so that a gateway's answer to
// an earlier one does not count.
func Request(now time.Time) Change { return Change{keys.Drain: stamp(now)} }

// Remove moves a pod to Removing.
func Remove(from Phase, now time.Time) Change {
	change := Change{corev1.PodDeletionCost: ptr.To(lowestDeletionCost)}
	if !from.DrainRequested() {
		change[keys.Drain] = stamp(now)
	}
	return change
}

// RecordEviction notes that someone has just asked to evict a pod.
func RecordEviction(e Eviction, now time.Time) Change {
	change := Change{lastAskedKey: stamp(now)}
	if !e.IsPending(now) {
		change[firstAskedKey], change[attemptsKey] = stamp(now), ptr.To(strconv.Itoa(e.Attempts+1))
	}
	return change
}

// RecordAllowed notes that the API server is about to delete a pod for an evictor.
func RecordAllowed(now time.Time) Change { return Change{allowedKey: stamp(now)} }

// Resume returns a pod to service while its eviction goes on.
func Resume() Change { return Change{keys.Drain: nil} }

// Cancel returns a pod to service, and ends any eviction.
func Cancel() Change { return Change{keys.Drain: nil, firstAskedKey: nil, lastAskedKey: nil} }

// Apply writes a change, unless the pod has changed since it was read.
func Apply(ctx context.Context, kube kubernetes.Interface, pod *corev1.Pod, change Change) (*corev1.Pod, error) {
	patched, err := kube.CoreV1().Pods(pod.Namespace).Patch(ctx, pod.Name, types.MergePatchType, child.MetadataPatch(pod, nil, change), metav1.PatchOptions{})
	if err != nil {
		return nil, fmt.Errorf("annotate pod %q: %w", pod.Name, err)
	}
	return patched, nil
}

// Delete deletes this very pod, and not a later one of the same name.
func Delete(ctx context.Context, kube kubernetes.Interface, pod *corev1.Pod) error {
	err := kube.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, *metav1.NewPreconditionDeleteOptions(string(pod.UID)))
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("delete pod %q: %w", pod.Name, err)
	}
	return nil
}

// SetReplicas scales a Deployment that is not being deleted. It is a compare-and-swap, since other controller
// replicas and an old leader may write the replicas too.
func SetReplicas(ctx context.Context, kube kubernetes.Interface, deployment *appsv1.Deployment, replicas int32) error {
	if deployment.DeletionTimestamp != nil {
		return nil
	}
	patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q},"spec":{"replicas":%d}}`, deployment.ResourceVersion, replicas)
	if _, err := kube.AppsV1().Deployments(deployment.Namespace).Patch(ctx, deployment.Name, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return fmt.Errorf("scale to %d: %w", replicas, err)
	}
	return nil
}

func stamp(now time.Time) *string { return ptr.To(now.UTC().Format(time.RFC3339Nano)) }

// timeIn returns the zero time if the annotation is missing or malformed.
func timeIn(pod *corev1.Pod, key string) time.Time {
	t, _ := time.Parse(time.RFC3339Nano, pod.Annotations[key])
	return t
}

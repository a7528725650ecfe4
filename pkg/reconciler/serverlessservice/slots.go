package serverlessservice

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/slots"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

const reasonPodReplaced = "PodReplaced"

func (r *Reconciler) podsOf(sks *v1alpha1.ServerlessService) []*corev1.Pod {
	return r.pods.Get(watch.Key(sks.Namespace, sks.Labels[keys.RevisionUID]))
}

func (r *Reconciler) assignSlots(ctx context.Context, sks *v1alpha1.ServerlessService) (recheckIn time.Duration, _ error) {
	current := sks.Status.Slots
	if sks.Spec.ContainerConcurrency <= 0 {
		sks.Status.Slots = nil
		return 0, nil
	}

	next, recheckIn := slots.Assign(current, r.facts(sks, r.podsOf(sks)))
	if current != nil && !equality.Semantic.DeepEqual(current, next) {
		// A lost gateway may have left requests on a pod that our cache does not have yet. So before
		// changing anything, decide again on a fresh list.
		selector := labels.Set{keys.RevisionUID: sks.Labels[keys.RevisionUID]}.String()
		list, err := r.kube.CoreV1().Pods(sks.Namespace).List(ctx, metav1.ListOptions{LabelSelector: selector})
		if err != nil {
			return 0, fmt.Errorf("list pods: %w", err)
		}
		next, recheckIn = slots.Assign(current, r.facts(sks, watch.Pointers(list.Items)))
	}
	sks.Status.Slots = next
	return recheckIn, nil
}

func (r *Reconciler) facts(sks *v1alpha1.ServerlessService, pods []*corev1.Pod) slots.Facts {
	f := slots.Facts{Revision: types.UID(sks.Labels[keys.RevisionUID]), Reports: r.reports, Now: time.Now()}
	for _, pod := range pods {
		if !podstatus.HasEnded(pod) {
			f.Pods = append(f.Pods, pod.UID)
			f.Inherited = f.Inherited || pod.CreationTimestamp.Before(&sks.CreationTimestamp)
		}
	}
	return f
}

// deleteRetired deletes the pods that the stored status lists as retired. The list was decided on a fresh
// read, and a pod never leaves it while it exists, so it is safe to act on a cached copy.
func (r *Reconciler) deleteRetired(ctx context.Context, sks *v1alpha1.ServerlessService) error {
	if sks.Status.Slots == nil || len(sks.Status.Slots.Retired) == 0 {
		return nil
	}
	var errs []error
	for _, pod := range r.podsOf(sks) {
		if pod.DeletionTimestamp != nil || !slices.Contains(sks.Status.Slots.Retired, pod.UID) {
			continue
		}
		err := r.kube.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, *metav1.NewPreconditionDeleteOptions(string(pod.UID)))
		switch {
		case err == nil:
			controller.GetEventRecorder(ctx).Eventf(sks, corev1.EventTypeWarning, reasonPodReplaced,
				"Deleted pod %q: a gateway was lost and may have left it with requests, so containerConcurrency could not be kept.", pod.Name)
		case !apierrors.IsNotFound(err) && !apierrors.IsConflict(err):
			errs = append(errs, fmt.Errorf("delete retired pod %q: %w", pod.Name, err))
		}
	}
	return errors.Join(errs...)
}

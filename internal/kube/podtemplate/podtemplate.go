// Package podtemplate changes a Deployment's pod template without a rollout: the pods that run stay, and
// only later ones are made from the new template.
//
// The Deployment controller starts a rollout when none of a Deployment's ReplicaSets has its template, unless
// the Deployment is paused. A paused one still scales. So a replacement takes three writes:
//
//  1. The Deployment gets the template, is paused, and is annotated as unfinished.
//  2. Its ReplicaSet gets the same template.
//  3. The Deployment is resumed, and loses the annotation.
//
// The controller reads ReplicaSets from a cache, and would start a rollout if it saw the third write before the
// second. It copies a Deployment's annotations to the ReplicaSet that has its template, and to no other. So the
// third write waits until the annotation has reached the ReplicaSet.
//
// Every step reads from the API server and is a compare-and-swap, and any process can take the next one.
package podtemplate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/kube/child"
)

const (
	// unfinishedKey has a new value for each replacement, because the ReplicaSet keeps the last one.
	unfinishedKey = "internal.ebbtide.dev/replacing-template"
	pollEvery     = 100 * time.Millisecond
)

var (
	// ErrRollingOut means that a Deployment has pods of another template than its own, which Kubernetes is replacing.
	ErrRollingOut = errors.New("it is in the middle of a rollout; try again when that has ended")
	// ErrPaused means that someone else has paused a Deployment.
	ErrPaused = errors.New("it is paused; resume it with 'kubectl rollout resume'")
)

// Unfinished reports whether a replacement has begun and not ended. Finish or Continue ends it.
func Unfinished(deployment *appsv1.Deployment) bool {
	return deployment.Annotations[unfinishedKey] != ""
}

// Replace gives a Deployment a template, after finishing any earlier replacement. It waits for the Deployment
// controller until ctx ends. deployment may be out of date, but if its template is, Replace fails.
func Replace(ctx context.Context, kube kubernetes.Interface, deployment *appsv1.Deployment, template corev1.PodTemplateSpec) error {
	if err := Finish(ctx, kube, deployment); err != nil {
		return err
	}
	if err := poll(ctx, deployment, func() (bool, error) { return true, Begin(ctx, kube, deployment, template) }); err != nil {
		return err
	}
	return Finish(ctx, kube, deployment)
}

// Finish ends a Deployment's unfinished replacement, if it has one. It waits for the Deployment controller until ctx ends.
func Finish(ctx context.Context, kube kubernetes.Interface, deployment *appsv1.Deployment) error {
	return poll(ctx, deployment, func() (bool, error) { return Continue(ctx, kube, deployment) })
}

func poll(ctx context.Context, deployment *appsv1.Deployment, step func() (done bool, _ error)) error {
	err := wait.PollUntilContextCancel(ctx, pollEvery, true, func(context.Context) (bool, error) {
		done, err := step()
		if apierrors.IsConflict(err) {
			return false, nil
		}
		return done, err
	})
	if wait.Interrupted(err) {
		return fmt.Errorf("wait for Kubernetes to observe Deployment %q: %w", deployment.Name, err)
	}
	return err
}

// Begin makes the first write of Replace, and waits for nothing. After a Conflict it can be tried again.
func Begin(ctx context.Context, kube kubernetes.Interface, deployment *appsv1.Deployment, template corev1.PodTemplateSpec) (err error) {
	defer describe(deployment, &err)
	fresh, err := reread(ctx, kube, deployment)
	switch {
	case err != nil:
		return err
	case sameTemplate(fresh.Spec.Template, template):
		return nil
	case Unfinished(fresh):
		return conflict(fresh, "an earlier replacement is unfinished")
	case !sameTemplate(fresh.Spec.Template, deployment.Spec.Template):
		return errors.New("its template has changed since it was read")
	case fresh.Spec.Paused:
		return ErrPaused
	}
	inUse, _, err := replicaSets(ctx, kube, fresh)
	switch {
	case err != nil:
		return err
	case len(inUse) > 1, len(inUse) == 1 && !sameTemplate(inUse[0].Spec.Template, fresh.Spec.Template):
		return ErrRollingOut
	case len(inUse) == 1:
		fresh.Spec.Paused = true
		metav1.SetMetaDataAnnotation(&fresh.ObjectMeta, unfinishedKey, strconv.FormatInt(fresh.Generation, 10))
	case ptr.Deref(fresh.Spec.Replicas, 1) > 0 && !isObserved(fresh):
		return conflict(fresh, "its first pod is about to be made")
	}
	// Without pods it is not paused. The controller would delete its empty ReplicaSet, and could then not scale it up.
	fresh.Spec.Template = template
	_, err = kube.AppsV1().Deployments(fresh.Namespace).Update(ctx, fresh, metav1.UpdateOptions{})
	return err
}

// Continue takes an unfinished replacement as far as it can without waiting. After a Conflict it can be tried again.
func Continue(ctx context.Context, kube kubernetes.Interface, deployment *appsv1.Deployment) (done bool, err error) {
	defer describe(deployment, &err)
	fresh, err := reread(ctx, kube, deployment)
	switch {
	case err != nil:
		return false, err
	case !Unfinished(fresh):
		return true, nil
	case !isObserved(fresh):
		return false, nil // The controller may still be acting on what it saw before the pause.
	}
	inUse, empty, err := replicaSets(ctx, kube, fresh)
	if err != nil {
		return false, err
	}
	if len(inUse) == 1 && fresh.Spec.Paused {
		if seen, err := retemplate(ctx, kube, fresh, &inUse[0], empty); !seen {
			return false, err
		}
	}

	fresh.Spec.Paused = false
	delete(fresh.Annotations, unfinishedKey)
	if _, err := kube.AppsV1().Deployments(fresh.Namespace).Update(ctx, fresh, metav1.UpdateOptions{}); err != nil {
		return false, err
	}
	if len(inUse) > 1 {
		return false, ErrRollingOut // Someone else resumed it too early. To stay paused would leave that rollout stuck.
	}
	return true, nil
}

// retemplate gives a ReplicaSet its Deployment's template, and reports whether the controller has seen that.
// It takes the template as it is stored, so that both have the same defaults.
func retemplate(ctx context.Context, kube kubernetes.Interface, deployment *appsv1.Deployment, set *appsv1.ReplicaSet, empty []appsv1.ReplicaSet) (seen bool, _ error) {
	client, template := kube.AppsV1().ReplicaSets(deployment.Namespace), deployment.Spec.Template
	// Of two ReplicaSets with the template, the controller would roll out to the older. An empty one is only history.
	for _, rival := range empty {
		if sameTemplate(rival.Spec.Template, template) {
			if err := client.Delete(ctx, rival.Name, child.IfUnchanged(&rival)); err != nil && !apierrors.IsNotFound(err) {
				return false, err
			}
		}
	}
	if sameTemplate(set.Spec.Template, template) {
		return set.Annotations[unfinishedKey] == deployment.Annotations[unfinishedKey], nil
	}

	hash := set.Spec.Template.Labels[appsv1.DefaultDeploymentUniqueLabelKey]
	set.Spec.Template = *template.DeepCopy()
	if hash != "" {
		metav1.SetMetaDataLabel(&set.Spec.Template.ObjectMeta, appsv1.DefaultDeploymentUniqueLabelKey, hash)
	}
	delete(set.Annotations, unfinishedKey)
	stored, err := client.Update(ctx, set, metav1.UpdateOptions{})
	if err == nil && !sameTemplate(stored.Spec.Template, template) {
		err = fmt.Errorf("an admission webhook gives ReplicaSet %q another template than its Deployment", set.Name)
	}
	return false, err
}

func reread(ctx context.Context, kube kubernetes.Interface, deployment *appsv1.Deployment) (*appsv1.Deployment, error) {
	fresh, err := kube.AppsV1().Deployments(deployment.Namespace).Get(ctx, deployment.Name, metav1.GetOptions{})
	if err == nil && (fresh.UID != deployment.UID || fresh.DeletionTimestamp != nil) {
		return nil, apierrors.NewNotFound(appsv1.Resource("deployments"), deployment.Name)
	}
	return fresh, err
}

// replicaSets returns a Deployment's ReplicaSets that have or want pods, and the others.
func replicaSets(ctx context.Context, kube kubernetes.Interface, deployment *appsv1.Deployment) (inUse, empty []appsv1.ReplicaSet, _ error) {
	list, err := kube.AppsV1().ReplicaSets(deployment.Namespace).List(ctx, metav1.ListOptions{LabelSelector: metav1.FormatLabelSelector(deployment.Spec.Selector)})
	if err != nil {
		return nil, nil, err
	}
	for _, set := range list.Items {
		switch {
		case !metav1.IsControlledBy(&set, deployment):
		case ptr.Deref(set.Spec.Replicas, 1) > 0 || set.Status.Replicas > 0:
			inUse = append(inUse, set)
		default:
			empty = append(empty, set)
		}
	}
	return inUse, empty, nil
}

// sameTemplate compares as the Deployment controller does.
func sameTemplate(a, b corev1.PodTemplateSpec) bool {
	a.Labels, b.Labels = maps.Clone(a.Labels), maps.Clone(b.Labels)
	delete(a.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
	delete(b.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
	return equality.Semantic.DeepEqual(a, b)
}

func isObserved(deployment *appsv1.Deployment) bool {
	return deployment.Status.ObservedGeneration >= deployment.Generation
}

func conflict(deployment *appsv1.Deployment, why string) error {
	return apierrors.NewConflict(appsv1.Resource("deployments"), deployment.Name, errors.New(why))
}

func describe(deployment *appsv1.Deployment, err *error) {
	if *err != nil {
		*err = fmt.Errorf("replace the pod template of Deployment %q: %w", deployment.Name, *err)
	}
}

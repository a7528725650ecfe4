package revision

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/serving/digests"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// A cloud's registry answers its nodes and nobody else, so the controller cannot resolve a tag there. Then:
//
//  1. The Revision's status has no digest, and its first pods pull by tag (pullTagsAfresh).
//  2. The status gets the digest that the first of them reports (learnDigests).
//  3. The Deployment gets that digest, with no rollout. A pod that pulled another meanwhile is evicted (syncTemplate).

// evictEvery is well within the time after which the eviction webhook takes an evictor to have given up.
const evictEvery = 5 * time.Second

// pullTagsAfresh keeps a node from using what it has cached under a tag. That may be an earlier push, to which the
// Revision would then be pinned for good.
func pullTagsAfresh(spec *corev1.PodSpec, cfg *config.Config) {
	for _, containers := range [][]corev1.Container{spec.InitContainers, spec.Containers} {
		for i, container := range containers {
			if digests.IsUnpinned(container.Image, cfg.Deployment.RegistriesSkippingTagResolving) {
				containers[i].ImagePullPolicy = cmp.Or(container.ImagePullPolicy, corev1.PullAlways)
			}
		}
	}
}

// taggedContainer is a container of a Revision that names its image by tag, with its entry in the Revision's status.
type taggedContainer struct {
	*corev1.Container
	status *v1.ContainerStatus
}

func taggedContainers(revision *v1.Revision) (tagged []taggedContainer) {
	add := func(containers []corev1.Container, statuses []v1.ContainerStatus) {
		for i := range min(len(containers), len(statuses)) {
			if !digests.IsPinned(containers[i].Image) {
				tagged = append(tagged, taggedContainer{&containers[i], &statuses[i]})
			}
		}
	}
	add(revision.Spec.InitContainers, revision.Status.InitContainerStatuses)
	add(revision.Spec.Containers, revision.Status.ContainerStatuses)
	return tagged
}

// in returns the container of the same name, or nil.
func (c taggedContainer) in(spec *corev1.PodSpec) *corev1.Container {
	for _, containers := range [][]corev1.Container{spec.Containers, spec.InitContainers} {
		for i := range containers {
			if containers[i].Name == c.Name {
				return &containers[i]
			}
		}
	}
	return nil
}

// awaitsPinIn reports whether spec has the Revision's tag where its digest is known. An admission webhook may have
// changed the tag's registry. Any other image is someone's edit, and stays.
func (c taggedContainer) awaitsPinIn(spec *corev1.PodSpec) bool {
	container := c.in(spec)
	return c.status.ImageDigest != "" && container != nil && path.Base(container.Image) == path.Base(c.Image)
}

// pulledBy returns the image by digest that a pod runs for the container, or "".
func (c taggedContainer) pulledBy(pod *corev1.Pod) string {
	for _, status := range slices.Concat(pod.Status.ContainerStatuses, pod.Status.InitContainerStatuses) {
		if container := c.in(&pod.Spec); container != nil && status.Name == c.Name {
			return digests.Pulled(c.Image, container.Image, status.ImageID)
		}
	}
	return ""
}

// learnDigests fills the digests that the status lacks, from the oldest pod that has pulled each.
func (r *reconciler) learnDigests(ctx context.Context, revision *v1.Revision) {
	skip := config.FromContext(ctx).Deployment.RegistriesSkippingTagResolving
	for _, container := range taggedContainers(revision) {
		if container.status.ImageDigest != "" || !digests.IsUnpinned(container.Image, skip) {
			continue
		}
		pods := where(r.podsOf(revision), func(pod *corev1.Pod) bool { return container.pulledBy(pod) != "" })
		if len(pods) > 0 {
			oldest := slices.MinFunc(pods, func(a, b *corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
			container.status.ImageDigest = container.pulledBy(oldest)
		}
	}
}

// pinnedTemplate returns a Deployment's template with the digests in the status, or nil if it has them all.
func pinnedTemplate(deployment *appsv1.Deployment, tagged []taggedContainer) *corev1.PodTemplateSpec {
	awaiting := slices.DeleteFunc(slices.Clone(tagged), func(c taggedContainer) bool { return !c.awaitsPinIn(&deployment.Spec.Template.Spec) })
	if len(awaiting) == 0 {
		return nil
	}
	template := deployment.Spec.Template.DeepCopy()
	for _, c := range awaiting {
		container := c.in(&template.Spec)
		container.Image, container.ImagePullPolicy = c.status.ImageDigest, cmp.Or(c.ImagePullPolicy, corev1.PullIfNotPresent)
	}
	return template
}

// evictOtherImages replaces, one at a time, the pods that pulled a tag after it had moved. An eviction waits for a
// replacement and a drain.
func (r *reconciler) evictOtherImages(ctx context.Context, revision *v1.Revision, tagged []taggedContainer) (recheck time.Duration, _ error) {
	pods := where(r.podsOf(revision), func(pod *corev1.Pod) bool {
		return podstatus.IsActive(pod) && slices.ContainsFunc(tagged, func(c taggedContainer) bool {
			return c.awaitsPinIn(&pod.Spec) && cmp.Or(c.pulledBy(pod), c.status.ImageDigest) != c.status.ImageDigest
		})
	})
	if len(pods) == 0 {
		return 0, nil
	}
	pod := pods[0]
	// The client would otherwise wait, and ask again, whenever the API server says Retry-After.
	asking, cancel := context.WithTimeout(ctx, evictEvery)
	defer cancel()
	switch err := r.kube.CoreV1().Pods(pod.Namespace).EvictV1(asking, &policyv1.Eviction{
		ObjectMeta:    metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name},
		DeleteOptions: metav1.NewPreconditionDeleteOptions(string(pod.UID)),
	}); {
	case err == nil:
		controller.GetEventRecorder(ctx).Eventf(revision, corev1.EventTypeNormal, "PodReplaced",
			"Replaced pod %q, which pulled another image under the same tag than the Revision is pinned to.", pod.Name)
	case !apierrors.IsTooManyRequests(err) && !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) && asking.Err() == nil:
		return 0, fmt.Errorf("evict pod %q: %w", pod.Name, err)
	}
	return evictEvery, nil
}

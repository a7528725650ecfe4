package revision

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/serving/digests"
	"ebbtide.dev/serving/internal/serving/health"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// resolve puts the images' digests in the status once they are known. Until then it returns why they are not.
func (r *reconciler) resolve(ctx context.Context, revision *v1.Revision, last health.Record) (_ health.Problem, resolved bool) {
	result := r.resolver.Lookup(nameOf(revision), imageRequest(ctx, revision))
	if problem, known := health.LastAnswer(last.Problem); known && result.Pending() {
		return problem, false
	}
	if result.Digests == nil {
		return health.Unresolved(result.Failure, result.Missing), false
	}
	statuses := func(containers []corev1.Container, digests []string) (statuses []v1.ContainerStatus) {
		for i, container := range containers {
			statuses = append(statuses, v1.ContainerStatus{Name: container.Name, ImageDigest: digests[i]})
		}
		return statuses
	}
	spec := &revision.Spec
	revision.Status.ContainerStatuses = statuses(spec.Containers, result.Digests)
	revision.Status.InitContainerStatuses = statuses(spec.InitContainers, result.Digests[len(spec.Containers):])
	return health.Diagnose(health.Evidence{}), true
}

// verifyImages asks whether the registries still have the images that were resolved.
func (r *reconciler) verifyImages(ctx context.Context, revision *v1.Revision) digests.Result {
	request := imageRequest(ctx, revision)
	request.Verify = true
	for i, status := range slices.Concat(revision.Status.ContainerStatuses, revision.Status.InitContainerStatuses) {
		request.Images[i] = cmp.Or(status.ImageDigest, request.Images[i])
	}
	return r.resolver.Lookup(nameOf(revision), request)
}

func imageRequest(ctx context.Context, revision *v1.Revision) digests.Request {
	cfg := config.FromContext(ctx).Deployment
	request := digests.Request{
		UID:            revision.UID,
		ServiceAccount: revision.Spec.ServiceAccountName,
		Skip:           cfg.RegistriesSkippingTagResolving,
		Timeout:        cfg.DigestResolutionTimeout,
	}
	for _, container := range slices.Concat(revision.Spec.Containers, revision.Spec.InitContainers) {
		request.Images = append(request.Images, container.Image)
	}
	for _, secret := range revision.Spec.ImagePullSecrets {
		request.PullSecrets = append(request.PullSecrets, secret.Name)
	}
	return request
}

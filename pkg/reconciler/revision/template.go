package revision

import (
	"context"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/kube/podtemplate"
	"ebbtide.dev/serving/internal/serving/rollout"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/revision/resources"
)

// templatePoll is how often a ReplicaSet is read while its template is being replaced. ReplicaSets are not watched.
const templatePoll = time.Second

// syncTemplate takes the next step in the two changes that a pod template can get after it is written: losing
// Knative's sidecar, and being pinned to a digest. It also finishes a replacement that another program began, so
// that no Deployment is left paused.
func (r *reconciler) syncTemplate(ctx context.Context, revision *v1.Revision, quota rollout.Quota) (recheck time.Duration, err error) {
	deployment, _ := r.deployments.Deployments(revision.Namespace).Get(resources.DeploymentName(revision))
	if deployment == nil || !metav1.IsControlledBy(deployment, revision) || deployment.DeletionTimestamp != nil {
		return 0, nil
	}
	tagged := taggedContainers(revision)
	switch pinned := pinnedTemplate(deployment, tagged); {
	case podtemplate.Unfinished(deployment):
		_, err = podtemplate.Continue(ctx, r.kube, deployment)
	case isToDropSidecar(deployment):
		err = r.dropSidecar(ctx, revision, deployment, quota)
	case pinned != nil:
		err = podtemplate.Begin(ctx, r.kube, deployment, *pinned)
	default:
		return r.evictOtherImages(ctx, revision, tagged)
	}

	switch {
	case errors.Is(err, podtemplate.ErrRollingOut), errors.Is(err, podtemplate.ErrPaused), apierrors.IsNotFound(err):
		return 0, nil // The end of each of these changes the Deployment, which brings another pass.
	case apierrors.IsConflict(err):
		return templatePoll, nil
	}
	return templatePoll, err
}

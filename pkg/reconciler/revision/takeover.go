package revision

import (
	"context"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podtemplate"
	"ebbtide.dev/serving/internal/serving/rollout"
	"ebbtide.dev/serving/internal/serving/takeover"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/revision/resources"
)

// trustKnativesReady makes a Revision proven that was Ready under Knative. Otherwise we would wake it to see for ourselves.
func trustKnativesReady(revision *v1.Revision) {
	if revision.Status.FirstReadyTime == nil && revision.Status.GetCondition(apis.ConditionReady).IsTrue() {
		revision.Status.FirstReadyTime = &metav1.Time{Time: time.Now().Truncate(time.Second)}
	}
}

// isToDropSidecar reports whether `kubectl ebb migrate` has asked for our template on a Deployment that Knative
// made. Until it does, Knative's activator may still need the sidecar in every new pod.
func isToDropSidecar(deployment *appsv1.Deployment) bool {
	return deployment.Annotations[keys.RewriteTemplate] != "" && takeover.HasSidecar(&deployment.Spec.Template.Spec)
}

func (r *reconciler) dropSidecar(ctx context.Context, revision *v1.Revision, deployment *appsv1.Deployment, quota rollout.Quota) error {
	template := resources.MakeDeployment(revision, config.FromContext(ctx), quota).Spec.Template
	pullTagsAfresh(&template.Spec, config.FromContext(ctx))
	if deployment.Annotations[keys.RewriteTemplate] == takeover.InPlace {
		return podtemplate.Begin(ctx, r.kube, deployment, template)
	}
	deployment = deployment.DeepCopy()
	deployment.Spec.Template = template
	_, err := r.kube.AppsV1().Deployments(deployment.Namespace).Update(ctx, deployment, metav1.UpdateOptions{})
	return err
}

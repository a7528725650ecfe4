package hpa

import (
	"cmp"
	"context"
	"errors"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	appslisters "k8s.io/client-go/listers/apps/v1"
	hpalisters "k8s.io/client-go/listers/autoscaling/v2"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/kmap"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	autoscalingclient "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/autoscaling/v1alpha1"
	networkinglisters "ebbtide.dev/serving/pkg/client/listers/networking/v1alpha1"
	"ebbtide.dev/serving/pkg/reconciler/hpa/resources"
)

const (
	conditionActive      = v1alpha1.PodAutoscalerConditionActive
	conditionInitialized = v1alpha1.PodAutoscalerConditionScaleTargetInitialized
	conditionSKSReady    = v1alpha1.PodAutoscalerConditionSKSReady

	// notOwnedPoll is how often to look at someone else's HPA that has the name we need. It lacks our label,
	// so our watch does not show it.
	notOwnedPoll = 15 * time.Second
)

type reconciler struct {
	kube   kubernetes.Interface
	client autoscalingclient.AutoscalingV1alpha1Interface

	deployments appslisters.DeploymentLister
	hpas        hpalisters.HorizontalPodAutoscalerLister
	serverless  networkinglisters.ServerlessServiceLister
	pods        watch.Index[*corev1.Pod]
	observer    drain.Observer
}

func (r *reconciler) ReconcileKind(ctx context.Context, pa *v1alpha1.PodAutoscaler) pkgreconciler.Event {
	conditions.ResetIfStale(pa, conditionInitialized)
	settings := annotations.Scaling(pa.Annotations, pa.Spec.ContainerConcurrency, config.FromContext(ctx).Autoscaler)
	listed := r.privateService(pa)
	conditions.Set(pa, conditionSKSReady, listed)

	deployment, _ := r.deployments.Deployments(pa.Namespace).Get(pa.Spec.ScaleTargetRef.Name)
	if deployment == nil || deployment.Labels[keys.RevisionUID] != pa.Labels[keys.RevisionUID] {
		conditions.Set(pa, conditionActive, conditions.Unknown("Queued", "Waiting for Deployment %q.", pa.Spec.ScaleTargetRef.Name))
		pa.Status.ActualScale = ptr.To[int32](0)
		return nil
	}
	scalable := autoscaler.Scalable{Settings: settings, Spec: pa.Spec, WasInitialized: conditions.Get(pa, conditionInitialized).IsTrue()}
	if listed.IsTrue() {
		scalable.ReadyPods = deployment.Status.ReadyReplicas
	}
	limits := autoscaler.ScaleLimits(scalable)
	if limits.Initialized {
		conditions.Set(pa, conditionInitialized, conditions.True())
	}

	hpaErr := r.syncHPA(ctx, pa, resources.MakeHPA(pa, settings, limits.Min, limits.Max))
	replicas, scaleRecheck, scaleErr := r.switchOnOrOff(ctx, pa, deployment, limits, settings.Window)
	recheck, replaceErr := r.replaceUnhealthy(ctx, pa)
	pa.Status.DesiredScale, pa.Status.ActualScale = &replicas, ptr.To(deployment.Status.ReadyReplicas)

	if limits.Max == 0 {
		conditions.Set(pa, conditionActive, conditions.False("Capped", "A rollout or a failure allows it no pods."))
	} else if err := cmp.Or(hpaErr, scaleErr); limits.Min > 0 && !child.IsStaleCache(err) {
		conditions.Set(pa, conditionActive, conditions.OfChild(err))
	}
	if _, taken := errors.AsType[*child.NotOwnedError](hpaErr); taken {
		return reconcile.Result(errors.Join(scaleErr, replaceErr), recheck, scaleRecheck, notOwnedPoll)
	}
	return reconcile.Result(errors.Join(hpaErr, scaleErr, replaceErr), recheck, scaleRecheck)
}

// replaceUnhealthy deletes the pods whose replacement is stored in the status. The replicas belong to the HPA,
// so no extra pod can start first, and as with any pod that the HPA removes there is no drain. So a pod
// that still answers is kept.
func (r *reconciler) replaceUnhealthy(ctx context.Context, pa *v1alpha1.PodAutoscaler) (time.Duration, error) {
	now := time.Now()
	pods := r.observer.ObserveAll(r.pods.Get(watch.Key(pa.Namespace, pa.Labels[keys.RevisionUID])), 0, now)
	drain.SetReplacements(pods, pa, now)
	var errs []error
	for _, pod := range pods {
		if pod.Replacement != drain.NotReplaced && !pod.Health.Succeeding {
			errs = append(errs, drain.Delete(ctx, r.kube, pod.Pod))
		}
	}
	begun, recheck := drain.TrackUnhealthy(&pa.Status, pods, now)
	drain.RecordReplacements(controller.GetEventRecorder(ctx), pa, begun)
	return recheck, errors.Join(errs...)
}

func (r *reconciler) privateService(pa *v1alpha1.PodAutoscaler) conditions.Verdict {
	sks, err := r.serverless.ServerlessServices(pa.Namespace).Get(pa.Name)
	if err == nil && metav1.IsControlledBy(sks, pa) {
		if verdict := conditions.Ready(sks); verdict.IsFalse() {
			return verdict
		}
		if name := sks.Status.PrivateServiceName; name != "" {
			pa.Status.ServiceName, pa.Status.MetricsServiceName = name, name
			return conditions.True()
		}
	}
	return conditions.Unknown("NotReady", "Waiting for the private Service.")
}

func (r *reconciler) syncHPA(ctx context.Context, pa *v1alpha1.PodAutoscaler, want *autoscalingv2.HorizontalPodAutoscaler) error {
	parent, client := child.ParentOf(pa, r.client.PodAutoscalers(pa.Namespace)), r.kube.AutoscalingV2().HorizontalPodAutoscalers(pa.Namespace)
	_, err := child.Sync(ctx, parent, r.hpas.HorizontalPodAutoscalers(pa.Namespace), client, want, func(have *autoscalingv2.HorizontalPodAutoscaler) {
		have.Labels, have.Spec = kmap.Union(have.Labels, want.Labels), want.Spec
	})
	return err
}

// switchOnOrOff scales to and from zero, which an HPA does not: it does nothing while the replicas are 0.
// It returns how many pods are wanted.
func (r *reconciler) switchOnOrOff(ctx context.Context, pa *v1alpha1.PodAutoscaler, deployment *appsv1.Deployment,
	limits autoscaler.Limits, window time.Duration,
) (wanted int32, recheck time.Duration, err error) {
	replicas := ptr.Deref(deployment.Spec.Replicas, 1)
	var keepFor time.Duration
	if limits.Min == 0 && limits.Max > 0 {
		keepFor = markIdle(pa, window)
	}
	switch {
	case replicas == 0 && limits.Min == 0:
		return 0, 0, nil
	case replicas == 0, limits.Max == 0:
		return limits.Min, 0, drain.SetReplicas(ctx, r.kube, deployment, limits.Min)
	case limits.Min > 0, keepFor > 0:
		_, _, err = r.setDraining(ctx, pa, false)
		return replicas, keepFor, err
	}
	drained, recheck, err := r.setDraining(ctx, pa, true)
	if drained {
		err = drain.SetReplicas(ctx, r.kube, deployment, 0)
	}
	return 0, recheck, err
}

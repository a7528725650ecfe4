package kpa

import (
	"context"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
	appslisters "k8s.io/client-go/listers/apps/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/utils/ptr"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	autoscalingclient "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/autoscaling/v1alpha1"
	networkinglisters "ebbtide.dev/serving/pkg/client/listers/networking/v1alpha1"
	"ebbtide.dev/serving/pkg/reconciler/internal/headstart"
)

const (
	conditionActive      = v1alpha1.PodAutoscalerConditionActive
	conditionInitialized = v1alpha1.PodAutoscalerConditionScaleTargetInitialized
	conditionSKSReady    = v1alpha1.PodAutoscalerConditionSKSReady
)

type reconciler struct {
	kube   kubernetes.Interface
	client autoscalingclient.AutoscalingV1alpha1Interface

	deployments appslisters.DeploymentLister
	serverless  networkinglisters.ServerlessServiceLister
	services    corelisters.ServiceLister
	slices      watch.Index[*discoveryv1.EndpointSlice]
	pods        watch.Index[*corev1.Pod]

	reports   *report.Aggregator
	history   autoscaler.History
	headStart *headstart.Clock
	// deciders holds a *decider by PodAutoscaler name. The work queue gives each to one pass at a time.
	deciders sync.Map
}

func (r *reconciler) ReconcileKind(ctx context.Context, pa *v1alpha1.PodAutoscaler) pkgreconciler.Event {
	conditions.ResetIfStale(pa, conditionActive, conditionInitialized)
	cfg, now := config.FromContext(ctx), time.Now()
	settings := settingsOf(pa, cfg)

	endpoints := r.countEndpoints(pa, cfg.Defaults)
	conditions.Set(pa, conditionSKSReady, endpoints.verdict)
	if !endpoints.verdict.IsTrue() {
		endpoints.ready = ptr.Deref(pa.Status.ActualScale, 0) // No list of pods is not an empty one.
	}

	deployment, _ := r.deployments.Deployments(pa.Namespace).Get(pa.Spec.ScaleTargetRef.Name)
	if deployment == nil || deployment.Labels[keys.RevisionUID] != string(revisionUID(pa)) {
		conditions.Set(pa, conditionActive, conditions.Unknown(reasonQueued, "Waiting for Deployment %q.", pa.Spec.ScaleTargetRef.Name))
		pa.Status.ActualScale = ptr.To[int32](0)
		return nil
	}

	all := r.pods.Get(watch.Key(pa.Namespace, string(revisionUID(pa))))
	pods := r.describe(slices.Clone(all), endpoints.timeout)
	demand, tick := r.measure(pa, settings, cfg.Autoscaler, endpoints.ready, now)
	target := chooseTarget(situation{
		now:         now,
		settings:    settings,
		config:      cfg.Autoscaler,
		spec:        pa.Spec,
		demand:      demand,
		replicas:    ptr.Deref(deployment.Spec.Replicas, 1),
		ready:       endpoints.ready,
		surge:       replacements(pa, pods, now),
		active:      pa.Status.GetCondition(conditionActive),
		initialized: conditions.Get(pa, conditionInitialized).IsTrue(),
		// With no member at all the fault is more likely on our side, and nothing could wake a Revision again.
		allHeard: r.reports.Complete() && len(r.reports.Members()) > 0,
	})
	if pa.Spec.MaxPods != nil {
		target.replicas = min(target.replicas, roomUnder(*pa.Spec.MaxPods, ptr.Deref(deployment.Spec.Replicas, 1), all))
	}
	drainRecheck, err := r.scale(ctx, deployment, pods, target.replicas, endpoints.timeout)
	if left := r.headStart.Left(revisionUID(pa)); left > 0 && err == nil && endpoints.ready == 0 && isAsleep(pa) {
		// All that status has to say is that it is waking.
		return reconcile.Result(nil, left, drainRecheck)
	}

	pa.Status.DesiredScale, pa.Status.ActualScale = &target.pods, &endpoints.ready
	conditions.Set(pa, conditionActive, target.active)
	if target.initialized && endpoints.verdict.IsTrue() {
		conditions.Set(pa, conditionInitialized, conditions.True())
	}
	return reconcile.Result(err, tick, target.recheck, drainRecheck)
}

// isAsleep reports whether the stored status says that the Revision is idle, and nothing else has changed.
func isAsleep(pa *v1alpha1.PodAutoscaler) bool {
	return conditions.Observed(pa) && pa.Spec.MaxPods == nil && conditions.Get(pa, conditionActive).Reason == reasonNoTraffic
}

// ObserveKind runs on the replicas that do not lead. They too wake a Revision, so that a request at
// zero does not wait for an election.
func (r *reconciler) ObserveKind(ctx context.Context, pa *v1alpha1.PodAutoscaler) pkgreconciler.Event {
	r.deciders.Delete(nameOf(pa))
	if r.reports.Revision(revisionUID(pa)).Held == 0 {
		return nil
	}
	return r.wake(ctx, pa)
}

func (r *reconciler) ObserveDeletion(_ context.Context, pa types.NamespacedName) error {
	r.deciders.Delete(pa)
	return nil
}

type endpoints struct {
	verdict conditions.Verdict
	ready   int32
	// timeout is the longest that a request, and so a drain, can take.
	timeout time.Duration
}

// countEndpoints counts the ready pods of the private Service.
func (r *reconciler) countEndpoints(pa *v1alpha1.PodAutoscaler, cfg *config.Defaults) endpoints {
	found := endpoints{
		verdict: conditions.Unknown("NotReady", "Waiting for the private Service."),
		timeout: time.Duration(cfg.MaxTimeoutSeconds) * time.Second,
	}
	sks, err := r.serverless.ServerlessServices(pa.Namespace).Get(pa.Name)
	if err != nil || !metav1.IsControlledBy(sks, pa) {
		return found
	}
	found.timeout = time.Duration(sks.Spec.TimeoutSeconds) * time.Second
	service, err := r.services.Services(pa.Namespace).Get(sks.Status.PrivateServiceName)
	if err != nil || !metav1.IsControlledBy(service, sks) {
		if verdict := conditions.Ready(sks); verdict.IsFalse() {
			found.verdict = verdict
		}
		return found
	}
	pa.Status.ServiceName, pa.Status.MetricsServiceName = service.Name, service.Name

	// A pod is listed once for each address family, and twice while it moves between slices.
	pods := sets.New[types.UID]()
	for _, slice := range r.slices.Get(watch.Key(pa.Namespace, service.Name)) {
		for _, endpoint := range slice.Endpoints {
			if endpoint.TargetRef != nil && ptr.Deref(endpoint.Conditions.Ready, true) && slice.Labels[keys.RevisionUID] == string(revisionUID(pa)) {
				pods.Insert(endpoint.TargetRef.UID)
			}
		}
	}
	found.verdict, found.ready = conditions.True(), int32(pods.Len())
	return found
}

func settingsOf(pa *v1alpha1.PodAutoscaler, cfg *config.Config) annotations.ScalingSettings {
	return annotations.Scaling(pa.Annotations, pa.Spec.ContainerConcurrency, cfg.Autoscaler)
}

func nameOf(pa *v1alpha1.PodAutoscaler) types.NamespacedName {
	return types.NamespacedName{Namespace: pa.Namespace, Name: pa.Name}
}

package kpa

import (
	"context"
	"errors"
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
	"knative.dev/pkg/controller"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/internal/serving/rollout"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	autoscalingclient "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/autoscaling/v1alpha1"
	networkinglisters "ebbtide.dev/serving/pkg/client/listers/networking/v1alpha1"
)

const (
	conditionActive      = v1alpha1.PodAutoscalerConditionActive
	conditionInitialized = v1alpha1.PodAutoscalerConditionScaleTargetInitialized
	conditionSKSReady    = v1alpha1.PodAutoscalerConditionSKSReady
	conditionStandby     = v1alpha1.PodAutoscalerConditionStandby
)

type reconciler struct {
	kube   kubernetes.Interface
	client autoscalingclient.AutoscalingV1alpha1Interface

	deployments appslisters.DeploymentLister
	serverless  networkinglisters.ServerlessServiceLister
	services    corelisters.ServiceLister
	slices      watch.Index[*discoveryv1.EndpointSlice]
	pods        watch.Index[*corev1.Pod]

	observer drain.Observer
	reports  *report.Aggregator
	history  autoscaler.History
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
		endpoints.ready = ptr.Deref(pa.Status.ActualScale, 0) // We cannot count now, which is not the same as counting 0.
	}

	deployment, _ := r.deployments.Deployments(pa.Namespace).Get(pa.Spec.ScaleTargetRef.Name)
	if deployment == nil || deployment.Labels[keys.RevisionUID] != string(revisionUID(pa)) {
		conditions.Set(pa, conditionActive, conditions.Unknown(reasonQueued, "Waiting for Deployment %q.", pa.Spec.ScaleTargetRef.Name))
		pa.Status.ActualScale = ptr.To[int32](0)
		return nil
	}

	allPods, replicas := r.pods.Get(watch.Key(pa.Namespace, string(revisionUID(pa)))), ptr.Deref(deployment.Spec.Replicas, 1)
	pods := r.observer.ObserveAll(allPods, endpoints.timeout, now)
	// Replacements follow the stored status, so that none is acted on before it counts against their rate.
	replaceRecheck := drain.SetReplacements(pods, pa, now)
	limits := autoscaler.ScaleLimits(autoscaler.Scalable{
		Settings:       settings,
		Spec:           pa.Spec,
		KeepOne:        !cfg.Autoscaler.EnableScaleToZero,
		ReadyPods:      endpoints.ready,
		WasInitialized: conditions.Get(pa, conditionInitialized).IsTrue(),
	})
	policy := policyOf(pa, settings, cfg.Autoscaler)
	decider := r.deciderOf(pa, policy, endpoints.ready, now)
	demand, tick := r.measure(decider, pa, settings, policy, endpoints.ready, now)
	// Growing comes first, because a pod that cannot grow needs another beside it.
	var resized resizing
	busy := limits.Max > 0 && (max(demand, limits.Min) > 0 || !conditions.Get(pa, conditionActive).IsFalse())
	if busy {
		resized = r.growPods(ctx, pa, pods, &decider.refused, now)
	} else if demand > 0 {
		// A rollout is waiting for this pod's requests to end. If it cannot grow, it needs no successor.
		resized.err = r.growPods(ctx, pa, slices.Clone(pods), &decider.refused, now).err
	}
	// If no gateway at all reports, the fault is more likely ours than theirs, and nothing could wake
	// the Revision again.
	allHeard := r.reports.Complete() && len(r.reports.Members()) > 0
	target := chooseTarget(situation{
		now:         now,
		settings:    settings,
		gracePeriod: cfg.Autoscaler.ScaleToZeroGracePeriod,
		limits:      limits,
		routed:      pa.Spec.Reachability != v1alpha1.ReachabilityUnreachable,
		demand:      demand,
		replicas:    replicas,
		ready:       endpoints.ready,
		lastTarget:  ptr.Deref(pa.Status.DesiredScale, 0),
		surge:       drain.Surge(pods, pa, now),
		active:      pa.Status.GetCondition(conditionActive),
		allHeard:    allHeard,
		standby:     standbyPeriod(pa, pods, now),
	})
	if target.standby {
		resized = r.shrinkLastPod(ctx, pa, pods, allHeard)
	}
	want := min(target.replicas, rollout.MaxReplicas(limits.MaxWithSurge, replicas, allPods, r.observer.IsNodeLost))
	drainRecheck, err := r.scale(ctx, deployment, pods, want, endpoints.timeout, &decider.settling)

	begun, trackRecheck := drain.TrackUnhealthy(&pa.Status, pods, now)
	drain.RecordReplacements(controller.GetEventRecorder(ctx), pa, begun)
	pa.Status.DesiredScale, pa.Status.ActualScale = &target.pods, &endpoints.ready
	if refusal := conditions.OfChild(err); refusal.IsFalse() && target.active.Reason == reasonQueued {
		target.active.Reason, target.active.Message = refusal.Reason, refusal.Message
	}
	conditions.Set(pa, conditionActive, target.active)
	showStandby(pa, resized.verdict, busy)
	if limits.Initialized && endpoints.verdict.IsTrue() {
		conditions.Set(pa, conditionInitialized, conditions.True())
	}
	return reconcile.Result(errors.Join(err, resized.err), tick, target.recheck, resized.recheck, drainRecheck, replaceRecheck, trackRecheck)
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

package revision

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	appslisters "k8s.io/client-go/listers/apps/v1"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/nodes"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/digests"
	"ebbtide.dev/serving/internal/serving/health"
	"ebbtide.dev/serving/internal/serving/rollout"
	"ebbtide.dev/serving/internal/serving/routed"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/client/clientset/versioned"
	autoscalinglisters "ebbtide.dev/serving/pkg/client/listers/autoscaling/v1alpha1"
	networkinglisters "ebbtide.dev/serving/pkg/client/listers/networking/v1alpha1"
	listers "ebbtide.dev/serving/pkg/client/listers/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/revision/resources"
)

type reconciler struct {
	kube   kubernetes.Interface
	client versioned.Interface

	configurations listers.ConfigurationLister
	deployments    appslisters.DeploymentLister
	autoscalers    autoscalinglisters.PodAutoscalerLister
	services       networkinglisters.ServerlessServiceLister
	pods           watch.Index[*corev1.Pod]
	routes         routed.Routes
	nodes          nodes.Cache

	reports  *report.Aggregator
	resolver *digests.Resolver
	// missing holds the names of the Revisions whose last pass found a Secret, ConfigMap or key missing.
	// Nothing else shows that one has come back: the status does not mention it while other pods serve,
	// and adding a key changes no timestamp on a Secret.
	missing sync.Map
	// pullFailures maps a Revision's name to its pullFailures.
	pullFailures sync.Map
}

func (r *reconciler) ReconcileKind(ctx context.Context, revision *v1.Revision) pkgreconciler.Event {
	conditions.ResetIfStale(revision)
	trustKnativesReady(revision)
	before := conditions.Get(revision, apis.ConditionReady)
	last := storedRecord(revision)
	quota, granting, floorRecheck := r.routes.Quota(revision, time.Now())
	facts := r.observe(ctx, revision, quota)

	// Pods are made only once the registries' answers are stored, so the status never names another image than they run.
	deployable := facts.Resolved
	var found diagnosis
	if deployable {
		unwritten := r.unwrittenBelow(revision)
		facts.InitialScaleReached = facts.InitialScaleReached && unwritten.IsTrue()
		found = r.diagnose(ctx, revision, last, facts, unwritten)
		facts.Problem = found.problem
	} else if facts.Problem, facts.Resolved = r.resolve(ctx, revision, last); facts.Resolved && facts.Stopped {
		// A Revision that may run no pods keeps its last failure. That failure was the image, which is now there.
		last.Verdict = conditions.Pending()
	}

	judgement := health.Judge(last, facts)
	if judgement.Stop && !facts.Resolved {
		r.resolver.Forget(nameOf(revision))
	}

	var logsErr, childErr, templateErr error
	var templateRecheck time.Duration
	if deployable {
		logsErr = r.keepLastLogs(ctx, revision)
		childErr = r.syncChildren(ctx, revision, withJudgement(quota, judgement), granting)
		templateRecheck, templateErr = r.syncTemplate(ctx, revision, quota)
		r.learnDigests(ctx, revision) // Last, as these digests are not stored yet.
	}

	written := writeVerdict(revision, childErr)
	if !written.IsTrue() && facts.Problem.Kind < health.Blocked && (judgement.Verdict.IsFalse() || last.Verdict.IsFalse()) {
		// The deadline has passed because a child is missing. What the pods do is only a symptom of that.
		facts.Problem = health.Unwritten(written)
		judgement = health.Judge(last, facts)
	}

	storeJudgement(revision, judgement.Record, written, facts.Now)
	revision.Status.LogURL = config.FromContext(ctx).Observability.LogURL(revision.UID)
	recordChange(ctx, revision, before, last.Problem)
	return reconcile.Result(errors.Join(found.err, logsErr, childErr, templateErr), judgement.Recheck, found.recheck, templateRecheck, floorRecheck)
}

func (r *reconciler) ObserveDeletion(_ context.Context, revision types.NamespacedName) error {
	r.resolver.Forget(revision)
	r.missing.Delete(revision)
	r.pullFailures.Delete(revision)
	return nil
}

// observe gathers the facts, and copies the autoscaler's findings to the Revision's status.
func (r *reconciler) observe(ctx context.Context, revision *v1.Revision, quota rollout.Quota) health.Facts {
	cfg := config.FromContext(ctx)
	reached := r.reports.Revision(revision.UID).Reached
	facts := health.Facts{
		Now:          time.Now(),
		Resolved:     len(revision.Status.ContainerStatuses) > 0,
		Reached:      reached,
		ReachedByAll: r.reports.ReachedByAll(revision.UID),
		Unreached:    !reached && r.reports.Complete() && len(r.reports.Members()) > 0,
		Stopped:      quota.Max == 0,
		Wanted:       true,
		Deadline:     annotations.ProgressDeadline(revision.Annotations, cfg.Deployment),
		GiveUpAfter:  annotations.GiveUpAfter(revision.Annotations),
	}
	if configuration, err := r.configurations.Configurations(revision.Namespace).Get(revision.Labels[keys.Configuration]); err == nil {
		facts.Wanted = routed.IsNewest(revision, configuration) || revision.Labels[keys.RoutingState] == keys.RoutingStateActive
		facts.GiveUpAfter = annotations.GiveUpAfter(revision.Annotations, configuration.Annotations)
	} else if revision.Labels[keys.Configuration] != "" && len(revision.OwnerReferences) == 0 {
		// It is back from a backup before its Configuration is. Most such Revisions are old.
		facts.Wanted = revision.Labels[keys.RoutingState] != keys.RoutingStateReserve
	}

	var unhealthy []autoscalingv1alpha1.UnhealthyPod
	active := conditions.Unknown(health.ReasonDeploying, "Its pods are starting.")
	if pa, err := r.autoscalers.PodAutoscalers(revision.Namespace).Get(revision.Name); err == nil && metav1.IsControlledBy(pa, revision) {
		// These count pods and record history, so they hold whichever quota the autoscaler saw last.
		revision.Status.ActualReplicas, revision.Status.DesiredReplicas = pa.Status.ActualScale, pa.Status.DesiredScale
		unhealthy = pa.Status.UnhealthyPods
		showStandby(ctx, revision, pa)
		facts.OnStandby = conditions.Get(pa, autoscalingv1alpha1.PodAutoscalerConditionStandby).IsTrue()
		facts.InitialScaleReached = conditions.Get(pa, autoscalingv1alpha1.PodAutoscalerConditionScaleTargetInitialized).IsTrue()
		if verdict := conditions.Get(pa, autoscalingv1alpha1.PodAutoscalerConditionActive); verdict.IsTrue() || verdict.NamesCause() {
			active = verdict
		}
	}
	conditions.Set(revision, v1.RevisionConditionActive, active)
	showUnhealthyPods(revision, unhealthy)
	facts.ReadyPods, facts.WantedPods = ptr.Deref(revision.Status.ActualReplicas, 0), ptr.Deref(revision.Status.DesiredReplicas, 0)

	facts.NeedsNoPods = resources.LaunchScale(revision, cfg, quota) == 0
	// A rollout's quota can keep the initial scale out of reach, and its traffic follows the pods there are.
	facts.InitialScaleReached = facts.InitialScaleReached || quota.Max != autoscaler.NoLimit && facts.ReadyPods > 0
	return facts
}

func withJudgement(quota rollout.Quota, judgement health.Judgement) rollout.Quota {
	switch {
	case judgement.Stop:
		return rollout.Quota{}
	case judgement.OnlyOne:
		quota = quota.AtMost(1)
	}
	if judgement.KeepOne {
		quota.Min = max(quota.Min, 1)
	}
	return quota
}

func (r *reconciler) podsOf(revision *v1.Revision) []*corev1.Pod {
	return r.pods.Get(watch.Key(revision.Namespace, string(revision.UID)))
}

func where(pods []*corev1.Pod, keep func(*corev1.Pod) bool) []*corev1.Pod {
	return slices.DeleteFunc(slices.Clone(pods), func(pod *corev1.Pod) bool { return !keep(pod) })
}

func nameOf(revision *v1.Revision) types.NamespacedName {
	return types.NamespacedName{Namespace: revision.Namespace, Name: revision.Name}
}

package revision

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/serving/digests"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/internal/serving/health"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/revision/resources"
)

// Left alone, Kubernetes backs off for up to 1000 s after a refused pod, 122 s after a failed mount and
// 300 s after a failed pull. These intervals keep recovery within 30 s of the cause going away.
const (
	retryCreationEvery = 15 * time.Second
	retryPullEvery     = 20 * time.Second
	// referencePoll is how often, and from what age on, the references of a pod that has not started are read.
	// They are not watched, as that would take a cache of every Secret in the cluster.
	referencePoll = 3 * time.Second
	// unpullableAfter is when a new Revision fails if its registry denies the controller and nodes cannot pull
	// either. It spans two pods, so that a passing fault is over. Docker Hub answers so for a mistyped name.
	unpullableAfter = 30 * time.Second
	// firstPullWithin is how long a new pod may take to report that it cannot pull.
	firstPullWithin = 10 * time.Second

	retriedAtKey = annotations.InternalPrefix + "retried-at"
)

type diagnosis struct {
	problem health.Problem
	recheck time.Duration
	err     error
}

// diagnose finds what keeps pods from serving. It also replaces pods that sit in the kubelet's back-off
// although the cause has gone.
func (r *reconciler) diagnose(ctx context.Context, revision *v1.Revision, last health.Record, facts health.Facts, unwritten conditions.Verdict) diagnosis {
	cfg := config.FromContext(ctx)
	evidence := health.Evidence{
		Since:             last.WaitingSince,
		Now:               facts.Now,
		Proven:            last.Proven,
		Reached:           facts.Reached,
		ReachedByAll:      facts.ReachedByAll,
		Unreached:         facts.Unreached,
		NoGateway:         r.reports.Complete() && len(r.reports.Members()) == 0,
		ReadyPods:         facts.ReadyPods,
		Class:             annotations.Scaling(revision.Annotations, 0, cfg.Autoscaler).Class,
		Unwritten:         unwritten,
		AlwaysSchedulable: cfg.Deployment.PodIsAlwaysSchedulable,
	}
	if evidence.Since.IsZero() {
		evidence.Since = facts.Now
	}
	evidence.Port, _ = revision.Spec.ServingPort()
	evidence.Deployment, _ = r.deployments.Deployments(revision.Namespace).Get(resources.DeploymentName(revision))
	pods := r.podsOf(revision)
	evidence.OnLostNodes = where(pods, func(pod *corev1.Pod) bool { return r.nodes.IsLost(pod.Spec.NodeName) })
	evidence.Pods = where(pods, func(pod *corev1.Pod) bool {
		return podstatus.IsActive(pod) && !slices.Contains(evidence.OnLostNodes, pod)
	})
	evidence.Failed = where(pods, func(pod *corev1.Pod) bool {
		return pod.DeletionTimestamp == nil && pod.Status.Phase == corev1.PodFailed
	})
	age := func(pod *corev1.Pod) time.Duration { return facts.Now.Sub(pod.CreationTimestamp.Time) }

	var result diagnosis
	var stale []*corev1.Pod
	unstarted, unpulled := where(evidence.Pods, health.NeverStarted), where(evidence.Pods, health.CannotPull)
	if len(unstarted) > 0 || len(unpulled) > 0 || health.ReplicaFailure(evidence.Deployment) != nil {
		result.recheck = referencePoll
	}
	if !facts.ReachedByAll || facts.ReadyPods == 0 {
		for _, pod := range where(evidence.Pods, podstatus.IsReady) {
			result.recheck = requeue.Soonest(result.recheck, health.UntilSettled(pod, facts.Now))
		}
	}

	saysMissing := last.Verdict.Reason == health.ReasonMissingReference
	_, foundMissing := r.missing.LoadAndDelete(nameOf(revision))
	wasMissing := saysMissing || foundMissing
	if slices.ContainsFunc(unstarted, func(pod *corev1.Pod) bool { return wasMissing || age(pod) >= referencePoll }) {
		var newest time.Time
		if evidence.Missing, newest, result.err = r.findMissing(ctx, revision); result.err != nil && saysMissing {
			result.problem = health.Problem{Kind: health.Blocked, Reason: last.Verdict.Reason, Cause: last.Problem.Message}
			return result
		}
		if evidence.Missing != "" || result.err != nil && wasMissing {
			r.missing.Store(nameOf(revision), nil)
		} else if result.err == nil {
			stale = where(unstarted, func(pod *corev1.Pod) bool {
				return age(pod) >= referencePoll && (wasMissing || newest.After(pod.CreationTimestamp.Time))
			})
		}
	}

	failures := r.pullFailuresOf(revision)
	if len(unpulled) == 0 {
		r.resolver.Forget(nameOf(revision))
		if len(unstarted) == 0 && facts.ReadyPods >= facts.WantedPods {
			r.pullFailures.Delete(nameOf(revision))
		}
	} else if images := r.verifyImages(ctx, revision); images.Missing {
		evidence.ImageGone = images.Failure
	} else if !images.Pending() {
		// A registry that fails the controller may still answer nodes. But each new pod starts the kubelet's back-off
		// again, so after some minutes a pod is replaced only if the registry has come back since it was made.
		failures.since = cmp.Or(failures.since, facts.Now)
		r.pullFailures.Store(nameOf(revision), failures)
		eager := facts.Now.Sub(failures.since) < digests.EagerFor
		isBack := images.Digests != nil && last.Verdict.Reason == health.ReasonContainerMissing
		stale = append(stale, where(unpulled, func(pod *corev1.Pod) bool {
			return isBack || (eager || images.RecoveredAt.After(pod.CreationTimestamp.Time)) && age(pod) >= retryPullEvery
		})...)
		if images.Denied {
			evidence.ImageDenied = images.Failure
			saidSo := last.Verdict.IsFalse() && last.Verdict.Reason == health.ReasonCannotPull
			evidence.Unpullable = !last.Proven && (saidSo || facts.Now.Sub(failures.since) >= unpullableAfter)
		}
	} else if problem, known := health.LastAnswer(last.Problem); known {
		result.problem = problem
		return result
	} else if last.Problem.Reason == health.ReasonCannotPull {
		result.problem = health.LastPullFailure(last)
		return result
	}

	// A draining pod is left to the autoscaler. If we deleted it, its ReplicaSet would make another, on quota
	// that a rollout has already granted elsewhere.
	for _, pod := range where(stale, func(pod *corev1.Pod) bool { return !drain.StoredPhase(pod).DrainRequested() }) {
		result.err = errors.Join(result.err, r.replace(ctx, revision, pod))
	}
	result.problem = health.Diagnose(evidence)

	// A pod that replaces one which could not pull is no news until it has tried for itself.
	if wait := failures.last.Add(firstPullWithin).Sub(facts.Now); result.problem.Reason == health.ReasonCannotPull {
		failures.last = facts.Now
		r.pullFailures.Store(nameOf(revision), failures)
	} else if wait > 0 && result.problem.Kind == health.Starting && last.Problem.Reason == health.ReasonCannotPull {
		result.problem, result.recheck = health.LastPullFailure(last), requeue.Soonest(result.recheck, wait)
	}
	return result
}

// pullFailures is when a Revision's pods were first and last seen to fail their pulls.
type pullFailures struct{ since, last time.Time }

func (r *reconciler) pullFailuresOf(revision *v1.Revision) pullFailures {
	stored, _ := r.pullFailures.Load(nameOf(revision))
	failures, _ := stored.(pullFailures)
	return failures
}

// replace deletes a pod for its ReplicaSet to make another, unless it has changed since it was read.
func (r *reconciler) replace(ctx context.Context, revision *v1.Revision, pod *corev1.Pod) error {
	switch err := r.kube.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, child.IfUnchanged(pod)); {
	case apierrors.IsNotFound(err), apierrors.IsConflict(err):
		return nil
	case err != nil:
		return fmt.Errorf("replace pod %q: %w", pod.Name, err)
	}
	controller.GetEventRecorder(ctx).Event(revision, corev1.EventTypeNormal, "PodReplaced",
		"Replaced a pod that never started, so as not to wait out the kubelet's back-off.")
	return nil
}

// retryCreation touches a Deployment whose pods are being refused. The annotation is copied to the
// ReplicaSet, whose controller then tries again at once.
func retryCreation(deployment *appsv1.Deployment, now time.Time) {
	failure := health.ReplicaFailure(deployment)
	if failure == nil {
		return
	}
	last := failure.LastTransitionTime.Time
	if retried, err := time.Parse(time.RFC3339, deployment.Annotations[retriedAtKey]); err == nil && retried.After(last) {
		last = retried
	}
	if now.Sub(last) >= retryCreationEvery {
		metav1.SetMetaDataAnnotation(&deployment.ObjectMeta, retriedAtKey, now.UTC().Format(time.RFC3339))
	}
}

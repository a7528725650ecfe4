package why

import (
	"context"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/status"
	"ebbtide.dev/serving/internal/serving/health"
	"ebbtide.dev/serving/internal/serving/rollout"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// part is an object of the tree with its verdict.
type part struct {
	node    *Node
	verdict conditions.Verdict
}

// branch is a Revision and what runs it.
type branch struct {
	part
	revision *v1.Revision
	percent  int64
	// refused is the Deployment, if its pods cannot be created.
	refused *Node
	// worst is the pod with the most severe problem, or nil if none has a problem.
	worst *podNode
}

func (e *explainer) explainService(ctx context.Context, service *v1.Service) error {
	revisions, err := e.Revisions(ctx, service)
	if err != nil {
		return err
	}
	root := part{nodeOf(cluster.KindService, service), cluster.Readiness(service)}
	root.node.Detail = service.Status.URL.String()
	e.report.Tree = root.node

	configuration, route := part{root.node, conditions.True()}, part{root.node, conditions.True()}
	if found, err := e.Ebbtide.ServingV1().Configurations(e.Namespace).Get(ctx, service.Name, metav1.GetOptions{}); e.owned("the Configuration", service, found, err) {
		configuration = part{root.node.add(nodeOf("Configuration", found)), cluster.Readiness(found)}
	}
	var rollouts []v1.Rollout
	if found, err := e.Ebbtide.ServingV1().Routes(e.Namespace).Get(ctx, service.Name, metav1.GetOptions{}); e.owned("the Route", service, found, err) {
		route, rollouts = part{root.node.add(nodeOf("Route", found)), cluster.Readiness(found)}, found.Status.Rollouts
		route.node.Detail = status.Shares(status.Traffic(found.Status.Traffic))
	}

	deployments, pods := e.workloads(ctx, cluster.OfService(service))
	e.findFaults(ctx, service, pods)
	var branches []branch
	for i := range revisions {
		if revision := &revisions[i]; matters(revision, service, rollouts) {
			b := e.makeBranch(revision, service, deployments, pods)
			configuration.node.add(b.node)
			branches = append(branches, b)
		}
	}

	if newest := cluster.HeldBack(service); newest != "" {
		e.warn([]string{e.ExplainPin(service.Name, newest)})
	}
	e.warnOfReplacements(ctx, branches)
	e.warnOfOOMKills(pods)

	recreate, lostNode := e.recreateAwaitingNode(service, rollouts, pods)
	switch culprit := worstRevision(branches); {
	case root.verdict.IsTrue():
	case !conditions.Observed(service):
		e.block(root.node, root.verdict, e.adviseService(service, root.verdict))
	case recreate != nil:
		e.block(route.node, conditions.Unknown(reasonRolloutInProgress, "%s", recreate.Message), e.adviseLostNode(lostNode,
			"Recreate never runs two Revisions at once, and the pod on this node may still be running."))
	case culprit != nil && accountsFor(culprit, service):
		e.blockRevision(ctx, service, culprit)
	default:
		blamed := blame(root, configuration, route)
		next := e.adviseService(service, blamed.verdict)
		if blamed.verdict.Reason == reasonRolledBack && len(branches) > 0 {
			next = e.adviseRejection(service, branches[0].revision)
		}
		e.block(blamed.node, blamed.verdict, next)
	}
	if len(branches) > 0 && route.verdict.Reason == reasonRolledBack {
		e.addLastLogs(branches[0].revision)
	}
	e.report.Impact = e.measureImpact(ctx, service.Name, impactOf(route.verdict, branches))
	return nil
}

func isRecreate(service *v1.Service) bool {
	return annotations.Rollout(service.Annotations, &config.Network{}).Strategy == annotations.StrategyRecreate
}

// recreateAwaitingNode returns the Recreate rollout that cannot start its Revision because another has a pod
// on a lost node, and that node. It returns nil if there is none.
func (e *explainer) recreateAwaitingNode(service *v1.Service, rollouts []v1.Rollout, pods []corev1.Pod) (_ *v1.Rollout, node string) {
	if !isRecreate(service) {
		return nil, ""
	}
	for _, state := range rollouts {
		if state.Phase != v1.RolloutProgressing || rollout.QuotaOf(&state, state.Candidate).Max > 0 {
			continue
		}
		for _, pod := range pods {
			if e.faults[pod.Name] == v1alpha1.PodFaultNodeLost && pod.Labels[keys.Revision] != state.Candidate {
				return &state, pod.Spec.NodeName
			}
		}
	}
	return nil, ""
}

// accountsFor reports whether a Revision's problem can be why its Service is not ready.
func accountsFor(b *branch, service *v1.Service) bool {
	if conditions.Get(service, v1.ServiceConditionRoutesReady).Reason == reasonRevisionNameTaken {
		return false // Every Revision is of an earlier template.
	}
	return b.verdict.IsFalse() || !cluster.Readiness(service).IsFalse()
}

// blame chooses among a Service and its children, when no Revision is at fault.
func blame(service, configuration, route part) part {
	switch {
	case route.verdict.Reason == reasonRolledBack, route.verdict.Reason == reasonRolloutInProgress:
		return route // The rollout is why the newest Revision, and so the Configuration, is not ready.
	case configuration.verdict == service.verdict:
		return configuration
	case route.verdict == service.verdict:
		return route
	}
	return service
}

func (e *explainer) owned(what string, service *v1.Service, child metav1.Object, err error) bool {
	return !apierrors.IsNotFound(err) && e.readable(what, err) && metav1.IsControlledBy(child, service)
}

func (e *explainer) workloads(ctx context.Context, selected metav1.ListOptions) (deployments []appsv1.Deployment, pods []corev1.Pod) {
	if list, err := e.Kube.AppsV1().Deployments(e.Namespace).List(ctx, selected); e.readable("the Deployments", err) {
		deployments = list.Items
	}
	if list, err := e.Kube.CoreV1().Pods(e.Namespace).List(ctx, selected); e.readable("the pods", err) {
		pods = list.Items
	}
	return deployments, pods
}

// matters reports whether a Revision is the newest, is a traffic target, or is part of a rollout.
func matters(revision *v1.Revision, service *v1.Service, rollouts []v1.Rollout) bool {
	name := revision.Name
	return name == service.Status.LatestCreatedRevisionName ||
		slices.ContainsFunc(slices.Concat(service.Spec.Traffic, service.Status.Traffic), func(t v1.TrafficTarget) bool { return t.RevisionName == name }) ||
		slices.ContainsFunc(rollouts, func(r v1.Rollout) bool {
			return slices.ContainsFunc(r.Revisions, func(r v1.RolloutRevision) bool { return r.Name == name })
		})
}

func (e *explainer) makeBranch(revision *v1.Revision, service *v1.Service, deployments []appsv1.Deployment, pods []corev1.Pod) branch {
	b := branch{part: part{nodeOf("Revision", revision), cluster.Readiness(revision)}, revision: revision, percent: cluster.TrafficOf(service, revision.Name)}
	b.node.Detail = fmt.Sprintf("%d%% of the traffic", b.percent)
	if rejection := cluster.ExplainRejection(revision); rejection != "" {
		b.node.Detail += ", rejected"
		if cluster.Readiness(service).IsTrue() { // Otherwise the blocker tells of it.
			e.warn([]string{rejection})
		}
	}
	if healthy := conditions.Get(revision, v1.RevisionConditionPodsHealthy); healthy.IsFalse() {
		e.warn([]string{healthy.Message})
	}

	parent := b.node
	for _, deployment := range deployments {
		if deployment.Labels[keys.Revision] != revision.Name {
			continue
		}
		ready, wanted := deployment.Status.ReadyReplicas, ptr.Deref(deployment.Spec.Replicas, 1)
		parent = b.node.add(&Node{Kind: "Deployment", Name: deployment.Name, Ready: statusOf(ready >= wanted), Detail: fmt.Sprintf("%d/%d pods ready", ready, wanted)})
		if wanted == 0 {
			parent.Detail = "scaled to zero"
		}
		if failure := health.ReplicaFailure(&deployment); failure != nil {
			parent.Ready, parent.Reason, b.refused = corev1.ConditionFalse, failure.Reason, parent
		}
	}
	b.worst = e.addPods(parent, pods, func(pod *corev1.Pod) bool { return pod.Labels[keys.Revision] == revision.Name })
	return b
}

// worstRevision returns the Revision to blame, or nil. One that has traffic comes before one that has none.
func worstRevision(branches []branch) *branch {
	var worst *branch
	highest := 0
	for i, b := range branches {
		var rank int
		switch {
		case b.verdict.IsTrue(), b.verdict.Reason == health.ReasonAwaitingRollout, b.verdict.Reason == health.ReasonSuperseded:
			continue
		case b.verdict.IsFalse():
			rank = 5
		case isStarting(b.verdict):
			rank = 1
		default:
			rank = 3
		}
		if b.percent > 0 {
			rank++
		}
		if rank > highest {
			worst, highest = &branches[i], rank
		}
	}
	return worst
}

func isStarting(verdict conditions.Verdict) bool {
	return verdict.Reason == health.ReasonDeploying || verdict.Reason == conditions.ReasonOutOfDate
}

func (e *explainer) blockRevision(ctx context.Context, service *v1.Service, b *branch) {
	next := e.adviseRevision(service, b)
	switch {
	case b.refused != nil && b.refused.Reason == b.verdict.Reason:
		e.block(b.refused, b.verdict, next)
	case b.worst != nil && (b.verdict.Reason != health.ReasonNodeLost || b.worst.severity == unhealthy):
		e.block(b.worst.node, b.verdict, next)
		e.addEvidence(ctx, b.worst)
	default:
		e.block(b.node, b.verdict, next)
	}
}

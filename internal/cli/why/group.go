package why

import (
	"context"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

type zoneBranch struct {
	v1alpha1.ZoneStatus
	node  *Node
	worst *podNode
	// set is nil if the StatefulSet could not be read.
	set *appsv1.StatefulSet
}

func (e *explainer) explainGroup(ctx context.Context, group *v1alpha1.RolloutGroup) {
	root := nodeOf(cluster.KindGroup, group)
	root.Detail = progress(group.Status.Replicas, group.Status.UpdatedReplicas, group.Status.ReadyReplicas)
	e.report.Tree = root
	var branches []zoneBranch
	for _, zone := range group.Status.Zones {
		b := e.makeZone(ctx, zone)
		root.add(b.node)
		branches = append(branches, b)
	}

	verdict, blames := cluster.Readiness(group), func(z zoneBranch) bool { return z.UpdatedReplicas < z.Replicas }
	down := func(z zoneBranch) bool { return z.ReadyReplicas < z.Replicas }
	// Neither is part of Ready, but each is something asked for and not done.
	scaled, configured := conditions.Get(group, v1alpha1.RolloutGroupConditionScaled), conditions.Get(group, v1alpha1.RolloutGroupConditionConfigured)
	switch {
	case verdict.Reason == zones.ReasonPaused: // Every outdated zone is paused.
	case verdict.Reason == zones.ReasonNotOnDelete:
		blames = func(z zoneBranch) bool { return z.set != nil && !zones.IsOnDelete(z.set) }
	case verdict.Reason == zones.ReasonSoaking:
		blames = func(z zoneBranch) bool { return z.isSoaking(group) }
	case verdict.Reason == conditions.ReasonOutOfDate:
		blames = func(z zoneBranch) bool { return z.isUnobserved(group) }
	case verdict.Reason == zones.ReasonBudgetUnusable:
		blames = func(zoneBranch) bool { return false }
	case !verdict.IsTrue():
		if pod := worstPod(branches); pod != nil {
			e.block(pod.node, verdict, e.advisePod(group, verdict, pod))
			e.addEvidence(ctx, pod)
			return
		}
		if slices.ContainsFunc(branches, down) {
			blames = down
		}
	case !scaled.IsTrue() && scaled.Reason != "":
		verdict, blames = scaled, func(z zoneBranch) bool { return z.Scaling != "" }
	case configured.IsFalse():
		verdict, blames = configured, func(z zoneBranch) bool { return len(z.Warnings) > 0 }
	default:
		return
	}
	blamed := root
	if i := slices.IndexFunc(branches, blames); i >= 0 {
		blamed = branches[i].node
	}
	e.block(blamed, verdict, e.adviseGroup(group, verdict, blamed))
}

func (e *explainer) makeZone(ctx context.Context, zone v1alpha1.ZoneStatus) zoneBranch {
	b := zoneBranch{ZoneStatus: zone, node: &Node{
		Kind: "StatefulSet", Name: zone.Name, Detail: progress(zone.Replicas, zone.UpdatedReplicas, zone.ReadyReplicas),
		Ready: statusOf(min(zone.UpdatedReplicas, zone.ReadyReplicas) >= zone.Replicas),
	}}
	if zone.TargetReplicas != nil {
		b.node.Detail += fmt.Sprintf(", going to %d", *zone.TargetReplicas)
	}
	set, err := e.Kube.AppsV1().StatefulSets(e.Namespace).Get(ctx, zone.Name, metav1.GetOptions{})
	if !e.readable("StatefulSet "+zone.Name, err) {
		return b
	}
	b.set = set
	pods, err := e.Kube.CoreV1().Pods(e.Namespace).List(ctx, metav1.ListOptions{LabelSelector: metav1.FormatLabelSelector(set.Spec.Selector)})
	if e.readable("the pods of "+zone.Name, err) {
		b.worst = e.addPods(b.node, pods.Items, func(pod *corev1.Pod) bool { return metav1.IsControlledBy(pod, set) })
	}
	return b
}

func progress(wanted, updated, ready int32) string {
	return fmt.Sprintf("%d/%d updated, %d/%[2]d ready", updated, wanted, ready)
}

// isUnobserved reports whether Kubernetes or the group's status has yet to catch up with a change to the zone.
func (z zoneBranch) isUnobserved(group *v1alpha1.RolloutGroup) bool {
	return group.Spec.Announced[z.Name].Generation > z.Generation || z.set != nil && z.set.Status.ObservedGeneration < z.set.Generation
}

// isSoaking reports whether the zone is the one that settled last. A soak runs from that time.
func (z zoneBranch) isSoaking(group *v1alpha1.RolloutGroup) bool {
	return z.SettledAt != nil && !slices.ContainsFunc(group.Status.Zones, func(other v1alpha1.ZoneStatus) bool { return z.SettledAt.Before(other.SettledAt) })
}

func worstPod(branches []zoneBranch) (worst *podNode) {
	for _, b := range branches {
		if b.worst != nil && (worst == nil || b.worst.severity > worst.severity) {
			worst = b.worst
		}
	}
	return worst
}

func (e *explainer) advisePod(group *v1alpha1.RolloutGroup, verdict conditions.Verdict, p *podNode) Step {
	if p.severity < blocked && !verdict.IsFalse() {
		return e.watchStatus("rg/" + group.Name)
	}
	return e.step("Correct the cause or the template. The rollout goes on by itself once this pod is ready or replaced.", "describe pod %s", p.pod.Name)
}

func (e *explainer) adviseGroup(group *v1alpha1.RolloutGroup, verdict conditions.Verdict, blamed *Node) Step {
	isZone := blamed != e.report.Tree
	switch {
	case verdict.Reason == conditions.ReasonOutOfDate:
		return e.checkInstall("Wait a moment. If this lasts, the zones controller is not running.")
	case verdict.Reason == zones.ReasonPaused && isZone:
		return e.step("Resume the rollout when you are ready.", "annotate statefulset %s %s-", blamed.Name, zones.AnnotationPaused)
	case verdict.Reason == zones.ReasonBudgetUnusable:
		return e.step("Correct the budget.", "get zoneawarepoddisruptionbudgets")
	case !verdict.IsFalse():
		return e.watchStatus("rg/" + group.Name)
	case isZone:
		return e.step("Act on the cause above. The StatefulSet's Events may say more.", "describe statefulset %s", blamed.Name)
	}
	return e.step("Act on the cause above. The group's Events may say more.", "describe rolloutgroup %s", group.Name)
}

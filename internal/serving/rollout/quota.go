package rollout

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// This file is the whole pod-quota handshake. docs/architecture.md has its sequence diagram.
//
// Invariant: under Rolling and Recreate, the Revisions of a Configuration together never have more pods
// than the strategy allows, terminating ones included. Rolling leaves out those on a lost node.
//
// Three reconcilers take part. Each writes its own object and reads the others' from a cache that lags:
//
//  1. A new Revision starts with a quota of 0 (AwaitsQuota).
//  2. The Route counts what the other Revisions use (PodsInUse), and grants what is left in its status
//     (grant). It first counts again without caches (GrantsMore).
//  3. The Revision copies the grant to its PodAutoscaler (Accept).
//  4. The autoscaler keeps the Deployment within it (MaxReplicas).
//
// The Route can withdraw a grant, and give it to another Revision, while step 3 is in flight. So both
// sides write first and read second. The Revision stores "I am accepting" and then reads the Route
// again. The Route stores the withdrawal and then looks for that annotation. One of them sees the other.

// Quota is how many pods rollouts and failures allow a Revision. Max wins over Min.
type Quota struct{ Min, Max int32 }

// NoQuota leaves a Revision to its own settings.
var NoQuota = Quota{Max: autoscaler.NoLimit}

// AtMost returns q with a Max no higher than pods.
func (q Quota) AtMost(pods int32) Quota { return Quota{q.Min, min(q.Max, pods)} }

// AwaitsQuota reports whether a Revision was created under Rolling or Recreate and has never been Ready.
// It may start no pod until its Route has seen it.
func AwaitsQuota(revision *v1.Revision) bool {
	return revision.Annotations[keys.AwaitsRollout] != "" && revision.Status.FirstReadyTime == nil
}

// QuotaOf returns what a rollout grants a Revision.
func QuotaOf(state *v1.Rollout, revision string) Quota {
	for _, entry := range state.Revisions {
		if entry.Name == revision {
			return Quota{entry.MinPods, autoscaler.FromMaxPods(entry.MaxPods)}
		}
	}
	if state.Exclusive {
		return Quota{}
	}
	return NoQuota
}

// Usage is a Revision's share of the pods.
type Usage struct {
	// Pods is the most pods that it has or could still get, not counting those stuck on a lost node. It is
	// NoLimit while a change is on its way from one object to the next, since we cannot tell how far that has come.
	Pods int32
	// LostNode names a lost node that has one of its pods, if there is one. Nobody can stop that pod, or
	// tell whether it still runs.
	LostNode string
}

// PodsInUse returns each Revision's Usage, by name.
func PodsInUse(autoscalers []*v1alpha1.PodAutoscaler, deployments []*appsv1.Deployment, pods []*corev1.Pod, isNodeLost func(string) bool) map[string]Usage {
	inUse, terminating := map[string]Usage{}, map[string]int32{}
	atLeast := func(name string, pods int32) { inUse[name] = Usage{max(inUse[name].Pods, pods), inUse[name].LostNode} }
	for _, pod := range pods {
		name := pod.Labels[keys.Revision]
		switch usage := inUse[name]; {
		case podstatus.HasEnded(pod):
		case isNodeLost(pod.Spec.NodeName):
			inUse[name] = Usage{usage.Pods, max(usage.LostNode, pod.Spec.NodeName)}
		default:
			atLeast(name, usage.Pods+1)
			if pod.DeletionTimestamp != nil {
				terminating[name]++
			}
		}
	}
	// At generation 1 there is no earlier spec that could still be acted on. If new objects counted as
	// unsettled, updates in a row could keep every Revision from getting a quota.
	for _, deployment := range deployments {
		name := deployment.Labels[keys.Revision]
		// The ReplicaSet does not count terminating pods, and may not have made the others yet.
		atLeast(name, max(ptr.Deref(deployment.Spec.Replicas, 1)+terminating[name], deployment.Status.Replicas))
		if deployment.Generation > 1 && deployment.Status.ObservedGeneration < deployment.Generation {
			atLeast(name, autoscaler.NoLimit)
		}
	}
	for _, pa := range autoscalers {
		atLeast(pa.Name, autoscaler.FromMaxPods(pa.Spec.MaxPods))
		if pa.Generation > 1 && !conditions.Observed(pa) || pa.Annotations[keys.AcceptingQuota] != "" {
			atLeast(pa.Name, autoscaler.NoLimit)
		}
	}
	return inUse
}

// grant raises a Revision's quota toward goal, as far as the other Revisions leave pods of the total.
// Once they use none, the quota is lifted. It reports whether that has happened.
func (s *step) grant(name string, total, goal int32) (lifted bool) {
	var others int64
	for _, other := range s.Revisions {
		if other.Name != name && !other.Exempt {
			// Quota that this very step withdraws still counts: the withdrawal must be stored first.
			others += int64(max(other.InUse.Pods, s.maxPods(other.Name), QuotaOf(&s.stored, other.Name).Max))
		}
	}
	if s.blockedByLostNode(name) != "" {
		others++
	}
	left := min(int32(max(0, int64(total)-others)), goal)
	if others == 0 {
		left = autoscaler.NoLimit
	}
	s.setMaxPods(name, max(s.maxPods(name), left))
	return s.maxPods(name) == autoscaler.NoLimit
}

// blockedByLostNode says what keeps a Revision from starting under Recreate, or returns "". Rolling only
// limits how much of the cluster is used, and a lost node is no part of that. Recreate promises that two
// Revisions never run at once, and a pod on a lost node may still be running.
func (s *step) blockedByLostNode(name string) string {
	for _, other := range s.Revisions {
		if s.Settings.Strategy == annotations.StrategyRecreate && other.Name != name && !other.Exempt && other.InUse.LostNode != "" {
			return fmt.Sprintf("Revision %q cannot start while a pod of Revision %q may still run on node %q, which is not ready. "+
				"Bring the node back, or delete it if its machine is off.", name, other.Name, other.InUse.LostNode)
		}
	}
	return ""
}

// withdrawAllBut sets the quota of every other Revision to 0.
func (s *step) withdrawAllBut(name string) {
	for _, entry := range s.state.Revisions {
		if entry.Name != name {
			s.entry(entry.Name).MinPods = 0
			s.setMaxPods(entry.Name, 0)
		}
	}
}

// GrantsMore reports whether next raises a quota. Such a step must rest on an uncached count of the pods.
func GrantsMore(state, next *v1.Rollout) bool {
	return next.Exclusive && slices.ContainsFunc(next.Revisions, func(entry v1.RolloutRevision) bool {
		before := QuotaOf(state, entry.Name).Max
		if !state.Exclusive && entry.Percent == 0 {
			before = 0 // The strategy changed with this Revision, which therefore AwaitsQuota.
		}
		return QuotaOf(next, entry.Name).Max > before
	})
}

// Accept returns the quota that a Revision may write to its PodAutoscaler now, and whether to annotate that
// with keys.AcceptingQuota. The children are nil if they do not exist. stillGranted must read the granting
// Routes without a cache.
func Accept(granted Quota, pa *v1alpha1.PodAutoscaler, deployment *appsv1.Deployment, stillGranted func() bool) (_ Quota, accepting bool) {
	var held int32
	if pa != nil {
		held = autoscaler.FromMaxPods(pa.Spec.MaxPods)
	} else if deployment != nil {
		// A PodAutoscaler that is created again must not take away the pods that serve.
		held = ptr.Deref(deployment.Spec.Replicas, 1)
	}
	announced := pa != nil && pa.Annotations[keys.AcceptingQuota] != ""
	if granted.Max <= held || announced && stillGranted() {
		return granted, false
	}
	return granted.AtMost(held), true
}

// MaxReplicas returns the most replicas that a quota of maxPods allows now, given all of a Revision's pods.
// A pod that is being removed counts against the quota until it is gone, or stuck on a lost node. It
// never makes us remove a serving pod.
func MaxReplicas(maxPods, replicas int32, pods []*corev1.Pod, isNodeLost func(string) bool) int32 {
	var staying int32
	before := replicas
	for _, pod := range pods {
		switch removing, active := drain.StoredPhase(pod) == drain.Removing, podstatus.IsActive(pod); {
		case removing && active:
			maxPods, replicas = maxPods-1, replicas-1
		case removing && pod.DeletionTimestamp != nil && !isNodeLost(pod.Spec.NodeName):
			maxPods--
		case active:
			staying++
		}
	}
	// To delete a pod directly makes its ReplicaSet start another at once. If the quota has no room for that,
	// the unready pods that the ReplicaSet would take first must go too.
	if ahead := drain.AheadOfRemoving(pods); ahead > 0 && before > maxPods {
		return staying - ahead
	}
	return max(maxPods, replicas, staying)
}

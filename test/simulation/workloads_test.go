package simulation

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
)

const (
	actorDeployments = "deployments"
	actorReplicaSets = "replicasets"

	// quotaBackOff is the longest of a ReplicaSet's back-offs. The model uses it from the first failure.
	quotaBackOff = 1000 * time.Second
)

// workloads is Kubernetes' controllers of Deployments and of ReplicaSets. As there, a Deployment counts
// as observed once its ReplicaSet has been told, which is before any pod is made or removed.
type workloads struct {
	*world
	sets    map[types.UID]*replicaSet
	created int
	// surplus holds the pods that were made, or turned unready, after the replicas had been lowered, until their ReplicaSet
	// has acted on that. It takes them first, and no one can stop it.
	surplus map[types.UID]bool
}

// replicaSet is stored in the API server only if Ebbtide will pin it. Its pods name the Deployment's UID as their owner.
type replicaSet struct {
	deployment  *appsv1.Deployment // As last observed.
	pods, ready int32
	failure     []appsv1.DeploymentCondition

	syncDeployment, syncPods func()
}

func newWorkloads(w *world) *workloads {
	k := &workloads{world: w, sets: map[types.UID]*replicaSet{}, surplus: map[types.UID]bool{}}
	observe(w.api, func(deployment *appsv1.Deployment, c change) {
		if c.what == watch.Added {
			set := &replicaSet{}
			set.syncDeployment = w.debounced(200*time.Millisecond, func() { k.syncDeployment(set, deployment) })
			set.syncPods = w.debounced(200*time.Millisecond, func() { k.syncPods(set) })
			k.sets[deployment.UID] = set
		}
		k.sets[deployment.UID].syncDeployment()
	})
	observe(w.api, func(pod *corev1.Pod, c change) {
		if c.what == watch.Modified && isReady(c.before.(*corev1.Pod)) && !isReady(pod) && k.isShrinking(pod) {
			k.surplus[pod.UID] = true
		}
		k.sets[pod.OwnerReferences[0].UID].syncPods()
	})
	observe(w.api, func(set *appsv1.ReplicaSet, _ change) { k.sets[set.OwnerReferences[0].UID].syncDeployment() })
	return k
}

func (k *workloads) syncDeployment(set *replicaSet, first *appsv1.Deployment) {
	if !k.api.alive[first.UID] {
		return
	}
	deployment, last := get[*appsv1.Deployment](k.api, first.Name), set.deployment
	if last == nil || *last.Spec.Replicas != *deployment.Spec.Replicas || !maps.Equal(last.Annotations, deployment.Annotations) {
		set.syncPods()
	}
	set.deployment = deployment
	if k.faults.onlyNodesPull {
		k.storeReplicaSet(set)
	}
	next := shallowCopy(deployment)
	next.Status = appsv1.DeploymentStatus{ObservedGeneration: deployment.Generation, Replicas: set.pods, ReadyReplicas: set.ready}
	next.Status.Conditions = slices.Clone(set.failure)
	k.api.must(k.api.updateStatus(actorDeployments, next))
}

func (k *workloads) syncPods(set *replicaSet) {
	if !k.api.alive[set.deployment.UID] {
		return
	}
	pods := where(k.api, func(pod *corev1.Pod) bool {
		return pod.OwnerReferences[0].UID == set.deployment.UID && pod.DeletionTimestamp == nil
	})
	want := int(*set.deployment.Spec.Replicas)
	set.pods, set.ready = int32(len(pods)), 0
	for _, pod := range pods {
		if isReady(pod) {
			set.ready++
		}
	}
	set.syncDeployment()

	if len(pods) < want && k.faults.has(noQuota) {
		if set.failure == nil {
			set.failure = []appsv1.DeploymentCondition{{
				Type: appsv1.DeploymentReplicaFailure, Status: corev1.ConditionTrue, LastTransitionTime: wholeSecond(),
				Reason: "FailedCreate", Message: "exceeded quota",
			}}
		}
		k.after(quotaBackOff, set.syncPods)
		return
	}
	set.failure = nil
	for range want - len(pods) {
		k.createPod(set.deployment)
	}

	// Kubernetes breaks ties by age and placement, which Ebbtide must not count on.
	k.rand.Shuffle(len(pods), func(i, j int) { pods[i], pods[j] = pods[j], pods[i] })
	slices.SortStableFunc(pods, func(a, b *corev1.Pod) int {
		return cmp.Or(cmp.Compare(progress(a), progress(b)), cmp.Compare(deletionCost(a), deletionCost(b)))
	})
	for i, pod := range pods {
		if i < len(pods)-want {
			k.api.remove(actorReplicaSets, pod)
		} else if !k.isBehind(set.deployment) {
			delete(k.surplus, pod.UID)
		}
	}
}

// isBehind reports whether a Deployment's replicas have been lowered since it was observed.
func (k *workloads) isBehind(observed *appsv1.Deployment) bool {
	return *get[*appsv1.Deployment](k.api, observed.Name).Spec.Replicas < *observed.Spec.Replicas
}

// isShrinking reports whether a pod's Deployment has more pods than replicas.
func (k *workloads) isShrinking(pod *corev1.Pod) bool {
	owner := pod.OwnerReferences[0]
	deployment := get[*appsv1.Deployment](k.api, owner.Name)
	return deployment != nil && int(*deployment.Spec.Replicas) < len(where(k.api, func(p *corev1.Pod) bool {
		return p.OwnerReferences[0].UID == owner.UID && p.DeletionTimestamp == nil
	}))
}

func (k *workloads) createPod(deployment *appsv1.Deployment) {
	k.created++
	template := deployment.Spec.Template
	if stored := get[*appsv1.ReplicaSet](k.api, string(deployment.UID)); stored != nil {
		template = stored.Spec.Template
	}
	pod := &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	pod.Namespace, pod.Name = namespace, fmt.Sprintf("%s-pod%d", pod.Labels["app"], k.created)
	pod.OwnerReferences = []metav1.OwnerReference{{Kind: "ReplicaSet", Name: deployment.Name, UID: deployment.UID, Controller: new(true)}}
	k.api.must(k.api.create(actorReplicaSets, pod))
	k.surplus[pod.UID] = k.isBehind(deployment)
}

// progress is what a shrinking ReplicaSet looks at before the deletion cost. The lowest goes first.
func progress(pod *corev1.Pod) int {
	switch {
	case pod.Spec.NodeName == "":
		return 0
	case pod.Status.Phase != corev1.PodRunning:
		return 1
	case !isReady(pod):
		return 2
	}
	return 3
}

func deletionCost(pod *corev1.Pod) int {
	cost, _ := strconv.Atoi(pod.Annotations[corev1.PodDeletionCost])
	return cost
}

func isReady(pod *corev1.Pod) bool {
	return len(pod.Status.Conditions) > 0 && pod.Status.Conditions[0].Status == corev1.ConditionTrue
}

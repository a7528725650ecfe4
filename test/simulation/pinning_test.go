package simulation

import (
	"reflect"
	"strings"
	"testing"
	"testing/synctest"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/serving/health"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// TestOnlyNodesPull plays ordinary seeds with a registry that denies the controller. Every promise still holds, no
// denied image is called missing, and each Revision that has run ends up pinned, with no rollout of its Deployment.
func TestOnlyNodesPull(t *testing.T) {
	t.Parallel()
	for seed := *firstSeed; seed <= *firstSeed+*seeds/20; seed++ {
		synctest.Test(t, func(t *testing.T) {
			w := newWorld(seed)
			defer w.close()
			w.faults.onlyNodesPull = true
			observe(w.api, func(revision *v1.Revision, _ change) {
				if problem := revision.Status.Problem; problem != nil && problem.Reason == health.ReasonContainerMissing && imageOfRevision(revision.Spec) != imageMissing {
					w.violated("true status", "the registry has only denied us, but %s says %+v", revision.Name, *problem)
				}
			})
			w.play(themeOf(seed))
			if w.checkPinned(); w.violation != "" {
				t.Fatalf("-first-seed=%d: %s\nHistory:\n%s", seed, w.violation, w.history)
			}
		})
	}
}

func (w *world) checkPinned() {
	for _, deployment := range list[*appsv1.Deployment](w.api) {
		revision, image := get[*v1.Revision](w.api, deployment.Labels[keys.Revision]), deployment.Spec.Template.Spec.Containers[0].Image
		digest := revision.Status.ContainerStatuses[0].ImageDigest
		switch {
		case deployment.Spec.Paused:
			w.violated("never stuck", "%s is left paused", deployment.Name)
		case (digest != "" || conditions.Ready(revision).IsTrue()) && (image != digest || !strings.HasSuffix(digest, imageDigest)):
			w.violated("true status", "%s says that it runs %q, and its Deployment has %q", revision.Name, digest, image)
		}
	}
}

// storeReplicaSet does to a Deployment's one ReplicaSet what the Deployment controller would. A second one with
// pods would be a rollout.
func (k *workloads) storeReplicaSet(set *replicaSet) {
	deployment := set.deployment
	stored := get[*appsv1.ReplicaSet](k.api, string(deployment.UID))
	next := &appsv1.ReplicaSet{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace, Name: string(deployment.UID), Labels: deployment.Spec.Selector.MatchLabels, Annotations: deployment.Annotations,
			OwnerReferences: []metav1.OwnerReference{{Kind: "Deployment", Name: deployment.Name, UID: deployment.UID, Controller: new(true)}},
		},
		Spec: appsv1.ReplicaSetSpec{Replicas: deployment.Spec.Replicas, Template: deployment.Spec.Template},
	}
	if stored == nil {
		k.api.must(k.api.create(actorDeployments, next))
		return
	}
	hasPods := *stored.Spec.Replicas > 0 && len(where(k.api, func(pod *corev1.Pod) bool { return pod.OwnerReferences[0].UID == deployment.UID })) > 0
	switch {
	case reflect.DeepEqual(stored.Spec.Template, deployment.Spec.Template):
	case deployment.Spec.Paused:
		next.Annotations, next.Spec.Template = stored.Annotations, stored.Spec.Template
	case hasPods:
		k.violated("no request lost", "Kubernetes rolls out %s, and so replaces its pods with no drain", deployment.Name)
	}
	next.UID, next.CreationTimestamp = stored.UID, stored.CreationTimestamp
	k.api.must(k.api.update(actorDeployments, next))
}

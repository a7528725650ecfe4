package rolloutgroup

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// observe is the StatefulSet controller's status write.
func (w *world) observe(name string) {
	edit(w.apiServer, sets, name, func(s *appsv1.StatefulSet) {
		s.Status.ObservedGeneration, s.Status.UpdateRevision = s.Generation, s.Spec.Template.Annotations["version"]
		if s.Status.Replicas = int32(len(w.podsOf(name))); s.Status.CurrentRevision == "" {
			s.Status.CurrentRevision = s.Status.UpdateRevision
		}
	})
}

func podNames(set *appsv1.StatefulSet) []string {
	start := 0
	if set.Spec.Ordinals != nil {
		start = int(set.Spec.Ordinals.Start)
	}
	var names []string
	for i := range int(*set.Spec.Replicas) {
		names = append(names, set.Name+"-"+strconv.Itoa(start+i))
	}
	return names
}

func ordinalOf(pod string) int {
	n, _ := strconv.Atoi(pod[strings.LastIndex(pod, "-")+1:])
	return n
}

func serves(pod *corev1.Pod) bool {
	return pod != nil && pod.DeletionTimestamp == nil && len(pod.Status.Conditions) > 0 && pod.Status.Conditions[0].Status == corev1.ConditionTrue
}

// syncStatefulSet is one pass of the StatefulSet controller.
func (w *world) syncStatefulSet(name string) {
	defer w.observe(name)
	set := w.set(name)
	ordered, wanted := set.Spec.PodManagementPolicy == appsv1.OrderedReadyPodManagement, podNames(set)
	for _, podName := range wanted {
		if w.pod(podName) == nil {
			w.put(pods, newPod(set, podName))
		}
		if ordered && !serves(w.pod(podName)) {
			return
		}
	}
	for _, pod := range slices.Backward(w.podsOf(name)) {
		if !slices.Contains(wanted, pod.Name) {
			if w.terminate(pod.Name); ordered {
				return
			}
		}
	}
}

func newPod(set *appsv1.StatefulSet, name string) *corev1.Pod {
	labels := map[string]string{
		"app": "store", appsv1.StatefulSetPodNameLabel: name, appsv1.StatefulSetRevisionLabel: set.Spec.Template.Annotations["version"],
	}
	maps.Copy(labels, set.Spec.Selector.MatchLabels)
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: labels, OwnerReferences: []metav1.OwnerReference{
			{APIVersion: "apps/v1", Kind: "StatefulSet", Name: set.Name, UID: set.UID, Controller: new(true)},
		}},
		Status: corev1.PodStatus{Phase: corev1.PodPending},
	}
}

// The states of a pod that are not a container's waiting reason.
const (
	ready   = "ready"
	unready = "unready"
)

func inState(state string) func(*corev1.Pod) {
	return func(pod *corev1.Pod) {
		condition := corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionFalse, LastTransitionTime: metav1.Now().Rfc3339Copy()}
		container := corev1.ContainerStatus{Ready: state == ready, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}}
		switch state {
		case ready:
			condition.Status = corev1.ConditionTrue
		case unready:
		case corev1.PodReasonUnschedulable:
			pod.Status = corev1.PodStatus{Phase: corev1.PodPending, Conditions: []corev1.PodCondition{
				{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: state},
			}}
			return
		default:
			container.State = corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: state}}
		}
		if was := pod.Status.Conditions; len(was) > 0 && was[0].Type == condition.Type && was[0].Status == condition.Status {
			condition = was[0]
		}
		pod.Status = corev1.PodStatus{
			Phase: corev1.PodRunning, PodIP: "192.0.2.1", Conditions: []corev1.PodCondition{condition}, ContainerStatuses: []corev1.ContainerStatus{container},
		}
	}
}

func (w *world) setPodState(state string, names ...string) {
	for _, name := range names {
		edit(w.apiServer, pods, name, inState(state))
	}
}

// run is the scheduler and the kubelet taking a pod to where its template leads.
func (w *world) run(name string) {
	pod := w.pod(name)
	switch v := pod.Labels[appsv1.StatefulSetRevisionLabel]; {
	case pod.DeletionTimestamp != nil:
		w.remove(pods, name)
	case ordinalOf(name) >= w.capacity:
		w.setPodState(corev1.PodReasonUnschedulable, name)
	case strings.HasPrefix(v, "crash"):
		w.setPodState("CrashLoopBackOff", name)
	case strings.HasPrefix(v, "hang"):
		w.setPodState(unready, name)
	default:
		w.setPodState(ready, name)
	}
}

// kubernetes does all that it can.
func (w *world) kubernetes() {
	for before := -1; before != w.version; {
		before = w.version
		for _, set := range all[object](w.apiServer, sets) {
			w.syncStatefulSet(set.GetName())
		}
		for _, pod := range all[object](w.apiServer, pods) {
			w.run(pod.GetName())
		}
	}
}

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

func podReady(pod *corev1.Pod) bool {
	return pod != nil && pod.DeletionTimestamp == nil && len(pod.Status.Conditions) > 0 && pod.Status.Conditions[0].Status == corev1.ConditionTrue
}

// serves is what clients see. They find pods by a ring, so only the app's container matters.
func serves(pod *corev1.Pod) bool {
	return pod != nil && pod.DeletionTimestamp == nil && len(pod.Status.ContainerStatuses) > 0 && pod.Status.ContainerStatuses[0].Ready
}

func appCrashes(pod *corev1.Pod) bool {
	return pod != nil && len(pod.Status.ContainerStatuses) > 0 && pod.Status.ContainerStatuses[0].State.Running == nil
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
		if ordered && !podReady(w.pod(podName)) {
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
		"app": set.Labels["app"], appsv1.StatefulSetPodNameLabel: name, appsv1.StatefulSetRevisionLabel: set.Spec.Template.Annotations["version"],
	}
	maps.Copy(labels, set.Spec.Selector.MatchLabels)
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: labels, OwnerReferences: []metav1.OwnerReference{
			{APIVersion: "apps/v1", Kind: "StatefulSet", Name: set.Name, UID: set.UID, Controller: new(true)},
		}},
		Spec:   set.Spec.Template.Spec,
		Status: corev1.PodStatus{Phase: corev1.PodPending},
	}
}

// The states of a pod that are not the waiting reason of the app's container. A helper container, if the pod has one,
// is ready unless the state says otherwise.
const (
	ready   = "ready"
	unready = "unready"
	// restarted is the moment in a crash loop at which the app runs, but does not listen yet.
	restarted = "restarted"
	// The app serves in these two.
	helperCrashes   = "helper crashes"
	helperNotPulled = "helper not pulled"

	crashLoop = "CrashLoopBackOff"
)

func inState(state string) func(*corev1.Pod) {
	return func(pod *corev1.Pod) {
		phase := corev1.PodRunning
		condition := corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionFalse, LastTransitionTime: metav1.Now().Rfc3339Copy()}
		app := corev1.ContainerStatus{Name: "app", Ready: true, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}}
		helper := corev1.ContainerStatus{Name: "helper", Ready: true, State: app.State}
		wait := func(c *corev1.ContainerStatus, reason string) {
			c.Ready, c.State = false, corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason}}
		}
		switch state {
		case ready:
			condition.Status = corev1.ConditionTrue
		case unready:
			app.Ready = false
		case restarted:
			app.Ready, app.RestartCount, app.State.Running.StartedAt = false, 5, condition.LastTransitionTime
		case helperCrashes:
			wait(&helper, crashLoop)
		case helperNotPulled:
			phase = corev1.PodPending
			wait(&helper, "ImagePullBackOff")
		case corev1.PodReasonUnschedulable:
			pod.Status = corev1.PodStatus{Phase: corev1.PodPending, Conditions: []corev1.PodCondition{
				{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: state},
			}}
			return
		default:
			wait(&app, state)
		}
		if was := pod.Status.Conditions; len(was) > 0 && was[0].Type == condition.Type && was[0].Status == condition.Status {
			condition = was[0]
		}
		pod.Status = corev1.PodStatus{
			Phase: phase, PodIP: "192.0.2.1", Conditions: []corev1.PodCondition{condition},
			ContainerStatuses: []corev1.ContainerStatus{app, helper}[:max(1, len(pod.Spec.Containers))],
		}
	}
}

// breakPods puts pods into a state that lasts until they are replaced.
func (w *world) breakPods(state string, names ...string) {
	for _, name := range names {
		w.broken[w.pod(name).UID] = state
	}
	w.setPodState(state, names...)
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
	case w.broken[pod.UID] != "":
		w.setPodState(w.broken[pod.UID], name)
	case strings.HasPrefix(v, "crash"):
		w.setPodState(crashLoop, name)
	case strings.HasPrefix(v, "badhelper"):
		w.setPodState(helperCrashes, name)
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

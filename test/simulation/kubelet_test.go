package simulation

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
)

const (
	actorKubelet = "kubelet"
	secretName   = "password"
	podIP        = "192.0.2.1"

	// The kubelet's longest back-offs, which Ebbtide must not wait out.
	mountBackOff = 122 * time.Second
	pullBackOff  = 300 * time.Second
	// Ebbtide does wait out the back-off of a crashing container, so the model keeps it short.
	crashBackOff = 20 * time.Second
)

// kubelet is the scheduler and the nodes. Each stage of a pod's life is a method that schedules the next.
type kubelet struct {
	*world
	// listening holds the pods whose app answers, which it does before the pod is reported ready.
	listening map[types.UID]bool
}

func newKubelet(w *world) *kubelet {
	k := &kubelet{world: w, listening: map[types.UID]bool{}}
	observe(w.api, func(pod *corev1.Pod, c change) {
		switch {
		case c.what == watch.Added:
			k.then(pod, w.upTo(500*time.Millisecond), k.schedule)
		case c.beginsTermination():
			w.after(w.between(0, pick(w, time.Second, 10*time.Second)), func() {
				delete(k.listening, pod.UID)
				w.api.remove(actorKubelet, get[*corev1.Pod](w.api, pod.Name))
			})
		}
	})
	k.syncSecret()
	return k
}

// then takes the next step after a while, unless the pod has been deleted.
func (k *kubelet) then(pod *corev1.Pod, d time.Duration, next func(*corev1.Pod)) {
	k.after(d, func() {
		if now := get[*corev1.Pod](k.api, pod.Name); now != nil && now.DeletionTimestamp == nil {
			next(now)
		}
	})
}

func (k *kubelet) outagesChanged() {
	k.syncSecret()
	for _, pod := range list[*corev1.Pod](k.api) {
		if pod.Spec.NodeName == "" {
			k.then(pod, k.upTo(2*time.Second), k.schedule)
		} else if k.listening[pod.UID] && k.crashes(pod) {
			k.then(pod, k.upTo(2*time.Second), k.crash)
		}
	}
}

func (k *kubelet) syncSecret() {
	switch secret := get[*corev1.Secret](k.api, secretName); {
	case secret != nil && k.faults.has(noSecret):
		k.api.remove(actorFault, secret)
	case secret == nil && !k.faults.has(noSecret):
		k.api.must(k.api.create(actorFault, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: secretName}}))
	}
}

func (k *kubelet) schedule(pod *corev1.Pod) {
	if pod.Spec.NodeName != "" {
		return
	}
	next := shallowCopy(pod)
	if k.faults.has(noNode) {
		next.Status = corev1.PodStatus{Phase: corev1.PodPending, Conditions: []corev1.PodCondition{{
			Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: corev1.PodReasonUnschedulable, Message: "0/1 nodes are available",
		}}}
		k.api.must(k.api.updateStatus("scheduler", next))
		return
	}
	next.Spec.NodeName, next.Status = "node", corev1.PodStatus{Phase: corev1.PodPending}
	k.api.commit(change{"scheduler", watch.Modified, pod, next})
	k.then(pod, k.upTo(2*time.Second), k.prepare)
}

func (k *kubelet) prepare(pod *corev1.Pod) {
	switch {
	case len(pod.Spec.Volumes) > 0 && k.faults.has(noSecret):
		backOff := mountBackOff
		if len(pod.Status.ContainerStatuses) == 0 {
			backOff = time.Second
		}
		k.report(pod, corev1.PodPending, "", corev1.ContainerStatus{State: waiting("ContainerCreating")})
		k.then(pod, backOff, k.prepare)
	case k.faults.has(registryDown) || !(registry{k.faults}).has(imageIn(pod)):
		k.report(pod, corev1.PodPending, podIP, corev1.ContainerStatus{State: waiting("ImagePullBackOff")})
		k.then(pod, pullBackOff, k.prepare)
	default:
		k.launch(pod)
	}
}

func (k *kubelet) launch(pod *corev1.Pod) {
	container := containerOf(pod)
	if container.LastTerminationState.Terminated != nil {
		container.RestartCount++
	}
	container.State = corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: wholeSecond()}}
	k.report(pod, corev1.PodRunning, podIP, container)
	k.then(pod, k.upTo(4*time.Second), k.listen)
}

func (k *kubelet) listen(pod *corev1.Pod) {
	if k.crashes(pod) {
		k.crash(pod)
		return
	}
	k.listening[pod.UID] = true
	for _, g := range k.gateways {
		g.refresh()
	}
	k.then(pod, k.between(0, time.Second), func(pod *corev1.Pod) {
		container := containerOf(pod)
		container.Ready = k.listening[pod.UID]
		k.report(pod, corev1.PodRunning, podIP, container)
	})
}

func (k *kubelet) crashes(pod *corev1.Pod) bool {
	return imageIn(pod) == imageCrashing || imageIn(pod) == imageDependent && k.faults.has(dependencyDown)
}

func (k *kubelet) crash(pod *corev1.Pod) {
	container := containerOf(pod)
	if container.State.Running == nil {
		return
	}
	delete(k.listening, pod.UID)
	container.Ready, container.State = false, waiting("CrashLoopBackOff")
	container.LastTerminationState.Terminated = &corev1.ContainerStateTerminated{ExitCode: 1, Message: "no database", FinishedAt: wholeSecond()}
	k.report(pod, corev1.PodRunning, podIP, container)
	k.then(pod, crashBackOff, k.launch)
}

func (k *kubelet) report(pod *corev1.Pod, phase corev1.PodPhase, ip string, container corev1.ContainerStatus) {
	ready := corev1.PodCondition{Type: corev1.PodReady, Status: conditionStatus[container.Ready]}
	container.Name, container.Image = pod.Spec.Containers[0].Name, pod.Spec.Containers[0].Image
	next := shallowCopy(pod)
	next.Status = corev1.PodStatus{Phase: phase, PodIP: ip, Conditions: []corev1.PodCondition{ready}, ContainerStatuses: []corev1.ContainerStatus{container}}
	k.api.must(k.api.updateStatus(actorKubelet, next))
}

var conditionStatus = map[bool]corev1.ConditionStatus{true: corev1.ConditionTrue, false: corev1.ConditionFalse}

func waiting(reason string) corev1.ContainerState {
	return corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason}}
}

func containerOf(pod *corev1.Pod) corev1.ContainerStatus {
	if len(pod.Status.ContainerStatuses) == 0 {
		return corev1.ContainerStatus{}
	}
	return *pod.Status.ContainerStatuses[0].DeepCopy()
}

func imageIn(pod *corev1.Pod) image { return imageOf(pod.Spec.Containers[0].Image) }

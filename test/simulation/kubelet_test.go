package simulation

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"ebbtide.dev/serving/internal/protocol/report"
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

// kubelet is the scheduler and every node's kubelet. Each stage of a pod's life is a method that schedules the next.
type kubelet struct {
	*world
	// listening holds the pods whose app answers, which it does before the pod is reported ready.
	listening map[types.UID]bool
	// sickness holds how a pod fails its requests, although it passes its probes.
	sickness map[types.UID]report.Ejection
	// working holds how many requests a pod is working on.
	working map[types.UID]int
}

func newKubelet(w *world) *kubelet {
	k := &kubelet{world: w, listening: map[types.UID]bool{}, sickness: map[types.UID]report.Ejection{}, working: map[types.UID]int{}}
	observe(w.api, func(pod *corev1.Pod, c change) {
		switch {
		case c.what == watch.Added:
			k.then(pod, w.upTo(500*time.Millisecond), k.schedule)
		case c.beginsTermination():
			k.terminate(pod)
		}
	})
	k.syncSecret()
	return k
}

// then takes the next step after a while, unless the pod has begun to terminate or its node has been without power.
func (k *kubelet) then(pod *corev1.Pod, d time.Duration, next func(*corev1.Pod)) {
	k.after(d, k.faults.needsAPI(k.stepOf(pod, next)))
}

func (k *kubelet) stepOf(pod *corev1.Pod, next func(*corev1.Pod)) func() {
	node := k.nodes.of(pod)
	before := *node
	return func() {
		now := get[*corev1.Pod](k.api, pod.Name)
		if now != nil && now.DeletionTimestamp == pod.DeletionTimestamp && !before.off && node.powerCuts == before.powerCuts {
			next(now)
		}
	}
}

func (k *kubelet) terminate(pod *corev1.Pod) {
	k.then(pod, k.between(0, pick(k.world, time.Second, 10*time.Second)), func(pod *corev1.Pod) {
		delete(k.listening, pod.UID)
		k.api.remove(actorKubelet, pod)
	})
}

// resume takes a pod up again after its node has booted.
func (k *kubelet) resume(pod *corev1.Pod) {
	delete(k.listening, pod.UID)
	delete(k.sickness, pod.UID)
	if pod.Generation > 1 {
		k.then(pod, k.upTo(2*time.Second), k.resizes.allocate)
	}
	switch container := containerOf(pod); {
	case pod.DeletionTimestamp != nil:
		k.terminate(pod)
	case container.State.Running != nil:
		container.Ready = false
		container.LastTerminationState.Terminated = &corev1.ContainerStateTerminated{ExitCode: 255, Reason: "Unknown", FinishedAt: wholeSecond()}
		k.launch(pod, container)
	default:
		k.then(pod, k.upTo(2*time.Second), k.prepare)
	}
}

func (k *kubelet) outagesChanged() {
	k.syncSecret()
	for _, pod := range list[*corev1.Pod](k.api) {
		switch {
		case pod.DeletionTimestamp != nil:
		case pod.Spec.NodeName == "":
			k.then(pod, k.upTo(2*time.Second), k.schedule)
		case k.listening[pod.UID] == (k.crashes(pod) || k.faults.has(probesFail)):
			k.then(pod, k.upTo(2*time.Second), k.probe)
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
	next.Spec.NodeName, next.Status = pick(k.world, k.nodes.ready()...).name, corev1.PodStatus{Phase: corev1.PodPending}
	k.api.commit(change{"scheduler", watch.Modified, pod, next})
	k.then(next, k.upTo(2*time.Second), k.prepare)
}

func (k *kubelet) prepare(pod *corev1.Pod) {
	switch {
	case len(pod.Spec.Volumes) > 0 && k.faults.has(noSecret):
		backOff := mountBackOff
		if len(pod.Status.ContainerStatuses) == 0 {
			backOff = time.Second
		}
		k.setStatus(pod, corev1.PodPending, "", corev1.ContainerStatus{State: waiting("ContainerCreating")})
		k.then(pod, backOff, k.prepare)
	case k.faults.has(registryDown) || !(registry{k.faults}).has(imageIn(pod)):
		k.setStatus(pod, corev1.PodPending, podIP, corev1.ContainerStatus{State: waiting("ImagePullBackOff")})
		k.then(pod, pullBackOff, k.prepare)
	default:
		k.launch(pod, containerOf(pod))
	}
}

func (k *kubelet) launch(pod *corev1.Pod, container corev1.ContainerStatus) {
	if container.LastTerminationState.Terminated != nil {
		container.RestartCount++
	}
	container.ImageID = registryHost + "/" + string(imageIn(pod)) + "@" + imageDigest
	container.State = corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: wholeSecond()}}
	k.setStatus(pod, corev1.PodRunning, podIP, container)
	k.after(startupOf(pod)+k.upTo(4*time.Second), k.stepOf(pod, k.probe)) // An app needs no API server to start.
}

// probe finds out whether a running container has crashed, or else whether it answers.
func (k *kubelet) probe(pod *corev1.Pod) {
	if containerOf(pod).State.Running == nil {
		return
	}
	if k.crashes(pod) {
		k.crash(pod)
		return
	}
	k.listening[pod.UID] = !k.faults.has(probesFail)
	k.promises.noteListening(pod)
	for _, g := range k.fleet.gateways {
		g.refresh()
	}
	k.then(pod, k.between(0, time.Second), func(pod *corev1.Pod) {
		container := containerOf(pod)
		container.Ready = k.listening[pod.UID]
		k.setStatus(pod, corev1.PodRunning, podIP, container)
	})
}

func (k *kubelet) crashes(pod *corev1.Pod) bool {
	return imageIn(pod) == imageCrashing || imageIn(pod) == imageDependent && k.faults.has(dependencyDown)
}

func (k *kubelet) crash(pod *corev1.Pod) {
	container := containerOf(pod)
	delete(k.listening, pod.UID)
	delete(k.sickness, pod.UID)
	container.Ready, container.State = false, waiting("CrashLoopBackOff")
	container.LastTerminationState.Terminated = &corev1.ContainerStateTerminated{ExitCode: 1, Message: "no database", FinishedAt: wholeSecond()}
	k.setStatus(pod, corev1.PodRunning, podIP, container)
	k.then(pod, crashBackOff, func(pod *corev1.Pod) { k.launch(pod, containerOf(pod)) })
}

func (k *kubelet) setStatus(pod *corev1.Pod, phase corev1.PodPhase, ip string, container corev1.ContainerStatus) {
	ready := corev1.PodCondition{Type: corev1.PodReady, Status: conditionStatus[container.Ready], LastTransitionTime: wholeSecond()}
	if was := pod.Status.Conditions; len(was) > 0 && was[0].Type == ready.Type && was[0].Status == ready.Status {
		ready = was[0]
	}
	container.Name, container.Image = pod.Spec.Containers[0].Name, pod.Spec.Containers[0].Image
	next := shallowCopy(pod)
	next.Status = corev1.PodStatus{Phase: phase, PodIP: ip, Conditions: []corev1.PodCondition{ready}, ContainerStatuses: []corev1.ContainerStatus{container}}
	k.resizes.report(next)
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

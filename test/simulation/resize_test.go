package simulation

import (
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
)

const (
	fullMilliCPU, standbyMilliCPU = 500, 10
	// retryResizeEvery is how often Ebbtide asks again for a resize that was refused.
	retryResizeEvery = 15 * time.Second
)

// resizeFault is what keeps pods from being resized. The kubelet's two concern only growth.
type resizeFault string

const (
	resizesWork       resizeFault = ""
	resizesDeferred   resizeFault = corev1.PodReasonDeferred
	resizesInfeasible resizeFault = corev1.PodReasonInfeasible
	resizesRefused    resizeFault = "Refused"
)

// resizes is the API server's and the kubelets' part in resizing a pod in place.
type resizes struct {
	*world
	fault     resizeFault
	changedAt time.Time
	// allocations holds the pods whose kubelet has seen a resize.
	allocations map[types.UID]allocation
}

type allocation struct {
	milliCPU, generation int64
	pending              resizeFault
	// usedSince is when the pod first got a request while it was small. It is zero otherwise.
	usedSince time.Time
}

func newResizes(w *world) *resizes {
	return &resizes{world: w, allocations: map[types.UID]allocation{}}
}

func cpuRequest(milliCPU int64) corev1.ResourceRequirements {
	return corev1.ResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceCPU: *resource.NewMilliQuantity(milliCPU, resource.DecimalSI)}}
}

func requestedBy(pod *corev1.Pod) int64 {
	return pod.Spec.Containers[0].Resources.Requests.Cpu().MilliValue()
}

func (r *resizes) of(pod *corev1.Pod) allocation {
	if found, ok := r.allocations[pod.UID]; ok {
		return found
	}
	return allocation{milliCPU: fullMilliCPU, generation: 1}
}

func (r *resizes) isSmall(pod *corev1.Pod) bool { return r.of(pod).milliCPU < fullMilliCPU }

// request is a write to the resize subresource, which takes nothing but the resources.
func (r *resizes) request(actor string, sent *corev1.Pod) (object, error) {
	stored, err := r.api.matching(kinds()[corev1.SchemeGroupVersion.WithResource("pods")], sent.Name, sent.UID, sent.ResourceVersion)
	if err != nil {
		return nil, err
	}
	if r.fault == resizesRefused {
		return nil, apierrors.NewForbidden(corev1.Resource("pods"), sent.Name, errors.New("a LimitRange or a quota forbids it"))
	}
	next := stored.(*corev1.Pod).DeepCopy()
	next.Spec.Containers[0].Resources = sent.Spec.Containers[0].Resources
	next.Generation++
	r.kubelet.then(next, r.upTo(2*time.Second), r.allocate)
	return r.api.commit(change{actor, watch.Modified, stored, next}), nil
}

func (r *resizes) allocate(pod *corev1.Pod) {
	a := r.of(pod)
	if a.generation == pod.Generation && a.pending != resizesDeferred {
		return // A kubelet tries again only what it has deferred.
	}
	a.generation, a.pending = pod.Generation, resizesWork
	if requestedBy(pod) > a.milliCPU && (r.fault == resizesDeferred || r.fault == resizesInfeasible) {
		a.pending = r.fault
	} else {
		a.milliCPU, a.usedSince = requestedBy(pod), time.Time{}
	}
	r.allocations[pod.UID] = a
	next := shallowCopy(pod)
	next.Status = *pod.Status.DeepCopy()
	r.report(next)
	r.api.must(r.api.updateStatus(actorKubelet, next))
}

// report adds the allocation to a status that is about to be written.
func (r *resizes) report(pod *corev1.Pod) {
	a, status := r.of(pod), &pod.Status
	status.ObservedGeneration, status.ContainerStatuses[0].Resources = a.generation, new(cpuRequest(a.milliCPU))
	status.Conditions = slices.DeleteFunc(status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodResizePending })
	if a.pending != resizesWork {
		status.Conditions = append(status.Conditions, corev1.PodCondition{
			Type: corev1.PodResizePending, Status: corev1.ConditionTrue, Reason: string(a.pending), ObservedGeneration: a.generation,
		})
	}
}

func (r *resizes) disturb() {
	r.set(pick(r.world, resizesDeferred, resizesInfeasible, resizesRefused))
	r.after(r.between(0, time.Minute), func() { r.set(resizesWork) })
}

func (r *resizes) set(fault resizeFault) {
	if fault == r.fault {
		return
	}
	r.note(actorFault, "resizes: %q", fault)
	r.fault, r.changedAt = fault, time.Now()
	for _, pod := range where(r.api, func(pod *corev1.Pod) bool { return r.of(pod).pending == resizesDeferred }) {
		r.kubelet.then(pod, r.upTo(2*time.Second), r.allocate)
	}
}

// checkUse looks at a request as it is sent to a pod. While resizes work, no pod that is in use stays small.
func (r *resizes) checkUse(pod *corev1.Pod) {
	if !r.isSmall(pod) {
		return
	}
	a := r.of(pod)
	track(&a.usedSince, true)
	r.allocations[pod.UID] = a
	canGrow := r.fault == resizesWork && a.pending != resizesInfeasible && r.nodes.hasPower(pod) && r.userOf(pod).name != r.faults.refused
	if canGrow && r.promises.overdue(later(a.usedSince, r.changedAt.Add(retryResizeEvery), r.nodes.of(pod).bootedAt), 0) {
		r.violated("standby", "pod %s has had requests for %v, and is still small", pod.Name, time.Since(a.usedSince))
	}
}

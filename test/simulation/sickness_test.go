package simulation

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/protocol/report"
)

// succeedingFor is how long a gateway reports a pod as succeeding after a good answer.
const succeedingFor = 10 * time.Second

// sickenPod makes a pod fail its requests while the kubelet still holds it ready. Half never recover.
func (f *faults) sickenPod() {
	pods := where(f.api, func(pod *corev1.Pod) bool { return f.kubelet.listening[pod.UID] && f.kubelet.sickness[pod.UID] == "" })
	if len(pods) == 0 {
		return
	}
	pod, sickness := pick(f.world, pods...), pick(f.world, report.EjectedErrors, report.EjectedHanging, report.EjectedUnreachable)
	f.note(actorFault, "pod %s is sick: %s", pod.Name, sickness)
	f.kubelet.sickness[pod.UID] = sickness
	if f.chance(0.5) {
		f.after(f.between(0, time.Minute), func() { f.heal(pod) })
	}
}

func (f *faults) heal(pod *corev1.Pod) {
	if f.kubelet.sickness[pod.UID] != "" && f.nodes.hasPower(pod) {
		f.note(actorFault, "pod %s is well again", pod.Name)
		delete(f.kubelet.sickness, pod.UID)
	}
}

// eject is called when a request has shown a pod to be sick.
func (g *gateway) eject(pod *corev1.Pod) {
	sickness := g.kubelet.sickness[pod.UID]
	if g.exited || sickness == "" || g.ejected[pod.UID] == sickness {
		return
	}
	if sickness == report.EjectedUnreachable || g.canSpare(pod) {
		g.note(g.name, "ejects pod %s: %s", pod.Name, sickness)
		g.ejected[pod.UID] = sickness
		g.refresh()
	} else if g.faults.over {
		// Nothing is promised for a pod that has no healthy peer to be judged against.
		g.faults.heal(pod)
	}
}

// canSpare reports whether at least half of a Revision's pods are in service without this one.
func (g *gateway) canSpare(pod *corev1.Pod) bool {
	balance := -1
	for _, other := range g.pods[revisionOf(pod)] {
		switch {
		case other.UID == pod.UID:
		case g.inService(other):
			balance++
		case g.ejected[other.UID] != "" && g.reaches(other):
			balance--
		}
	}
	return balance >= 0
}

// reviewEjections takes back the pods that have recovered, and those without which no pod would be left.
func (g *gateway) reviewEjections() {
	if len(g.ejected) == 0 {
		return
	}
	for _, pod := range where(g.api, func(pod *corev1.Pod) bool { return g.ejected[pod.UID] != "" }) {
		isLast := g.ejected[pod.UID] != report.EjectedUnreachable && !slices.ContainsFunc(g.pods[revisionOf(pod)], g.inService)
		if g.kubelet.sickness[pod.UID] == "" || isLast {
			g.note(g.name, "takes pod %s back", pod.Name)
			delete(g.ejected, pod.UID)
		}
	}
}

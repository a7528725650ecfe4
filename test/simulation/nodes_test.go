package simulation

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/protocol/report"
)

const (
	actorNodes = "nodes"
	// tolerateLostNodeFor is how long Kubernetes leaves a pod on a lost node before it deletes the pod.
	tolerateLostNodeFor = 300 * time.Second
)

// nodes is the machines, and Kubernetes' node lifecycle controller.
type nodes struct {
	*world
	all []*node
}

type node struct {
	name string
	// A node that is off, and does not stay off, boots by the time that the faults stop.
	off, staysOff bool
	// powerCuts tells one stretch with or without power from the next, so that a step from an earlier one is dropped.
	powerCuts int
	// lostAt is when the Node turned NotReady. It is zero while the Node is Ready.
	lostAt time.Time
	// bootedAt is when its power last returned.
	bootedAt time.Time
}

func newNodes(w *world) *nodes {
	n := &nodes{world: w}
	for i := range 3 {
		each := &node{name: fmt.Sprint("node-", i)}
		n.all = append(n.all, each)
		w.api.must(w.api.create(actorNodes, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: each.name}}))
		n.report(each, corev1.ConditionTrue)
	}
	return n
}

// of returns a pod's node. A pod without one gets a node that never fails.
func (n *nodes) of(pod *corev1.Pod) *node {
	if i := slices.IndexFunc(n.all, func(each *node) bool { return each.name == pod.Spec.NodeName }); i >= 0 {
		return n.all[i]
	}
	return &node{}
}

func (n *nodes) hasPower(pod *corev1.Pod) bool { return !n.of(pod).off }
func (n *nodes) isLost(pod *corev1.Pod) bool   { return !n.of(pod).lostAt.IsZero() }

// ready returns the nodes that the scheduler would use. That includes one whose loss is not noticed yet.
func (n *nodes) ready() []*node {
	return slices.DeleteFunc(slices.Clone(n.all), func(each *node) bool { return !each.lostAt.IsZero() })
}

func (n *nodes) podsOn(each *node) []*corev1.Pod {
	return where(n.api, func(pod *corev1.Pod) bool { return pod.Spec.NodeName == each.name })
}

func (n *nodes) report(each *node, ready corev1.ConditionStatus) {
	next := shallowCopy(get[*corev1.Node](n.api, each.name))
	next.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: ready, LastTransitionTime: wholeSecond()}}
	n.api.must(n.api.updateStatus(actorNodes, next))
}

// cutPower turns off any node but the first. Half stay off until the user has deployed again.
func (n *nodes) cutPower() {
	each := pick(n.world, n.all[1:]...)
	if each.off {
		return
	}
	n.note(actorFault, "%s loses power", each.name)
	each.off = true
	each.powerCuts++
	for _, pod := range n.podsOn(each) {
		n.kubelet.sickness[pod.UID] = report.EjectedUnreachable
	}
	n.whileOff(each, n.between(time.Second, 20*time.Second), func() { n.markLost(each) })
	if each.staysOff = n.chance(0.5); !each.staysOff {
		n.whileOff(each, n.between(0, time.Minute), func() { n.restorePower(each) })
	}
}

func (n *nodes) bootReturning() {
	for _, each := range n.all {
		if !each.staysOff {
			n.restorePower(each)
		}
	}
}

func (n *nodes) whileOff(each *node, d time.Duration, do func()) {
	powerCuts := each.powerCuts
	n.after(d, func() {
		if each.off && each.powerCuts == powerCuts {
			do()
		}
	})
}

// markLost turns the Node and its pods unready. With no kubelet to update them, container statuses stay as they were.
func (n *nodes) markLost(each *node) {
	each.lostAt = time.Now()
	n.report(each, corev1.ConditionUnknown)
	for _, pod := range n.podsOn(each) {
		n.promises.pod(pod).wasLost = true
	}
	n.whileOff(each, n.upTo(2*time.Second), func() {
		for _, pod := range n.podsOn(each) {
			delete(n.kubelet.listening, pod.UID)
			next := shallowCopy(pod)
			next.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionFalse, LastTransitionTime: wholeSecond()}}
			n.api.must(n.api.updateStatus(actorNodes, next))
		}
	})
	n.whileOff(each, pick(n.world, tolerateLostNodeFor/30, tolerateLostNodeFor), func() {
		for _, pod := range n.podsOn(each) {
			n.api.remove(actorFault, pod)
		}
	})
}

func (n *nodes) restorePower(each *node) {
	if !each.off {
		return
	}
	n.note(actorFault, "%s boots", each.name)
	each.bootedAt = time.Now()
	if each.off = false; !each.lostAt.IsZero() {
		each.lostAt = time.Time{}
		n.report(each, corev1.ConditionTrue)
	}
	for _, pod := range n.podsOn(each) {
		n.kubelet.resume(pod)
	}
}

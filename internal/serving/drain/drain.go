// Package drain reads and writes the annotations with which a pod is taken out of service.
//
// A pod is first marked, which can be undone. Once every gateway has answered the mark it is doomed,
// which cannot. They are on the pod so that each step is a compare-and-swap, and goes away with it.
package drain

import (
	"context"
	"fmt"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

const (
	// The times at which a pod's eviction was first and last asked for.
	firstAskedKey = annotations.InternalPrefix + "eviction-first-asked"
	lastAskedKey  = annotations.InternalPrefix + "eviction-last-asked"
	// attemptsKey counts the evictions that were begun, abandoned ones included.
	attemptsKey = annotations.InternalPrefix + "eviction-attempts"

	// doomedCost puts a pod first in line when its ReplicaSet shrinks.
	doomedCost = "-2147483647"

	// AbandonedAfter is the silence after which an evictor is taken to have given up. They ask every 5 or 10 s.
	AbandonedAfter = 20 * time.Second
)

// State is how far a pod is on its way out. A zero time means not at all.
type State struct {
	Mark     string
	MarkedAt time.Time
	Doomed   bool

	FirstAsked, LastAsked time.Time
	Attempts              int
}

// StateOf reads a pod's State.
func StateOf(pod *corev1.Pod) State {
	at := func(key string) time.Time {
		t, _ := time.Parse(time.RFC3339Nano, pod.Annotations[key])
		return t
	}
	mark := pod.Annotations[keys.Drain]
	attempts, _ := strconv.Atoi(pod.Annotations[attemptsKey])
	return State{
		Attempts:   attempts,
		Mark:       mark,
		MarkedAt:   at(keys.Drain),
		Doomed:     mark != "" && pod.Annotations[corev1.PodDeletionCost] == doomedCost,
		FirstAsked: at(firstAskedKey),
		LastAsked:  at(lastAskedKey),
	}
}

// Evicting reports whether an evictor is still asking for the pod.
func (s State) Evicting(now time.Time) bool {
	return !s.LastAsked.IsZero() && now.Sub(s.LastAsked) < AbandonedAfter
}

// Change is a set of annotations to write; nil removes one.
type Change map[string]*string

// Mark takes a pod out of service. The time also identifies the mark.
func Mark(now time.Time) Change { return Change{keys.Drain: stamp(now)} }

// Doom makes a pod's mark final.
func Doom(s State, now time.Time) Change {
	change := Change{corev1.PodDeletionCost: ptr.To(doomedCost)}
	if s.Mark == "" {
		change[keys.Drain] = stamp(now)
	}
	return change
}

// Ask records that an evictor wants the pod.
func Ask(s State, now time.Time) Change {
	change := Change{lastAskedKey: stamp(now)}
	if !s.Evicting(now) {
		change[firstAskedKey], change[attemptsKey] = stamp(now), ptr.To(strconv.Itoa(s.Attempts+1))
	}
	return change
}

// Undo puts a pod back in service, and ends any eviction.
func Undo() Change { return Change{keys.Drain: nil, firstAskedKey: nil, lastAskedKey: nil} }

// Apply writes a change, unless the pod has changed since it was read.
func Apply(ctx context.Context, kube kubernetes.Interface, pod *corev1.Pod, change Change) (*corev1.Pod, error) {
	patched, err := kube.CoreV1().Pods(pod.Namespace).Patch(ctx, pod.Name, types.MergePatchType, child.MetadataPatch(pod, nil, change), metav1.PatchOptions{})
	if err != nil {
		return nil, fmt.Errorf("annotate pod %q: %w", pod.Name, err)
	}
	return patched, nil
}

// MaySurge reports whether an evicted pod's replacement may start before it is gone.
// Under Recreate it may not: there is room for one.
func MaySurge(pa *v1alpha1.PodAutoscaler) bool {
	return pa.Annotations[keys.AwaitsRollout] != string(annotations.StrategyRecreate)
}

// IsLive reports whether a pod's ReplicaSet counts it.
func IsLive(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp == nil && pod.Status.Phase != corev1.PodFailed && pod.Status.Phase != corev1.PodSucceeded
}

// IsReady reports whether the kubelet holds a pod ready.
func IsReady(pod *corev1.Pod) bool {
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.PodReady {
			return condition.Status == corev1.ConditionTrue
		}
	}
	return false
}

func stamp(now time.Time) *string { return ptr.To(now.UTC().Format(time.RFC3339Nano)) }

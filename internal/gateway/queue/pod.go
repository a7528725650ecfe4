package queue

import (
	"math/rand/v2"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/types"
)

// Pod counts the requests open on one pod. Value is what the caller needs to send it one.
type Pod[T any] struct {
	UID   types.UID
	Value T

	inFlight atomic.Int32
	pickable atomic.Bool
	queue    atomic.Pointer[Queue[T]]
	// onRelease tells the caller that a request has ended on a pod that is out of service.
	onRelease func()
}

// NewPod returns a Pod that calls onRelease, with no lock held, after each Release that happens
// while no Queue may pick it.
func NewPod[T any](uid types.UID, value T, onRelease func()) *Pod[T] {
	return &Pod[T]{UID: uid, Value: value, onRelease: onRelease}
}

// InFlight returns how many requests are open on the pod. Once Set has left the pod out, zero is
// final: no request is sent to it afterwards.
func (p *Pod[T]) InFlight() int { return int(p.inFlight.Load()) }

// Release gives back the slot of a Grant.
func (p *Pod[T]) Release() {
	p.inFlight.Add(-1)
	if queue := p.queue.Load(); queue.lockFree.Load() == nil {
		queue.mu.Lock()
		queue.grantFreeSlots()
		queue.mu.Unlock()
	}
	if !p.pickable.Load() {
		p.onRelease()
	}
}

// leastLoaded returns the pod with the fewest requests, counting those that other gateways have open, and that number.
func leastLoaded[T any](pods []*Pod[T], others map[types.UID]int) (best *Pod[T], least int) {
	// A random start keeps gateways, which do not see each other's requests, from agreeing on a pod.
	i := 0
	if len(pods) > 1 {
		i = rand.IntN(len(pods))
	}
	for range pods {
		pod := pods[i]
		open := pod.InFlight()
		if len(others) > 0 {
			open += others[pod.UID]
		}
		if best == nil || open < least {
			best, least = pod, open
		}
		if least == 0 {
			break
		}
		if i++; i == len(pods) {
			i = 0
		}
	}
	return best, least
}

// Package queue decides which of a Revision's pods gets a request, holds requests for which there is
// none, and measures the load. Nothing here blocks or does I/O.
package queue

import (
	"container/list"
	"sync"
	"sync/atomic"
	"time"

	"ebbtide.dev/serving/internal/protocol/slots"
)

// When pods arrive for a backlog, each is given its share of it at first, within these bounds, and
// twice as much with each rampStep. So a burst waits for the pods that are on their way, but not long.
const (
	minBurstShare = 4
	maxBurstShare = 100
	rampStep      = time.Second
	maxRampSteps  = 20
)

// Pool is one Revision's pods and its queue.
type Pool[T any] struct {
	// unhindered holds the pods while a request may simply take one: there is no limit and no queue.
	unhindered atomic.Pointer[[]*Pod[T]]

	tenant string
	budget *Budget

	mu       sync.Mutex
	stance   slots.DispatchMode
	pods     []*Pod[T]
	starting int
	queue    list.List // Of *Ticket[T], oldest arrival first.
	ramp     *time.Timer
	rampFrom time.Time
}

// Grant says where to send a request: to Pod, which must then be released, or else to Owner. If it
// has neither, the request no longer belongs to this Pool.
type Grant[T any] struct {
	Pod   *Pod[T]
	Owner *slots.Owner
}

// Ticket is a request's place in a queue.
type Ticket[T any] struct {
	// Arrival orders the queue, so that a request which was retried or forwarded keeps its turn.
	Arrival time.Time
	// After rules out forwarding to the owner of this epoch or an earlier one.
	After int64
	// Moved reports whether the request now belongs elsewhere. It is called with the Pool locked.
	Moved func() bool
	// NoPod is set by Join, if there is no pod in service.
	NoPod bool

	granted chan Grant[T]
	place   *list.Element
}

// Granted delivers the Ticket's one Grant.
func (t *Ticket[T]) Granted() <-chan Grant[T] { return t.granted }

// New returns a Pool that holds requests until it is given a Stance and pods.
func New[T any](tenant string, budget *Budget) *Pool[T] {
	return &Pool[T]{tenant: tenant, budget: budget}
}

// Set replaces the pods in service, the number that are starting, and the Stance. It keeps pods.
// When it returns, nothing more is sent to a pod that these leave out.
func (p *Pool[T]) Set(stance slots.DispatchMode, pods []*Pod[T], starting int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	kept := make(map[*Pod[T]]bool, len(pods))
	for _, pod := range pods {
		kept[pod] = true
		pod.pool.Store(p)
		pod.pickable.Store(stance.Send)
	}
	for _, pod := range p.pods {
		if !kept[pod] && pod.pool.Load() == p {
			pod.pickable.Store(false)
		}
	}
	p.stance, p.pods, p.starting = stance, pods, starting
	p.unhindered.Store(nil)

	if stance.Owner != nil {
		p.grantEach(Grant[T]{Owner: stance.Owner}, func(t *Ticket[T]) bool { return stance.Owner.Epoch > t.After })
	}
	p.settle()
}

// Take returns a Grant if there is one to be had without waiting. It allocates nothing, and takes no
// lock for a Revision with no limit.
func (p *Pool[T]) Take(after int64) (Grant[T], bool) {
	if pods := p.unhindered.Load(); pods != nil {
		pod, _ := idlest(*pods, nil)
		// Counting before checking is what lets a drain trust a count of zero.
		pod.inFlight.Add(1)
		if pod.pickable.Load() {
			return Grant[T]{Pod: pod}, true
		}
		pod.Release()
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.take(after)
}

func (p *Pool[T]) take(after int64) (Grant[T], bool) {
	if owner := p.stance.Owner; owner != nil {
		return Grant[T]{Owner: owner}, owner.Epoch > after
	}
	if p.queue.Len() > 0 {
		return Grant[T]{}, false
	}
	pod := p.fill(p.stance.Limit)
	return Grant[T]{Pod: pod}, pod != nil
}

// fill takes a slot on the idlest pod, unless that has limit requests open. Zero is no limit.
func (p *Pool[T]) fill(limit int) *Pod[T] {
	if !p.stance.Send {
		return nil
	}
	pod, open := idlest(p.pods, p.stance.Taken)
	if pod == nil || (limit > 0 && open >= limit) {
		return nil
	}
	pod.inFlight.Add(1)
	return pod
}

// Join queues a request, and returns false if a bound forbids that. After true, the caller must
// receive from Granted or call Leave. First means that no other request is queued.
func (p *Pool[T]) Join(t *Ticket[T]) (joined, first bool) {
	t.granted = make(chan Grant[T], 1)
	p.mu.Lock()
	defer p.mu.Unlock()
	t.NoPod = len(p.pods) == 0
	if grant, ok := p.take(t.After); ok {
		t.granted <- grant
		return true, false
	}
	if !p.budget.take(p, p.tenant, p.queue.Len()) {
		return false, false
	}

	ahead := p.queue.Back()
	for ahead != nil && ahead.Value.(*Ticket[T]).Arrival.After(t.Arrival) {
		ahead = ahead.Prev()
	}
	if ahead == nil {
		t.place = p.queue.PushFront(t)
	} else {
		t.place = p.queue.InsertAfter(t, ahead)
	}
	// Asked only now that Budget.Reroute would find the Ticket, so that no change slips in between.
	if t.Moved() {
		p.grant(t, Grant[T]{})
	}
	first = t.place != nil && p.queue.Len() == 1
	p.settle()
	return true, first
}

// Leave gives up a Ticket whose Grant has not been received.
func (p *Pool[T]) Leave(t *Ticket[T]) {
	p.mu.Lock()
	if t.place != nil {
		p.grant(t, Grant[T]{})
		p.settle()
	}
	p.mu.Unlock()
	if grant := <-t.granted; grant.Pod != nil {
		grant.Pod.Release()
	}
}

// Reroute lets go of the requests that have Moved.
func (p *Pool[T]) Reroute() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.queue.Len() > 0 {
		p.grantEach(Grant[T]{}, func(t *Ticket[T]) bool { return t.Moved() })
		p.settle()
	}
}

// Held returns how many requests wait because there is no pod in service.
func (p *Pool[T]) Held() int {
	held, _ := p.Waiting()
	return held
}

// Waiting returns how many requests wait for a pod to be in service, and how many for room on one.
func (p *Pool[T]) Waiting() (forPod, forRoom int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.pods) > 0 {
		return 0, p.queue.Len()
	}
	return p.queue.Len(), 0
}

func (p *Pool[T]) grant(t *Ticket[T], grant Grant[T]) {
	p.queue.Remove(t.place)
	t.place = nil
	p.budget.give(p, p.tenant, p.queue.Len())
	t.granted <- grant
}

func (p *Pool[T]) grantEach(grant Grant[T], match func(*Ticket[T]) bool) {
	for place := p.queue.Front(); place != nil; {
		t := place.Value.(*Ticket[T])
		if place = place.Next(); match(t) {
			p.grant(t, grant)
		}
	}
}

// settle hands free slots to the queue, and opens the lock-free path when it may be used.
func (p *Pool[T]) settle() {
	unlimited := p.stance.Send && p.stance.Limit == 0 && len(p.pods) > 0
	if p.queue.Len() > 0 {
		limit := p.stance.Limit
		if unlimited {
			limit = p.burstShare()
		}
		for p.queue.Len() > 0 {
			pod := p.fill(limit)
			if pod == nil {
				break
			}
			p.grant(p.queue.Front().Value.(*Ticket[T]), Grant[T]{Pod: pod})
		}
	}

	if unlimited && p.queue.Len() > 0 {
		return
	}
	if p.ramp != nil {
		p.ramp.Stop()
		p.ramp = nil
	}
	if unlimited && p.unhindered.Load() == nil {
		pods := p.pods
		p.unhindered.Store(&pods)
	}
}

func (p *Pool[T]) burstShare() int {
	if p.ramp == nil {
		p.rampFrom = time.Now()
		p.ramp = time.AfterFunc(rampStep, p.stepRamp)
	}
	demand := p.queue.Len()
	for _, pod := range p.pods {
		demand += pod.InFlight()
	}
	expected := len(p.pods) + p.starting
	share := min(max((demand+expected-1)/expected, minBurstShare), maxBurstShare)
	return share << min(time.Since(p.rampFrom)/rampStep, maxRampSteps)
}

func (p *Pool[T]) stepRamp() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.settle(); p.ramp != nil {
		p.ramp.Reset(rampStep)
	}
}

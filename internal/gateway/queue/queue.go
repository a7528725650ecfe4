// Package queue decides which of a Revision's pods gets a request, holds requests for which there is
// none, and measures the load. Nothing here blocks or does I/O.
package queue

import (
	"container/list"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/protocol/slots"
)

// The first pod to start must not get a whole backlog while others are about to start too. So each pod
// gets only its share of the backlog, within these bounds. The share doubles every rampStep, in case the
// other pods do not come.
const (
	minBurstShare = 4
	maxBurstShare = 100
	rampStep      = time.Second
	maxRampSteps  = 20
)

// Queue is one Revision's pods in service, and the requests that wait for one.
type Queue[T any] struct {
	// lockFree holds the pods while a request may simply take one: there is no limit, no queue and no trial.
	lockFree atomic.Pointer[[]*Pod[T]]

	tenant string
	budget *Budget

	mu       sync.Mutex
	mode     slots.DispatchMode
	pods     []*Pod[T]
	trials   []*Pod[T]
	starting int
	waiting  list.List // Of *Ticket[T], oldest arrival first.
	ramp     *time.Timer
	rampFrom time.Time
}

// Grant says where to send a request: to Pod, which must then be released, or else to Owner. If it
// has neither, the request no longer belongs to this Queue.
type Grant[T any] struct {
	Pod   *Pod[T]
	Owner *slots.Owner
}

// Choice narrows the pods that a request may get. Its zero value takes any.
type Choice[T any] struct {
	// Avoid is nil, or a pod that has just failed the request. It is granted only if there is no other.
	Avoid *Pod[T]
	// Prefer is empty, or the pod that a client's session is on. While that is in service, no other is granted.
	Prefer types.UID
}

// Ticket is a request's place in a queue.
type Ticket[T any] struct {
	// Arrival orders the queue, so that a request which was retried or forwarded keeps its turn.
	Arrival time.Time
	// TriedEpoch rules out forwarding to the owner of this epoch or an earlier one.
	TriedEpoch int64
	Choice[T]
	// Moved reports whether the request now belongs elsewhere. It is called with the Queue locked.
	Moved func() bool
	// NoPod is set by Join, if there is no pod in service.
	NoPod bool

	granted chan Grant[T]
	place   *list.Element
}

// Granted delivers the Ticket's one Grant.
func (t *Ticket[T]) Granted() <-chan Grant[T] { return t.granted }

// New returns a Queue that holds requests until it is given a DispatchMode and pods.
func New[T any](tenant string, budget *Budget) *Queue[T] {
	return &Queue[T]{tenant: tenant, budget: budget}
}

// Set replaces the pods in service, the number that are starting, and the DispatchMode. Each pod in
// trials is out of service, but gets the next request that it has room for, and only that one.
//
// The caller must not change the slices afterwards. Once Set returns, no pod but these is granted.
func (q *Queue[T]) Set(mode slots.DispatchMode, pods []*Pod[T], starting int, trials ...*Pod[T]) {
	q.mu.Lock()
	defer q.mu.Unlock()
	kept := make(map[*Pod[T]]bool, len(pods))
	for _, pod := range pods {
		kept[pod] = true
		pod.queue.Store(q)
		pod.pickable.Store(mode.Send)
	}
	for _, pod := range q.pods {
		if !kept[pod] && pod.queue.Load() == q {
			pod.pickable.Store(false)
		}
	}
	for _, pod := range trials {
		pod.queue.Store(q)
	}
	q.mode, q.pods, q.trials, q.starting = mode, pods, trials, starting
	q.lockFree.Store(nil)

	if mode.Owner != nil {
		q.grantEach(Grant[T]{Owner: mode.Owner}, func(t *Ticket[T]) bool { return mode.Owner.Epoch > t.TriedEpoch })
	}
	q.grantFreeSlots()
}

// Take returns a Grant if there is one to be had without waiting. It allocates nothing, and takes no
// lock for a Revision with no limit. The arguments are as in a Ticket.
func (q *Queue[T]) Take(triedEpoch int64, choice Choice[T]) (Grant[T], bool) {
	if pods := q.lockFree.Load(); pods != nil && choice.Avoid == nil {
		pod := choice.preferred(*pods)
		if pod == nil {
			pod, _ = leastLoaded(*pods, nil)
		}
		// A drain clears pickable and then reads the count. We do the reverse, so one of us sees the other.
		pod.inFlight.Add(1)
		if pod.pickable.Load() {
			return Grant[T]{Pod: pod}, true
		}
		pod.Release()
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.take(triedEpoch, choice)
}

func (q *Queue[T]) take(triedEpoch int64, choice Choice[T]) (Grant[T], bool) {
	if owner := q.mode.Owner; owner != nil {
		return Grant[T]{Owner: owner}, owner.Epoch > triedEpoch
	}
	if q.waiting.Len() > 0 {
		return Grant[T]{}, false
	}
	pod := q.takeSlot(q.mode.Limit, choice)
	return Grant[T]{Pod: pod}, pod != nil
}

// takeSlot takes a slot on a pod that has fewer than limit requests open, if there is one. Zero is no limit.
func (q *Queue[T]) takeSlot(limit int, choice Choice[T]) *Pod[T] {
	if !q.mode.Send {
		return nil
	}
	take := func(pods []*Pod[T]) *Pod[T] {
		pod, open := leastLoaded(pods, q.mode.Taken)
		if pod == nil || (limit > 0 && open >= limit) {
			return nil
		}
		pod.inFlight.Add(1)
		return pod
	}
	if pod := choice.preferred(q.pods); pod != nil {
		return take([]*Pod[T]{pod})
	}
	// A request that has failed once is not risked on a trial.
	avoid := choice.Avoid
	if avoid != nil && len(q.pods) > 1 {
		return take(without(q.pods, avoid))
	}
	if avoid == nil {
		if pod := take(q.trials); pod != nil {
			q.trials = without(q.trials, pod)
			return pod
		}
	}
	return take(q.pods)
}

func (c Choice[T]) preferred(pods []*Pod[T]) *Pod[T] {
	if c.Prefer != "" {
		if i := slices.IndexFunc(pods, func(pod *Pod[T]) bool { return pod.UID == c.Prefer }); i >= 0 {
			return pods[i]
		}
	}
	return nil
}

func without[T any](pods []*Pod[T], pod *Pod[T]) []*Pod[T] {
	return slices.DeleteFunc(slices.Clone(pods), func(other *Pod[T]) bool { return other == pod })
}

// Join queues a request, and returns false if a bound forbids that. After true, the caller must
// receive from Granted or call Leave. First means that no other request is queued.
func (q *Queue[T]) Join(t *Ticket[T]) (joined, first bool) {
	t.granted = make(chan Grant[T], 1)
	q.mu.Lock()
	defer q.mu.Unlock()
	t.NoPod = len(q.pods) == 0
	if grant, ok := q.take(t.TriedEpoch, t.Choice); ok {
		t.granted <- grant
		return true, false
	}
	if !q.budget.take(q, q.tenant, q.waiting.Len()) {
		return false, false
	}

	ahead := q.waiting.Back()
	for ahead != nil && ahead.Value.(*Ticket[T]).Arrival.After(t.Arrival) {
		ahead = ahead.Prev()
	}
	if ahead == nil {
		t.place = q.waiting.PushFront(t)
	} else {
		t.place = q.waiting.InsertAfter(t, ahead)
	}
	// Budget.Reroute finds the Ticket only from now on, so check for a change that came before.
	if t.Moved() {
		q.grant(t, Grant[T]{})
	}
	first = t.place != nil && q.waiting.Len() == 1
	q.grantFreeSlots()
	return true, first
}

// Leave gives up a Ticket whose Grant has not been received.
func (q *Queue[T]) Leave(t *Ticket[T]) {
	q.mu.Lock()
	if t.place != nil {
		q.grant(t, Grant[T]{})
		q.grantFreeSlots()
	}
	q.mu.Unlock()
	if grant := <-t.granted; grant.Pod != nil {
		grant.Pod.Release()
	}
}

// Reroute lets go of the requests that have Moved.
func (q *Queue[T]) Reroute() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting.Len() > 0 {
		q.grantEach(Grant[T]{}, func(t *Ticket[T]) bool { return t.Moved() })
		q.grantFreeSlots()
	}
}

// InService reports whether the pod with this UID is in service.
func (q *Queue[T]) InService(uid types.UID) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return slices.ContainsFunc(q.pods, func(pod *Pod[T]) bool { return pod.UID == uid })
}

// Held returns how many requests wait because there is no pod in service.
func (q *Queue[T]) Held() int {
	held, _ := q.Waiting()
	return held
}

// Waiting returns how many requests wait for a pod to be in service, and how many for room on one.
func (q *Queue[T]) Waiting() (forPod, forRoom int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.pods) > 0 {
		return 0, q.waiting.Len()
	}
	return q.waiting.Len(), 0
}

func (q *Queue[T]) grant(t *Ticket[T], grant Grant[T]) {
	q.waiting.Remove(t.place)
	t.place = nil
	q.budget.give(q, q.tenant, q.waiting.Len())
	t.granted <- grant
}

func (q *Queue[T]) grantEach(grant Grant[T], match func(*Ticket[T]) bool) {
	for place := q.waiting.Front(); place != nil; {
		t := place.Value.(*Ticket[T])
		if place = place.Next(); match(t) {
			q.grant(t, grant)
		}
	}
}

// grantFreeSlots hands free slots to the queue, and opens the lock-free path when it may be used.
func (q *Queue[T]) grantFreeSlots() {
	unlimited := q.mode.Send && q.mode.Limit == 0 && len(q.pods) > 0
	if q.waiting.Len() > 0 {
		limit := q.mode.Limit
		if unlimited {
			limit = q.burstShare()
		}
		for place := q.waiting.Front(); place != nil; {
			t := place.Value.(*Ticket[T])
			place = place.Next()
			if pod := q.takeSlot(limit, t.Choice); pod != nil {
				q.grant(t, Grant[T]{Pod: pod})
			} else if t.Choice == (Choice[T]{}) || !q.hasRoom(limit) { // Otherwise those behind it may take a pod that it will not.
				break
			}
		}
	}

	if unlimited && q.waiting.Len() > 0 {
		return
	}
	if q.ramp != nil {
		q.ramp.Stop()
		q.ramp = nil
	}
	if unlimited && len(q.trials) == 0 && q.lockFree.Load() == nil {
		pods := q.pods
		q.lockFree.Store(&pods)
	}
}

func (q *Queue[T]) hasRoom(limit int) bool {
	pod, open := leastLoaded(q.pods, q.mode.Taken)
	return q.mode.Send && (len(q.trials) > 0 || pod != nil && (limit == 0 || open < limit))
}

func (q *Queue[T]) burstShare() int {
	if q.ramp == nil {
		q.rampFrom = time.Now()
		q.ramp = time.AfterFunc(rampStep, q.stepRamp)
	}
	demand := q.waiting.Len()
	for _, pod := range q.pods {
		demand += pod.InFlight()
	}
	expected := len(q.pods) + q.starting
	share := min(max((demand+expected-1)/expected, minBurstShare), maxBurstShare)
	return share << min(time.Since(q.rampFrom)/rampStep, maxRampSteps)
}

func (q *Queue[T]) stepRamp() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.grantFreeSlots(); q.ramp != nil {
		q.ramp.Reset(rampStep)
	}
}

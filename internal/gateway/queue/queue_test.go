package queue

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/protocol/slots"
)

var unlimited = slots.DispatchMode{Send: true}

func newPods(n int) []*Pod[int] {
	pods := make([]*Pod[int], n)
	for i := range pods {
		pods[i] = NewPod(types.UID(fmt.Sprint(i)), i, func() {})
	}
	return pods
}

func newQueue() *Queue[int] { return New[int]("tenant", NewBudget(10000, 1000)) }

func newTicket() *Ticket[int] {
	return &Ticket[int]{Arrival: time.Now(), Moved: func() bool { return false }}
}

// join queues up to n requests, and returns how many were admitted.
func join(q *Queue[int], n int) int {
	for i := range n {
		if joined, _ := q.Join(newTicket()); !joined {
			return i
		}
	}
	return n
}

func wantInFlight(t *testing.T, pods []*Pod[int], want ...int) {
	t.Helper()
	var got []int
	for _, pod := range pods {
		got = append(got, pod.InFlight())
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("Requests in flight (-want +got):\n%s", diff)
	}
}

func TestTakePicksTheIdlestPod(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	q, pods := newQueue(), newPods(7)
	q.Set(unlimited, pods, 0)
	for range 2000 {
		if pod := pods[random.IntN(len(pods))]; pod.InFlight() > 0 {
			pod.Release()
		}
		grant, _ := q.Take(0, Choice[int]{})
		for _, other := range pods {
			if other.InFlight() < grant.Pod.InFlight()-1 {
				t.Fatalf("Picked a pod with %d in flight over one with %d", grant.Pod.InFlight()-1, other.InFlight())
			}
		}
	}
}

func TestTakeAllocatesNothing(t *testing.T) {
	for _, mode := range []slots.DispatchMode{unlimited, {Send: true, Limit: 1}} {
		q := newQueue()
		q.Set(mode, newPods(3), 0)
		if n := testing.AllocsPerRun(100, func() { grant, _ := q.Take(0, Choice[int]{}); grant.Pod.Release() }); n != 0 {
			t.Errorf("With limit %d, a request allocates %v times", mode.Limit, n)
		}
	}
}

func TestBurstIsSpreadOverArrivingPods(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, pods := newQueue(), newPods(4)
		q.Set(unlimited, nil, 4)
		join(q, 80)
		q.Set(unlimited, pods[:1], 3)
		wantInFlight(t, pods, 20, 0, 0, 0)
		q.Set(unlimited, pods[:2], 2)
		wantInFlight(t, pods, 20, 20, 0, 0)

		// The other two never come.
		time.Sleep(rampStep)
		synctest.Wait()
		wantInFlight(t, pods, 40, 40, 0, 0)
		if q.lockFree.Load() == nil {
			t.Error("The lock-free path stays closed after the burst")
		}
	})
}

func TestOnlyPodGetsALargeBurstInSteps(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, pods := newQueue(), newPods(1)
		join(q, 500)
		q.Set(unlimited, pods, 0)
		for _, want := range []int{100, 200, 400, 500} {
			wantInFlight(t, pods, want)
			time.Sleep(rampStep)
			synctest.Wait()
		}
	})
}

func TestQueueIsInOrderOfArrival(t *testing.T) {
	q, pods := newQueue(), newPods(1)
	tickets := make([]*Ticket[int], 4)
	for _, i := range []int{2, 0, 3, 1} {
		tickets[i] = newTicket()
		tickets[i].Arrival = time.Unix(int64(i), 0)
		q.Join(tickets[i])
	}
	q.Set(slots.DispatchMode{Send: true, Limit: 1}, pods, 0)
	for i, ticket := range tickets {
		if _, jumped := q.Take(0, Choice[int]{}); jumped || len(ticket.Granted()) != 1 {
			t.Fatalf("The slot did not go to request %d", i)
		}
		q.Leave(ticket) // A Grant that comes too late is passed on.
	}
	wantInFlight(t, pods, 0)
	if q.budget.held != 0 || len(q.budget.byTenant) != 0 || len(q.budget.queues) != 0 {
		t.Errorf("The Budget still counts %+v", q.budget)
	}
}

func TestPodOnTrialGetsOneRequestThatIsNoReplay(t *testing.T) {
	q, pods := newQueue(), newPods(3)
	q.Set(unlimited, pods[:2], 0, pods[2])
	for range 3 {
		q.Take(0, Choice[int]{Avoid: pods[0]})
	}
	wantInFlight(t, pods, 0, 3, 0)
	for range 4 {
		q.Take(0, Choice[int]{})
	}
	wantInFlight(t, pods, 3, 3, 1)
	if pods[2].Release(); q.lockFree.Load() == nil {
		t.Error("The lock-free path stays closed after the trial")
	}

	q.Set(unlimited, pods[:1], 0)
	q.Take(0, Choice[int]{Avoid: pods[0]}) // There is no other.
	wantInFlight(t, pods, 4, 3, 0)
}

func TestOwnerIsOfferedOnlyForALaterEpoch(t *testing.T) {
	q, ticket := newQueue(), newTicket()
	ticket.TriedEpoch = 5
	q.Set(slots.DispatchMode{Limit: 1, Owner: &slots.Owner{Epoch: 5}}, nil, 0)
	if q.Join(ticket); len(ticket.Granted()) != 0 {
		t.Fatal("The request was sent back to the owner that it came from")
	}
	q.Set(slots.DispatchMode{Limit: 1, Owner: &slots.Owner{Epoch: 6}}, nil, 0)
	if grant := <-ticket.Granted(); grant.Owner == nil || grant.Owner.Epoch != 6 {
		t.Errorf("Got %+v, want the new owner", grant)
	}
}

func TestBudgetLeavesRoomForOthers(t *testing.T) {
	budget := NewBudget(900, 1000)
	if n := join(New[int]("greedy", budget), 1000); n != 450 {
		t.Errorf("One Revision holds %d of 900, want half", n)
	}
	for range 100 {
		join(New[int]("greedy", budget), 1000)
	}
	if budget.held != 600 {
		t.Errorf("One tenant holds %d of 900, want two thirds", budget.held)
	}
	if n := join(New[int]("modest", budget), 1000); n != 150 {
		t.Errorf("Another tenant holds %d, want half of the rest", n)
	}
	for i := range 100 {
		join(New[int](fmt.Sprint(i), budget), 1000)
	}
	if budget.held > 900 {
		t.Errorf("%d are held in all", budget.held)
	}
	if n := join(New[int]("", NewBudget(900, 10)), 1000); n != 10 {
		t.Errorf("A Revision holds %d, want its own bound of 10", n)
	}
}

func TestZeroInFlightIsFinalOnceAPodIsLeftOut(t *testing.T) {
	q, pods := newQueue(), newPods(2)
	q.Set(unlimited, pods, 0)
	var drained, done atomic.Bool
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			for !done.Load() {
				grant, _ := q.Take(0, Choice[int]{})
				if grant.Pod == pods[0] && drained.Load() {
					t.Error("A drained pod was picked")
				}
				grant.Pod.Release()
				runtime.Gosched()
			}
		})
	}
	for range 5000 {
		q.Set(unlimited, pods[1:], 0)
		for pods[0].InFlight() > 0 {
			runtime.Gosched()
		}
		drained.Store(true)
		runtime.Gosched()
		drained.Store(false)
		q.Set(unlimited, pods, 0)
	}
	done.Store(true)
	callers.Wait()
}

func TestMeterIsTheTimeWeightedMean(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	// The second start is just before the sum of times wraps.
	for _, age := range []time.Duration{0, (1<<(64-openBits) - 5e6) * time.Microsecond} {
		var m Meter
		now, open := clockZero.Add(age), 0
		m.Sample(now)
		for range 20 {
			var area, requests, responses, errors float64
			for range 1000 {
				if open > 0 && random.IntN(2) == 0 {
					status := 200 + 300*random.IntN(2)
					m.Close(now)
					m.Answered(status)
					open, responses, errors = open-1, responses+1, errors+float64(status/500)
				} else {
					m.Arrived()
					m.Open(now)
					open, requests = open+1, requests+1
				}
				now, area = now.Add(time.Millisecond), area+float64(open)/1000
			}
			got := m.Sample(now)
			if math.Abs(got.Concurrency-area) > 1e-6 || got.Requests != requests || got.Responses != responses || got.Errors != errors {
				t.Fatalf("Sample() = %+v, want %v, %v, %v, %v", got, area, requests, responses, errors)
			}
		}
	}
}

func TestPreferredPodIsWaitedForWhileItIsInService(t *testing.T) {
	q, pods := newQueue(), newPods(2)
	prefer := Choice[int]{Prefer: pods[1].UID}
	q.Set(unlimited, pods, 0)
	q.Take(0, prefer)
	q.Take(0, prefer)
	wantInFlight(t, pods, 0, 2)

	limited := slots.DispatchMode{Send: true, Limit: 2}
	q.Set(limited, pods, 0)
	ticket := newTicket()
	ticket.Choice = prefer
	q.Join(ticket)
	join(q, 1) // It need not wait behind the first.
	if wantInFlight(t, pods, 1, 2); len(ticket.Granted()) != 0 {
		t.Fatal("The request did not wait for its pod")
	}
	q.Set(limited, pods[:1], 0)
	if grant := <-ticket.Granted(); grant.Pod != pods[0] {
		t.Errorf("After its pod had left service, the request got %+v", grant)
	}
}

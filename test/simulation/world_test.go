package simulation

import (
	"math/rand/v2"
	"slices"
	"testing/synctest"
	"time"
)

const namespace = "default"

// world is everything in one run, and the loop that moves it. All of the model runs on that loop, one
// step at a time, and so needs no locks. Before each step it waits until the informers and work queues are idle.
type world struct {
	rand  *rand.Rand
	began time.Time
	steps []step // The next step is last.

	api        *apiServer
	controller *controllerPod
	workloads  *workloads
	kubelet    *kubelet
	resizes    *resizes
	nodes      *nodes
	fleet      *fleet
	users      []*user
	faults     *faults
	promises   *promises
	holding    *holding

	// timeout is how long a request may wait for its answer.
	timeout time.Duration

	history      history
	violation    string
	mustNotWrite bool
}

type step struct {
	at time.Time
	do func()
}

func newWorld(seed uint64) *world {
	w := &world{rand: rand.New(rand.NewPCG(seed, 0)), began: time.Now(), timeout: time.Minute}
	w.api = newAPIServer(w)
	w.faults = &faults{world: w, outageUntil: w.began, evicted: map[string]int{}}
	w.promises = newPromises(w)
	w.controller = newControllerPod(w)
	w.workloads = newWorkloads(w)
	w.nodes = newNodes(w)
	w.resizes = newResizes(w)
	w.kubelet = newKubelet(w)
	w.fleet = newFleet(w)
	w.fleet.add()
	w.fleet.add()
	w.users = []*user{newUser(w, "app")}
	if w.chance(0.2) {
		w.users = append(w.users, newUser(w, "web"))
	}
	checkRejections(w)
	collectGarbage(w)
	publishEndpoints(w)
	return w
}

// close ends every goroutine, as synctest demands.
func (w *world) close() {
	w.controller.close()
	time.Sleep(time.Minute)
}

// at schedules a step. Steps of the same time keep their order.
func (w *world) at(t time.Time, do func()) {
	i, _ := slices.BinarySearchFunc(w.steps, t, func(s step, t time.Time) int { return t.Compare(s.at) })
	w.steps = slices.Insert(w.steps, i, step{t, do})
}

func (w *world) after(d time.Duration, do func()) { w.at(time.Now().Add(d), do) }

// run takes steps for a while, or until a property is violated.
func (w *world) run(d time.Duration) {
	over := false
	w.after(d, func() { over = true })
	timer := time.NewTimer(d)
	defer timer.Stop()

	for !over && w.violation == "" {
		synctest.Wait()
		w.controller.schedulePasses()

		next := w.steps[len(w.steps)-1]
		if wait := time.Until(next.at); wait > 0 {
			timer.Reset(wait)
			select {
			case <-timer.C:
			case <-w.controller.enqueued:
			}
			continue
		}
		w.steps = w.steps[:len(w.steps)-1]
		next.do()
		w.promises.check()
	}
}

// runUntil takes steps until done, or for the limit at most.
func (w *world) runUntil(limit time.Duration, done func() bool) {
	for end := time.Now().Add(limit); w.violation == "" && !done() && time.Now().Before(end); {
		w.run(time.Second)
	}
}

func (w *world) chance(p float64) bool { return w.rand.Float64() < p }

func (w *world) between(least, most time.Duration) time.Duration {
	return least + time.Duration(w.rand.Int64N(int64(most-least)))
}

// upTo returns mostly short times, which bring out races, and now and then a long one.
func (w *world) upTo(most time.Duration) time.Duration {
	f := w.rand.Float64()
	return time.Microsecond + time.Duration(f*f*f*float64(most))
}

// pause is the time between two actions: within a pass or two, within a rollout, or beyond the deadline.
func (w *world) pause() time.Duration {
	return w.between(0, pick(w, 100*time.Millisecond, 3*time.Second, 15*time.Second, 45*time.Second))
}

func pick[T any](w *world, choices ...T) T { return choices[w.rand.IntN(len(choices))] }

// stream delivers in order, with a delay: a watch, or a gateway's reports.
type stream struct {
	*world
	name      string
	notBefore time.Time
}

func (s *stream) send(deliver func()) {
	s.notBefore = later(s.notBefore, time.Now().Add(s.upTo(20*time.Millisecond)))
	s.at(s.notBefore, deliver)
}

func later(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// debounced returns a function that schedules do. Calls that come before do has run are merged.
func (w *world) debounced(within time.Duration, do func()) func() {
	due := false
	return func() {
		if !due {
			due = true
			w.after(w.upTo(within), w.faults.needsAPI(func() { due = false; do() }))
		}
	}
}

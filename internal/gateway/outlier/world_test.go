package outlier

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"ebbtide.dev/serving/internal/protocol/report"
)

const (
	step    = 20 * time.Millisecond
	forever = 1000 * time.Hour
)

var seeds = flag.Uint64("seeds", defaultSeeds, "how many worlds each test runs in")

// reply is what a pod does with a request: when it responds, when it ends, and how.
type reply struct {
	respondAfter, endAfter time.Duration
	outcome                Outcome
}

func succeeds(after time.Duration) reply { return reply{after, after, Succeeded} }

var (
	fails  = reply{outcome: Failed}
	resets = reply{respondAfter: forever, outcome: Failed}
	hangs  = reply{forever, forever, Unanswered}
)

// client sends one request at a time, with a pause between them.
type client struct {
	// always, if set, is what every pod does with this client's requests.
	always         *reply
	pause, timeout time.Duration

	reply
	nextAt, sentAt time.Duration
	pod            *worldPod
	batch          *Batch
	responded      bool
}

type worldPod struct {
	*Pod
	// sick, if set, is what the pod does with every request.
	sick           *reply
	open, failures int
	wasEjected     bool
}

// world is one gateway's view of a Revision. It balances as the queue does.
type world struct {
	t        *testing.T
	random   *rand.Rand
	detector Detector
	pods     []*worldPod
	clients  []*client
	limit    int
	// usually is what a healthy pod does with a request.
	usually func() reply
	now     time.Duration
	// phases is what the balancer knows. It is read again only when the Detector says that it has changed.
	phases []Phase
}

// eachWorld runs a test in many worlds, which have from minPods to 8 pods.
func eachWorld(t *testing.T, minPods int, test func(*testing.T, *world)) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w := &world{t: t, random: rand.New(rand.NewPCG(seed, 1))}
			latency := w.upTo(700 * time.Millisecond)
			w.usually = func() reply { return succeeds(latency/2 + w.upTo(latency)) }
			w.resize(minPods + w.random.IntN(9-minPods))
			test(t, w)
		})
	}
}

func (w *world) upTo(d time.Duration) time.Duration {
	return time.Duration(w.random.Int64N(int64(d))) + 1
}

func (w *world) resize(n int) {
	for len(w.pods) < n {
		w.pods = append(w.pods, &worldPod{Pod: w.detector.NewPod()})
	}
	w.pods = w.pods[:n]
	w.sync()
}

func (w *world) sync() {
	var pods []*Pod
	for _, p := range w.pods {
		pods = append(pods, p.Pod)
	}
	w.phases = w.detector.SetPods(pods)
	suspended := 0
	for _, p := range w.pods {
		status := p.Status()
		if status.Phase != Serving {
			suspended++
		}
		if status.Ejected != "" && (status.Phase == Serving || status.Succeeding) {
			w.t.Fatalf("At %v a pod is %+v", w.now, status)
		}
		p.wasEjected = p.wasEjected || status.Ejected != ""
	}
	if suspended > len(w.pods)/2 {
		w.t.Fatalf("At %v, %d of %d pods are suspended", w.now, suspended, len(w.pods))
	}
}

func (w *world) addClients(n int, c client) {
	for range n {
		c.nextAt = w.now + w.upTo(time.Second)
		w.clients = append(w.clients, new(c))
	}
}

func (w *world) run(d time.Duration) {
	for end := w.now + d; w.now < end; {
		if w.now += step; w.now%time.Second == 0 {
			if changed, _ := w.detector.Tick(); changed {
				w.sync()
			}
		}
		for _, i := range w.random.Perm(len(w.clients)) {
			w.advance(w.clients[i])
		}
	}
}

func (w *world) advance(c *client) {
	if c.pod == nil {
		if w.now < c.nextAt || !w.send(c) {
			return
		}
	}
	waited := w.now - c.sentAt
	if !c.responded && waited >= c.respondAfter {
		c.responded = true
		c.batch.Responded()
	}
	if !c.responded && c.timeout > 0 && waited >= c.timeout {
		c.outcome = Unanswered
	} else if waited < c.endAfter {
		return
	}
	if c.batch.End(c.outcome, c.responded) {
		w.sync()
	}
	if c.outcome != Succeeded {
		c.pod.failures++
	}
	c.pod.open--
	c.pod, c.nextAt = nil, w.now+w.upTo(2*c.pause+1)
}

func (w *world) send(c *client) bool {
	for _, i := range w.random.Perm(len(w.pods)) {
		p := w.pods[i]
		if w.limit > 0 && p.open >= w.limit {
			continue
		}
		if w.phases[i] == AwaitingTrial {
			c.pod, w.phases[i] = p, OnTrial
			break
		}
		if w.phases[i] == Serving && (c.pod == nil || p.open < c.pod.open) {
			c.pod = p
		}
	}
	switch {
	case c.pod == nil:
		return false
	case c.pod.sick != nil:
		c.reply = *c.pod.sick
	case c.always != nil:
		c.reply = *c.always
	default:
		c.reply = w.usually()
	}
	c.pod.open++
	c.batch, c.sentAt, c.responded = c.pod.Begin(), w.now, false
	return true
}

// wantEjected checks that these pods are ejected for this reason, and that no other ever was.
func (w *world) wantEjected(reason report.Ejection, pods ...*worldPod) {
	w.t.Helper()
	for i, p := range w.pods {
		if sick := slices.Contains(pods, p); (sick && p.Status().Ejected != reason) || (!sick && p.wasEjected) {
			w.t.Errorf("At %v pod %d of %d is %+v; was ejected: %t, should be: %t", w.now, i, len(w.pods), p.Status(), p.wasEjected, sick)
		}
	}
}

func (w *world) wantAllServing() {
	w.t.Helper()
	if slices.ContainsFunc(w.phases, func(phase Phase) bool { return phase != Serving }) {
		w.t.Errorf("At %v the phases are %v", w.now, w.phases)
	}
}

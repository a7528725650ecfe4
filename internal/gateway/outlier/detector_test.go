package outlier

import (
	"slices"
	"testing"
	"time"

	"ebbtide.dev/serving/internal/protocol/report"
)

func TestFailingPodsAreEjectedAtTheCostOfFewRequests(t *testing.T) {
	eachWorld(t, 2, func(t *testing.T, w *world) {
		w.limit = 5 * w.random.IntN(2)
		w.addClients(20, client{})
		w.run(time.Duration(w.random.IntN(3)) * time.Second)
		sick := w.pods[:1+w.random.IntN(len(w.pods)/2)]
		for _, p := range sick {
			p.sick = []*reply{&fails, &resets}[w.random.IntN(2)]
		}
		w.run(15 * time.Second)
		w.wantEjected(report.EjectedErrors, sick...)
		// Two show the run and two are trials. A success that was still on its way can break a run.
		if n := sick[0].failures; len(sick) == 1 && n > 10 {
			t.Errorf("%d requests failed", n)
		}

		for _, p := range sick {
			p.sick = nil
		}
		w.run(25 * time.Second)
		w.wantAllServing()
		if status := sick[0].Status(); status != (Status{Succeeding: true}) {
			t.Errorf("A pod that has recovered is %+v", status)
		}
	})
}

func TestFailingPodIsFoundAmongCommonErrors(t *testing.T) {
	eachWorld(t, 3, func(t *testing.T, w *world) {
		w.failAtRandom(0.05)
		w.addClients(20, client{})
		w.pods[0].sick = &fails
		sick, failed := w.pods[0], 0
		for w.now < 40*time.Second { // It takes more trials, but the pod is suspended meanwhile.
			before := sick.failures
			w.run(step)
			// While most pods fail, if only by chance, all of them must stay in service.
			if len(slices.DeleteFunc(slices.Clone(w.pods), func(p *worldPod) bool { return !p.failing() })) <= len(w.pods)/2 {
				failed += sick.failures - before
			}
		}
		w.wantEjected(report.EjectedErrors, sick)
		if failed > 40 {
			t.Errorf("%d requests failed", failed)
		}
	})
}

func (w *world) failAtRandom(rate float64) {
	usually := w.usually
	w.usually = func() reply {
		if w.random.Float64() < rate {
			return fails
		}
		return usually()
	}
}

func TestSharedTroubleEjectsNoPod(t *testing.T) {
	for name, begin := range map[string]func(*world){
		"errors at random":               func(w *world) { w.failAtRandom(w.random.Float64()) },
		"rare errors":                    func(w *world) { w.failAtRandom(0.02) },
		"an outage":                      func(w *world) { w.usually = func() reply { return fails } },
		"all hang":                       func(w *world) { w.usually = func() reply { return reply{forever, 20 * time.Second, Unanswered} } },
		"all slow down":                  func(w *world) { w.usually = func() reply { return succeeds(w.upTo(20 * time.Second)) } },
		"a fast bad client":              func(w *world) { w.addClients(1+w.random.IntN(5), client{always: &fails}) },
		"a slow bad client":              func(w *world) { w.addClients(1, client{always: &fails, pause: w.upTo(2 * time.Second)}) },
		"a client that gives up at once": func(w *world) { w.addClients(1, client{always: &hangs, timeout: step, pause: w.upTo(time.Second)}) },
		"streams": func(w *world) {
			w.addClients(1+w.random.IntN(9), client{always: &reply{0, 50 * time.Second, Succeeded}})
		},
		"long polls": func(w *world) { w.addClients(1+w.random.IntN(3), client{always: new(succeeds(30 * time.Second))}) },
	} {
		t.Run(name, func(t *testing.T) {
			eachWorld(t, 1, func(_ *testing.T, w *world) {
				w.limit = []int{0, 0, 1, 10}[w.random.IntN(4)]
				w.addClients(1+w.random.IntN(20), client{pause: w.upTo(time.Second)})
				w.run(time.Duration(w.random.IntN(10)) * time.Second)
				begin(w)
				w.run(time.Minute)
				w.wantEjected("")
			})
		})
	}
}

func TestHangingPodIsEjected(t *testing.T) {
	for name, tc := range map[string]struct {
		limit   int
		timeout time.Duration
		// after is how many of the 20 clients go on sending, 3 s after the pod began to hang.
		after int
	}{
		"steady load":             {after: 20},
		"impatient clients":       {timeout: 1100 * time.Millisecond, after: 20},
		"load falls":              {after: 2},
		"load stops":              {},
		"its slots are all taken": {limit: 3, after: 20},
	} {
		t.Run(name, func(t *testing.T) {
			eachWorld(t, 2, func(t *testing.T, w *world) {
				w.limit, w.usually = tc.limit, func() reply { return succeeds(w.upTo(300 * time.Millisecond)) }
				w.addClients(20, client{timeout: tc.timeout})
				w.run(3 * time.Second)
				w.pods[0].sick = &hangs
				w.run(3 * time.Second)
				for i, p := range w.pods {
					if status := p.Status(); status.Suspected != (i == 0) {
						t.Errorf("After 3 s, pod %d is %+v", i, status)
					}
				}
				sending := 0
				for _, c := range w.clients {
					if c.pod == w.pods[0] {
						continue
					}
					if sending++; sending > tc.after {
						c.pause, c.nextAt = forever, forever
					}
				}
				w.run(9 * time.Second)
				w.wantEjected(report.EjectedHanging, w.pods[0])
			})
		})
	}
}

func TestPodThatHangsWithOneRequestGetsATrial(t *testing.T) {
	eachWorld(t, 2, func(_ *testing.T, w *world) {
		w.usually = func() reply { return succeeds(0) }
		w.pods[0].sick = &hangs
		w.addClients(3, client{})
		w.run(12 * time.Second)
		w.wantEjected(report.EjectedHanging, w.pods[0])
	})
}

func TestEjectedPodReturnsWhenItIsNeededOrAllFail(t *testing.T) {
	for name, change := range map[string]func(*world){
		"it is the last": func(w *world) { w.resize(1) },
		"all fail":       func(w *world) { w.usually = func() reply { return fails }; w.run(6 * time.Second) },
		"it serves streams": func(w *world) {
			w.pods[0].sick = &reply{0, forever, Succeeded}
			w.run(25 * time.Second)
		},
	} {
		t.Run(name, func(t *testing.T) {
			eachWorld(t, 2, func(_ *testing.T, w *world) {
				w.addClients(20, client{})
				w.pods[0].sick = &fails
				w.run(10 * time.Second)
				w.wantEjected(report.EjectedErrors, w.pods[0])
				change(w)
				w.wantAllServing()
			})
		})
	}
}

// The world checks after every change that at least half of the pods are in service.
func TestNoPodStaysSuspendedAfterAnyHistory(t *testing.T) {
	eachWorld(t, 1, func(_ *testing.T, w *world) {
		w.addClients(20, client{timeout: 5 * time.Second})
		for range 30 {
			w.pods[w.random.IntN(len(w.pods))].sick = []*reply{nil, &fails, &resets, &hangs, {forever, 0, Void}}[w.random.IntN(5)]
			if w.random.IntN(4) == 0 {
				w.resize(1 + w.random.IntN(8))
			}
			w.run(w.upTo(6 * time.Second))
		}
		for _, p := range w.pods {
			p.sick = nil
		}
		w.run(50 * time.Second)
		w.wantAllServing()
	})
}

func TestSilenceIsReportedOnce(t *testing.T) {
	var d Detector
	p := d.NewPod()
	d.SetPods([]*Pod{p})
	silences := func() (n int) {
		for range 10 {
			_, silent := d.Tick()
			n += len(silent)
		}
		return n
	}
	p.Begin().Responded()
	if n := silences(); n != 0 {
		t.Errorf("A pod with an open stream fell silent %d times", n)
	}
	p.Begin()
	if n := silences(); n != 1 {
		t.Errorf("A pod with an unanswered request fell silent %d times", n)
	}
}

func healthyRequest(p *Pod) {
	b := p.Begin()
	b.Responded()
	b.End(Succeeded, true)
}

func TestHealthyRequestTakesNoLockAndAllocatesNothing(t *testing.T) {
	var d Detector
	p := d.NewPod()
	d.mu.Lock()
	defer d.mu.Unlock()
	if n := testing.AllocsPerRun(100, func() { healthyRequest(p) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkHealthyRequest(b *testing.B) {
	p := new(Detector).NewPod()
	for b.Loop() {
		healthyRequest(p)
	}
}

package rolloutgroup

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/scaler"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

var (
	seeds     = flag.Uint64("seeds", defaultSeeds, "How many seeds the simulation runs.")
	firstSeed = flag.Uint64("seed", 0, "The simulation's first seed.")

	errUnsafe = errors.New("a second zone was disrupted")
	errStuck  = errors.New("the group did not converge")
	errWrong  = errors.New("a promise was broken")
)

// TestSimulation runs two replicas of the real reconciler and webhooks through random scaling,
// rollouts, evictions, failures of pods and of their helpers, refused updates, crashes, stale caches and API errors.
func TestSimulation(t *testing.T) {
	acts := 0
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		s := &simulation{}
		if err := s.run(t, seed); err != nil {
			t.Fatalf("-seed=%d -seeds=1: %v\n%s", seed, err, strings.Join(s.log[max(0, len(s.log)-60):], "\n"))
		}
		acts += s.acts
	}
	if t.Logf("%d approved disruptions of serving pods were checked", acts); uint64(acts) < *seeds {
		t.Error("the simulation hardly disrupts anything")
	}
}

// The simulation is only worth something if it catches the mistakes that it is there for.
func TestSimulationCatches(t *testing.T) {
	for name, tc := range map[string]struct {
		mistake simulation
		want    error
	}{
		"a scaling error that ends the pass":       {simulation{mutate: func(r *reconciler) { r.scaler = endsPassOnError{r.scaler} }}, errStuck},
		"a ledger that is written without the CAS": {simulation{blindWrites: true}, errUnsafe},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(1000) {
				s := tc.mistake
				if err := s.run(t, seed); errors.Is(err, tc.want) {
					t.Logf("caught with seed %d: %.200s", seed, err)
					return
				}
			}
			t.Error("no seed caught it")
		})
	}
}

// endsPassOnError leaves the real pass at the point where a scaling error is known.
type endsPassOnError struct{ groupScaler }

type passEnded struct{}

func (e endsPassOnError) Scale(ctx context.Context, group *v1alpha1.RolloutGroup, v *zones.View) map[string]scaler.Outcome {
	outcomes := e.groupScaler.Scale(ctx, group, v)
	for _, outcome := range outcomes {
		if outcome.Verdict.IsFalse() {
			panic(passEnded{})
		}
	}
	return outcomes
}

// simulation is deterministic: there is one goroutine, and actors overlap by running inside each
// other's API calls.
type simulation struct {
	mutate      func(*reconciler)
	blindWrites bool

	*world
	oracle
	rand     *rand.Rand
	replicas [2]*replica
	// passing marks the replicas that are in a pass; each works on a group one pass at a time.
	passing  [2]bool
	faulty   bool
	helpers  bool
	depth    int
	versions int
	// admitted are writes that have passed our webhooks and are yet to be stored.
	admitted []func()
	log      []string
}

var zoneNames = []string{"a", "b", "c"}

const stranger = "x"

func (s *simulation) run(t *testing.T, seed uint64) (err error) {
	synctest.Test(t, func(*testing.T) {
		s.world, s.rand = newWorld(), rand.New(rand.NewPCG(seed, 0))
		s.build()
		s.faulty = true
		for range 250 {
			if s.step(); s.violation != nil {
				err = s.violation
				return
			}
		}
		s.faulty = false
		err = errors.Join(s.converge(), s.violation)
	})
	return err
}

func (s *simulation) chance(p float64) bool { return s.rand.Float64() < p }

func pick[T any](s *simulation, from ...T) T { return from[s.rand.IntN(len(from))] }

func (s *simulation) logf(format string, args ...any) {
	s.log = append(s.log, time.Now().Format("15:04:05 ")+strings.Repeat("  ", s.depth)+fmt.Sprintf(format, args...))
}

func (s *simulation) check(holds bool, format string, args ...any) {
	if !holds && s.violation == nil {
		s.violation = fmt.Errorf("%w: %s", errWrong, fmt.Sprintf(format, args...))
	}
}

// checkPrepared holds that a downscale has called each pod that it removes, if that has served since before it began.
func (s *simulation) checkPrepared(began int, set *appsv1.StatefulSet, to int32) {
	for _, name := range podNames(set)[min(to, *set.Spec.Replicas):] {
		if state := s.states[name]; set.Labels[zones.LabelPrepareDownscale] == "true" && state.up && state.since <= began {
			s.check(!s.prepared[s.pod(name).UID].IsZero(), "%s serves, and goes unprepared", name)
		}
	}
}

func (s *simulation) build() {
	none, layout := options(), options()
	if s.helpers = s.chance(0.5); s.helpers {
		layout = withHelper
	}
	shared := options(
		layout,
		pick(s, none, prepares, prepares),
		minTime(pick(s, "0s", "0s", "2m")),
		pick(s, none, none, annotation(zones.AnnotationMaxUnavailable, "2")),
		pick(s, none, none, annotation(zones.AnnotationSoak, "1m")),
		func(ordered bool, minReady int32) setOption {
			return func(set *appsv1.StatefulSet) {
				if set.Spec.MinReadySeconds = minReady; ordered {
					set.Spec.PodManagementPolicy = appsv1.OrderedReadyPodManagement
				}
			}
		}(s.chance(0.3), pick[int32](s, 0, 0, 0, 5)),
	)
	s.capacity = pick(s, 4, 100)
	s.template("size", 3)
	s.put(sets, newSet("a", shared, pick(s, none, none, mirrors("size"), options(mirrors("size"), delays("1m")))))
	s.put(sets, newSet("b", shared, pick(s, follows("a"), follows("a"), follows("a"), follows("gone"))))
	s.template("own", 1)
	both := options(follows("a"), mirrors("own"), pick(s, none, delays("1m")))
	s.put(sets, newSet("c", shared, pick(s, follows("a"), follows("b"), mirrors("size"), both)))
	if s.chance(0.3) {
		// Another chart's set has the group's label, and is never whole.
		s.put(sets, newSet(stranger, label("app", "other"), version("crash"), inGroup(pick(s, "none", "other")), pick(s, none, rollingUpdate)))
	}
	if s.capacity > 4 && s.chance(0.3) { // Without capacity, a zone that cannot shrink would rightly wait for ever.
		s.change("c", neverShrinks)
	}
	switch s.rand.IntN(4) {
	case 0:
		s.partitioned = true
		s.budget(byPartition)
	case 1, 2:
		s.budget(byZone)
	}
	if s.kubernetes(); s.set(stranger) != nil {
		s.change(stranger, version("v2"))
	}
	time.Sleep(time.Hour)

	s.start(s.world)
	s.deleting = func(pod *corev1.Pod) {
		s.logf("we delete %s", pod.Name)
		s.check(zones.Owner(pod) != stranger, "%s is not of the group", pod.Name)
		s.disrupt(s.began, v1alpha1.DisruptionUpdate, pod.Name)
	}
	s.resizing = func(set *appsv1.StatefulSet, to int32) {
		if to != *set.Spec.Replicas {
			s.logf("we scale %s to %d", set.Name, to)
			s.checkPrepared(s.began, set, to)
			s.disrupt(s.began, v1alpha1.DisruptionDownscale, podNames(set)[min(to, *set.Spec.Replicas):]...)
		}
	}
	s.restart(0)
	s.restart(1)
	s.as(func() { s.replicas[0].settle(func() {}) })
}

// restart replaces a replica. Whatever the old one was doing, none of its calls get through any more.
func (s *simulation) restart(i int) {
	var r *replica
	r = newReplica(s.world, func(action clienttesting.Action) (runtime.Object, error) {
		if s.faulty && s.depth < 3 && s.chance(0.12) {
			s.step()
		}
		if s.replicas[i] != r {
			return nil, errors.New("the process has died")
		}
		return s.call(action)
	})
	if s.mutate != nil {
		s.mutate(r.reconciler)
	}
	s.replicas[i], s.passing[i] = r, false
}

func (s *simulation) call(action clienttesting.Action) (runtime.Object, error) {
	defer s.watch()
	if s.faulty && s.chance(0.02) {
		return nil, apierrors.NewServiceUnavailable("the API server is away")
	}
	if s.blindWrites && action.Matches("update", ledgers) {
		sent := action.(clienttesting.UpdateAction).GetObject().(object)
		sent.SetResourceVersion(s.objects[ledgers][sent.GetName()].GetResourceVersion())
	}
	obj, err := s.serve(action)
	if err == nil && action.Matches("update", ledgers) {
		s.watch()
		s.noteLedgerWrite(s.began)
	}
	if s.faulty && s.chance(0.02) {
		return nil, apierrors.NewTimeoutError("the answer was lost", 0)
	}
	return obj, err
}

// as runs one of our decisions, and notes when it began.
func (s *simulation) as(decide func()) {
	outer := s.began
	s.watch()
	s.began = s.tick
	defer func() {
		s.began = outer
		if p := recover(); p != nil && p != (passEnded{}) {
			panic(p)
		}
	}()
	decide()
}

package gc

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/kmeta"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/service/fake"
)

var named = metav1.ObjectMeta{Namespace: "ns", Name: "app", UID: "app", Generation: 100}

// app has not observed its generation, so any row would fail if this reconciler wrote status.
var app = &v1.Configuration{ObjectMeta: named, Status: v1.ConfigurationStatus{
	ConfigurationStatusFields: v1.ConfigurationStatusFields{LatestReadyRevisionName: "app-98", LatestCreatedRevisionName: "app-99"},
}}

func revision(generation int, idle time.Duration, edits ...func(*v1.Revision)) *v1.Revision {
	name := fmt.Sprint("app-", generation)
	return rt.With(&v1.Revision{ObjectMeta: metav1.ObjectMeta{
		Namespace: "ns", Name: name, UID: types.UID(name), ResourceVersion: "7", CreationTimestamp: rt.Ago(1000 * time.Hour),
		OwnerReferences: []metav1.OwnerReference{*kmeta.NewControllerRef(app)},
		Labels: map[string]string{
			keys.Configuration: "app", keys.ConfigurationGeneration: strconv.Itoa(generation), keys.RoutingState: keys.RoutingStateReserve,
		},
		Annotations: map[string]string{keys.RoutingStateModified: rt.Ago(idle).Format(time.RFC3339)},
	}}, edits...)
}

func TestReconcile(t *testing.T) {
	const old = 100 * time.Hour
	with := func(objects ...runtime.Object) []runtime.Object {
		return append(objects, app, rt.Settings(config.GCName, map[string]string{"min-non-active-revisions": "0"}))
	}
	deletes := func(names ...string) (actions []clienttesting.DeleteActionImpl) {
		for _, name := range names {
			actions = append(actions, clienttesting.NewDeleteAction(v1.SchemeGroupVersion.WithResource("revisions"), "ns", name))
		}
		return actions
	}
	event := func(name string) []string {
		return []string{fmt.Sprintf("Normal RevisionCollected Deleted the inactive Revision %q, as config-gc asks.", name)}
	}
	pin := func(name string) []v1.TrafficTarget { return []v1.TrafficTarget{{RevisionName: name}} }
	noCalls := []clienttesting.ReactionFunc{func(action clienttesting.Action) (bool, runtime.Object, error) {
		return true, nil, fmt.Errorf("unexpected call: %v", action)
	}}
	exempt := func(r *v1.Revision) { r.Annotations[annotations.NoGCKey] = "true" }

	rt.Run(t, rt.For("ns/app", rtesting.TableTest{{
		Name:    "deletes a stale Revision only if it is unchanged",
		Objects: with(revision(1, old)),
		WithReactors: []clienttesting.ReactionFunc{func(action clienttesting.Action) (bool, runtime.Object, error) {
			if d, ok := action.(clienttesting.DeleteActionImpl); ok {
				if p := d.DeleteOptions.Preconditions; *p.UID != "app-1" || *p.ResourceVersion != "7" {
					return true, nil, fmt.Errorf("wrong preconditions: %v", p)
				}
			}
			return false, nil, nil
		}},
		WantDeletes: deletes("app-1"),
		WantEvents:  event("app-1"),
	}, {
		Name: "spares all that is in use, with no call",
		Objects: with(
			revision(1, old, exempt),
			revision(2, old, func(r *v1.Revision) { r.Labels[keys.RoutingState] = keys.RoutingStateActive }),
			revision(3, old, func(r *v1.Revision) { r.OwnerReferences[0].UID = "another" }),
			revision(4, old), revision(5, old), revision(6, old), revision(7, old), revision(8, old),
			revision(98, old), revision(99, old), revision(100, old),
			&v1.Service{ObjectMeta: named, Spec: v1.ServiceSpec{RouteSpec: v1.RouteSpec{Traffic: pin("app-4")}}},
			&v1.Route{ObjectMeta: named, Spec: v1.RouteSpec{Traffic: pin("app-5")}, Status: v1.RouteStatus{
				RouteStatusFields: v1.RouteStatusFields{Traffic: pin("app-6")},
				Rollouts:          []v1.Rollout{{Stable: "app-7", Candidate: "app-8"}},
			}},
		),
		WithReactors: noCalls,
	}, {
		Name:         "comes back when one turns stale",
		Objects:      with(revision(1, time.Hour)),
		WithReactors: noCalls,
		WantErr:      true,
	}, {
		Name:         "spares one that a Route has just pinned",
		Objects:      with(revision(1, old)),
		WithReactors: []clienttesting.ReactionFunc{rt.Fresh("routes", &v1.RouteList{Items: []v1.Route{{Spec: v1.RouteSpec{Traffic: pin("app-1")}}}})},
	}, {
		Name:         "spares one that the Service has just pinned",
		Objects:      with(revision(1, old)),
		WithReactors: []clienttesting.ReactionFunc{rt.Fresh("services", &v1.Service{Spec: v1.ServiceSpec{RouteSpec: v1.RouteSpec{Traffic: pin("app-1")}}})},
	}, {
		Name:         "spares one that was just exempted",
		Objects:      with(revision(1, old)),
		WithReactors: []clienttesting.ReactionFunc{rt.Fresh("revisions", &v1.RevisionList{Items: []v1.Revision{*revision(1, old, exempt)}})},
	}, {
		Name:         "deletes nothing if it cannot read afresh",
		Objects:      with(revision(1, old)),
		WithReactors: []clienttesting.ReactionFunc{rtesting.InduceFailure("list", "routes")},
		WantErr:      true,
		WantEvents:   []string{"Warning InternalError read afresh: inducing failure for list routes"},
	}, {
		Name:         "one failed deletion does not stop the next",
		Objects:      with(revision(2, old), revision(1, old)),
		WithReactors: []clienttesting.ReactionFunc{rtesting.InduceFailure("delete", "revisions")},
		WantErr:      true,
		WantDeletes:  deletes("app-1", "app-2"),
		WantEvents: []string{"Warning InternalError delete Revision \"app-1\": inducing failure for delete revisions\n" +
			"delete Revision \"app-2\": inducing failure for delete revisions"},
	}}), NewController)
}

func TestChoose(t *testing.T) {
	const off = config.Disabled
	policy := func(created, active time.Duration, least, most int32) *config.GC {
		return &config.GC{RetainSinceCreate: created, RetainSinceLastActive: active, MinNonActive: least, MaxNonActive: most}
	}
	three := []*v1.Revision{revision(1, time.Hour), revision(2, 3*time.Hour), revision(3, 2*time.Hour)}
	serving := revision(1, time.Minute, func(r *v1.Revision) {
		r.Status.ActualReplicas, r.Spec.TimeoutSeconds = new(int32(1)), new(int64(300))
	})
	for _, tc := range []struct {
		name      string
		revisions []*v1.Revision
		policy    *config.GC
		want      []string
		recheck   time.Duration
	}{
		{"the longest idle go first, down to the minimum", three, policy(0, 0, 1, off), []string{"app-2", "app-3"}, 0},
		{"stale means past every retention", three, policy(1001*time.Hour, 0, 0, off), nil, time.Hour},
		{"by last activity alone", three, policy(off, 150*time.Minute, 0, off), []string{"app-2"}, 30 * time.Minute},
		{"with both off nothing is stale", three, policy(off, off, 0, off), nil, 0},
		{"the maximum takes fresh ones too", three, policy(off, off, 0, 1), []string{"app-2", "app-3"}, 0},
		{"requests in flight are waited for", []*v1.Revision{serving}, policy(off, off, 0, 0), nil, 4 * time.Minute},
	} {
		t.Run(tc.name, func(t *testing.T) {
			expired, recheck := choose(observed{configuration: app, revisions: tc.revisions}, tc.policy, rt.Now)
			var got []string
			for _, r := range expired {
				got = append(got, r.Name)
			}
			if !cmp.Equal(got, tc.want) || recheck != tc.recheck {
				t.Errorf("choose() = %v, %v, want %v, %v", got, recheck, tc.want, tc.recheck)
			}
		})
	}
}

func TestWhatIsLeftIsWithinBoundsAndStable(t *testing.T) {
	for seed := range uint64(500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		hours := func() time.Duration { return time.Duration(rng.IntN(10)) * time.Hour }
		policy := &config.GC{RetainSinceCreate: hours(), RetainSinceLastActive: hours(), MinNonActive: rng.Int32N(5)}
		policy.MaxNonActive = policy.MinNonActive + rng.Int32N(5)
		seen := observed{configuration: app}
		for i := range rng.IntN(15) {
			seen.revisions = append(seen.revisions, revision(i, hours(), func(r *v1.Revision) { r.CreationTimestamp = rt.Ago(hours()) }))
		}

		expired, _ := choose(seen, policy, rt.Now)
		least := min(len(seen.revisions), int(policy.MinNonActive))
		seen.revisions = slices.DeleteFunc(seen.revisions, func(r *v1.Revision) bool { return slices.Contains(expired, r) })
		more, _ := choose(seen, policy, rt.Now)
		if left := len(seen.revisions); left < least || left > int(policy.MaxNonActive) || len(more) > 0 {
			t.Fatalf("seed %d: %d are left under %+v, and a second pass takes %d more", seed, left, policy, len(more))
		}
	}
}

package routed

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	filteredfactory "knative.dev/pkg/client/injection/kube/informers/factory/filtered"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/keys"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/internal/serving/rollout"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	fakeroutes "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
)

func TestQuota(t *testing.T) {
	plain := rt.With(rt.Revision(2), func(r *v1.Revision) { r.Labels[keys.Service] = "app" })
	awaiting := rt.With(plain, func(r *v1.Revision) { r.Annotations[keys.AwaitsRollout] = "Recreate" })
	route := func(state *v1.Rollout, traffic ...v1.TrafficTarget) *v1.Route {
		r := &v1.Route{ObjectMeta: rt.Meta("app"), Spec: v1.RouteSpec{Traffic: traffic}}
		if state != nil {
			state.ConfigurationName = "app"
			r.Status.Rollouts = []v1.Rollout{*state}
		}
		return r
	}
	granted := []v1.RolloutRevision{{Name: plain.Name, MinPods: 2, MaxPods: ptr.To[int32](3)}}
	stopped, pin := rollout.Quota{}, rt.Target(plain.Name, 0, false)
	stillPinned := func(r *v1.Route) { r.Status.Traffic = []v1.TrafficTarget{pin} }
	recreated := rt.With(awaiting, func(r *v1.Revision) { r.Labels[keys.ServiceUID] = "new" })
	leftOver := func(r *v1.Route) {
		r.Labels = map[string]string{keys.Service: "app"}
		r.OwnerReferences = []metav1.OwnerReference{{Name: "app", UID: "old", Controller: ptr.To(true)}}
	}

	for _, tc := range []struct {
		name     string
		revision *v1.Revision
		route    *v1.Route
		want     rollout.Quota
	}{
		{"no Route", plain, nil, rollout.NoQuota},
		{"stopped, before its Route exists", awaiting, nil, stopped},
		{"and before the Route has heard of the strategy", awaiting, route(&v1.Rollout{Admitted: 1}, rt.Latest(100)), stopped},
		{"free if the strategy was dropped", awaiting, route(&v1.Rollout{Admitted: 2}, rt.Latest(100)), rollout.NoQuota},
		{"or if all traffic is pinned", awaiting, route(nil, rt.Target("app-00001", 100, false)), rollout.NoQuota},
		{"granted a quota", awaiting, route(&v1.Rollout{Admitted: 2, Exclusive: true, Revisions: granted}, rt.Latest(100)), rollout.Quota{Min: 2, Max: 3}},
		{"left out of an exclusive rollout", plain, route(&v1.Rollout{Exclusive: true}, rt.Latest(100)), stopped},
		{"unless pinned", plain, route(&v1.Rollout{Exclusive: true}, rt.Latest(100), pin), rollout.NoQuota},
		{"or still served as pinned", plain, rt.With(route(&v1.Rollout{Exclusive: true}, rt.Latest(100)), stillPinned), rollout.NoQuota},
		{"a deleted Service's Route grants nothing", recreated, rt.With(route(&v1.Rollout{Admitted: 2, Revisions: granted}, rt.Latest(100)), leftOver), stopped},
		{"a pin does not let a candidate jump the queue", plain, route(&v1.Rollout{Exclusive: true, Phase: v1.RolloutProgressing, Candidate: plain.Name}, rt.Latest(100), pin), stopped},
	} {
		t.Run(tc.name, func(t *testing.T) {
			ctx, _ := rtesting.SetupFakeContext(t, func(ctx context.Context) context.Context { return filteredfactory.WithSelectors(ctx) })
			routes := NewRoutes(ctx)
			if tc.route != nil {
				if err := fakeroutes.Get(ctx).Informer().GetIndexer().Add(tc.route); err != nil {
					t.Fatal(err)
				}
			}
			got, _, _ := routes.Quota(tc.revision, rt.Now)
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("Quota() (-want, +got):\n%s", diff)
			}
		})
	}
}

func TestMinScaleSharesAddUpAndFollowThePercents(t *testing.T) {
	for seed := range uint64(1000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		floor := 1 + rng.Int64N(30)
		route := &v1.Route{}
		percents := map[string]int64{}
		for left := int64(100); left > 0; {
			name, percent := fmt.Sprint(rng.IntN(5)), rng.Int64N(left+1)
			route.Status.Traffic = append(route.Status.Traffic, rt.Target(name, percent, false))
			percents[name], left = percents[name]+percent, left-percent
		}

		var total int64
		for name, share := range floorShares(route, int32(floor)) {
			total += int64(share)
			if off := 100*int64(share) - floor*percents[name]; off <= -100 || off >= 100 {
				t.Errorf("seed %d: %d%% of %d is %d", seed, percents[name], floor, share)
			}
		}
		if total != floor {
			t.Errorf("seed %d: the shares of %d add up to %d", seed, floor, total)
		}
	}
}

func TestARolloutDoesNotLimitWhatAnotherRouteServes(t *testing.T) {
	serving := func(name string) *v1.Route {
		route := &v1.Route{ObjectMeta: rt.Meta(name)}
		route.Status.Traffic = []v1.TrafficTarget{rt.Target("rev", 100, true)}
		return route
	}
	own, other := serving("own"), serving("other")
	if alone, shared := Exempt(own, []*v1.Route{own}, "rev"), Exempt(own, []*v1.Route{own, other}, "rev"); alone || !shared {
		t.Errorf("Exempt() = %t alone and %t when shared, want false and true", alone, shared)
	}
}

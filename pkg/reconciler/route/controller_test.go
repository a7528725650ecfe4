package route

import (
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/protocol/report"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func TestGatewayChanges(t *testing.T) {
	route := func(ingress conditions.Verdict, edits ...func(*v1.Route)) []runtime.Object {
		return []runtime.Object{rt.With(judged(&v1.Route{ObjectMeta: rt.Meta("app")}, conditions.True(), ingress, servedFrom(first, 1, 1, time.Hour)), edits...)}
	}
	served, waiting := route(conditions.True()), route(conditions.Pending())
	guarded := route(conditions.True(), func(r *v1.Route) { r.Status.Routing.Policy = &v1.RoutingPolicy{} })
	one, two := rt.Alike(rt.Serving("app-uid"), "a"), rt.Alike(rt.Serving("app-uid"), "a", "b")
	withOldRelease := map[string]*report.Report{"a": one["a"], "old": {}}

	rt.RunGatewayChanges(t, []rt.GatewayChange{
		{Name: "a served Route ignores a gateway that comes", Objects: served, Before: one, After: two},
		{Name: "a served Route ignores a gateway that goes", Objects: served, Before: two, After: one},
		{Name: "a served Route sees the last gateway go", Objects: served, Before: one, WantPass: true},
		{Name: "a waiting Route sees a lagging gateway go", Objects: waiting, Before: withOldRelease, After: one, WantPass: true},
		{Name: "a waiting Route sees a gateway catch up", Objects: waiting, Before: rt.Alike(rt.Serving("other"), "a"), After: one, WantPass: true},
		{Name: "a Route with a policy ignores a gateway that enforces it", Objects: guarded, Before: one, After: two},
		{Name: "a Route with a policy sees a gateway that cannot enforce it", Objects: guarded, Before: one, After: withOldRelease, WantPass: true},
		{Name: "a Route with no policy ignores that gateway", Objects: served, Before: one, After: withOldRelease},
	}, NewController)
}

package route

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/hosts"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/route/resources"
)

func TestPolicies(t *testing.T) {
	yes := conditions.True()
	unserved := conditions.Unknown(hosts.ReasonIngressNotConfigured, "Waiting for every gateway to serve the new routing.")
	open := judged(&v1.Route{ObjectMeta: rt.Meta("app"), Spec: v1.RouteSpec{Traffic: []v1.TrafficTarget{rt.Latest(100)}}}, yes, yes, servedFrom(first, 1, 1, time.Hour))
	annotated := func(key, value string) *v1.Route {
		return rt.With(open, func(r *v1.Route) { r.Annotations = map[string]string{key: value} })
	}
	guarded := func(route *v1.Route, ingress conditions.Verdict, policy v1.RoutingPolicy) *v1.Route {
		return judged(route, yes, ingress, func(r *v1.Route) {
			if text := annotations.PolicyText(r.Annotations); text != "" {
				sum := sha256.Sum256([]byte(text))
				policy.Digest = fmt.Sprintf("%x", sum[:8])
			}
			if r.Annotations[annotations.AllowCallersKey] != "" {
				r.Status.Address.Audience = new("serving.knative.dev/route/ns/app")
			}
			policy.Hosts = inCluster("app", "", time.Hour)
			r.Status.Routing.Version, r.Status.Routing.Hosts, r.Status.Routing.Policy = 2, nil, &policy
		})
	}
	row := func(name string, enforcing bool, version int64, route, want *v1.Route, more ...runtime.Object) rtesting.TableRow {
		row := rtesting.TableRow{
			Name:          name,
			Objects:       append(more, route, resources.MakeService(route, "app"), configuration(1, first, yes), rt.Judged(rt.Revision(1), yes)),
			OtherTestData: rt.Gateways(map[string]*report.Report{"a": {Self: report.Self{ID: "a", Policies: enforcing}, Routes: map[types.UID]int64{"app-uid": version}}}),
		}
		if want != nil {
			row.WantStatusUpdates = rt.Writes(want)
		}
		return row
	}

	callers, asking := annotated(annotations.AllowCallersKey, "shop/*"), annotated(annotations.AuthURLKey, "auth:80")
	enforced, none := guarded(callers, yes, v1.RoutingPolicy{}), v1.RoutingPolicy{}
	refusing := func(problem string) conditions.Verdict {
		return conditions.False(reasonAuthServiceNotReady, `Every request is refused, because Service "auth" in ebbtide.dev/auth-url %s.`, problem)
	}
	plainAuth := &corev1.Service{ObjectMeta: rt.Meta("auth"), Spec: corev1.ServiceSpec{
		ClusterIP: "10.96.0.9", Selector: map[string]string{"app": "auth"}, Ports: []corev1.ServicePort{{Port: 80}},
	}}
	authRoute := rt.Marked(&v1.Route{ObjectMeta: rt.Meta("auth")}, yes, v1.RouteConditionAllTrafficAssigned)
	typo := annotated(annotations.RateLimitKey, "many")

	rt.Run(t, rt.For("ns/app", rtesting.TableTest{
		row("a policy hides the hosts from older gateways, and waits for the others", true, 1, callers, guarded(callers, unserved, none)),
		row("every gateway enforces it", true, 2, guarded(callers, unserved, none), enforced),
		row("nothing to change", true, 2, enforced, nil),
		row("an older gateway has come back", false, 2, enforced, guarded(callers, conditions.Unknown(hosts.ReasonIngressNotConfigured,
			`Gateway "a" is of a release that knows no policies, so it does not serve this Route. Waiting for it to be upgraded.`), none)),
		row("the policy is removed", true, 2, rt.With(enforced, func(r *v1.Route) { r.Annotations = nil }),
			judged(open, yes, unserved, func(r *v1.Route) { r.Status.Routing.Version = 3 })),
		row("the admin's default", true, 1, open, guarded(open, unserved, v1.RoutingPolicy{DefaultAllowFrom: "own-namespace"}),
			rt.Settings(config.NetworkName, map[string]string{"default-allow-from": "Own-Namespace"})),
		row("a stored policy that cannot be read", true, 1, typo, guarded(typo, conditions.False(reasonPolicyInvalid,
			"Every request is refused until this is mended: invalid value: many: ebbtide.dev/rate-limit: "+
				"must be 1 to 1000000 requests in a second, minute or hour, such as 100/s, 600/m or 1000/h"), none)),
		row("the auth Service is missing", true, 1, asking, guarded(asking, refusing("does not exist"), none)),
		row("it is a plain core Service", true, 1, asking, guarded(asking, unserved, v1.RoutingPolicy{AuthService: "auth", AuthAddress: "10.96.0.9:80"}), plainAuth),
		row("it is a Route", true, 1, asking, guarded(asking, unserved, none), authRoute),
		row("it would ask another in turn", true, 1, asking,
			guarded(asking, refusing("has ebbtide.dev/allow-callers, ebbtide.dev/auth-url or an invalid policy itself. Remove that"), none),
			rt.With(authRoute, func(r *v1.Route) { r.Annotations = map[string]string{annotations.AuthURLKey: "app"} })),
	}), NewController)
}

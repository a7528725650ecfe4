package httproute

import (
	"errors"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/service/fake"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/protocol/report"
	gt "ebbtide.dev/serving/internal/serving/gatewayapi/gatewayapitest"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/clusterdomainclaim/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1beta1/domainmapping/fake"
)

const (
	toAPI = "{backendRefs: [{group: serving.knative.dev, kind: Service, name: api, port: 80}]}"

	create, update, remove = "create resolvedroutes/shop", "update resolvedroutes/shop", "delete resolvedroutes/shop"
	status                 = "update httproutes/shop"
)

func shop(hostnames, rules string) runtime.Object {
	return gt.Object("HTTPRoute", "ns", "shop", "spec: {parentRefs: [{name: ebbtide, namespace: SYSTEM}], hostnames: ["+hostnames+"], rules: ["+rules+"]}")
}

func claim(namespace string, edits ...func(*networkingv1alpha1.ClusterDomainClaim)) *networkingv1alpha1.ClusterDomainClaim {
	return rt.With(&networkingv1alpha1.ClusterDomainClaim{
		ObjectMeta: metav1.ObjectMeta{Name: "shop.test"}, Spec: networkingv1alpha1.ClusterDomainClaimSpec{Namespace: namespace},
	}, edits...)
}

func api(verdict conditions.Verdict) *v1.Route {
	return rt.Marked(rt.Marked(&v1.Route{ObjectMeta: rt.Meta("api")}, verdict, v1.RouteConditionAllTrafficAssigned), conditions.True(), v1.RouteConditionIngressReady)
}

// stored is what shop("shop.test", toAPI) resolved to an hour ago.
func stored() *routingv1alpha1.ResolvedRoute {
	route := &routingv1alpha1.ResolvedRoute{ObjectMeta: rt.Meta("shop"), Spec: routingv1alpha1.ResolvedRouteSpec{
		Hosts: []routingv1alpha1.Host{{Name: "shop.test", HTTP: true, HTTPS: true, Since: metav1.NewMicroTime(rt.Ago(time.Hour).Time)}},
		Rules: []routingv1alpha1.Rule{{Matches: []routingv1alpha1.Match{{Path: "/"}}, Backends: []routingv1alpha1.Backend{{Weight: 1, Host: "api.ns.svc"}}}},
	}}
	route.UID, route.OwnerReferences = "resolved-uid", []metav1.OwnerReference{{UID: "shop-uid", Controller: new(true)}}
	return route
}

func with(objects ...runtime.Object) []runtime.Object {
	return append(objects, gt.Class(), gt.Shared())
}

func network(key, value string) runtime.Object {
	return rt.Settings(config.NetworkName, map[string]string{key: value})
}

func TestHosts(t *testing.T) {
	ours, ready, route := claim("ns"), api(conditions.True()), shop("shop.test", toAPI)
	serving := report.Report{Routes: map[types.UID]int64{"resolved-uid": 1}}
	mapping := &v1beta1.DomainMapping{ObjectMeta: rt.Meta("shop.test")}
	mapping.Status.Routing = &v1beta1.Routing{Since: metav1.NewMicroTime(rt.Ago(2 * time.Hour).Time)}

	gt.Run(t, "ns/shop", NewController, []gt.Row{{
		Name:    "a new route is published, and waits for the gateways",
		Objects: with(route, ours, ready),
		Want: [][]string{
			{create, "hosts:[{http:true,https:true,name:shop.test", "host:api.ns.svc", "kind:HTTPRoute"},
			{status, "Accepted=True/Accepted ResolvedRefs=True/ResolvedRefs"},
		},
	}, {
		Name:    "a gateway lags",
		Objects: with(route, ours, ready, stored()),
		Want:    [][]string{{status, "ebbtide.dev/Ready=Unknown/IngressNotConfigured"}},
	}, {
		Name:    "every gateway serves it",
		Objects: with(route, ours, ready, stored()),
		Report:  serving,
		Want:    [][]string{{status, "ebbtide.dev/Ready=True/Ready"}},
		Settled: true,
	}, {
		Name:    "a changed rule keeps the age of the claim",
		Objects: with(shop("shop.test", toAPI+", {}"), ours, ready, stored()),
		Want:    [][]string{{update, "since:1999-12-31T23:01:00"}, {status, "Ready=Unknown"}},
	}, {
		Name:    "a conflict waits for the cache",
		Objects: with(shop("shop.test", toAPI+", {}"), ours, ready, stored()),
		Fail:    map[string]error{"update resolvedroutes": rt.Conflict},
		Want:    [][]string{{update}},
	}, {
		Name:    "a failed write is shown",
		Objects: with(route, ours, ready),
		Fail:    map[string]error{"create resolvedroutes": errors.New("etcd is full")},
		WantErr: true,
		Want:    [][]string{{create}, {status, "Ready=Unknown/WriteFailed", "etcd is full"}},
	}, {
		Name:    "the claim has gone to another namespace",
		Objects: with(route, claim("other"), ready, stored()),
		Want:    [][]string{{remove}, {status, "Accepted=False/DomainAlreadyClaimed"}},
	}, {
		Name:    "a claim is made if the admin allows it",
		Objects: with(route, ready, network("autocreate-cluster-domain-claims", "true")),
		Want:    [][]string{{"create clusterdomainclaims/shop.test", keys.MadeForHTTPRoute}, {create}, {status, "Accepted=True"}},
	}, {
		Name:    "one host of two is served",
		Objects: with(shop("shop.test, other.test", toAPI), ours, ready, stored()),
		Report:  serving,
		Want:    [][]string{{status, "Accepted=True", "Ready=False/DomainAlreadyClaimed", "other.test"}},
	}, {
		Name:    "a mapping had the host first",
		Objects: with(route, ours, ready, stored(), mapping),
		Report:  serving,
		Want:    [][]string{{status, "Accepted=False/HostTaken", "DomainMapping ns/shop.test"}},
	}, {
		Name:    "no tenant gets every host",
		Objects: with(shop("", toAPI), ready),
		Want:    [][]string{{status, "Accepted=False", "spec.hostnames"}},
	}, {
		Name:    "an ordinary claim gives no wildcard",
		Objects: with(shop(`"*.shop.test"`, toAPI), ours, ready, network("autocreate-cluster-domain-claims", "true")),
		Want:    [][]string{{status, "Accepted=False/DomainAlreadyClaimed", keys.Wildcard}},
	}, {
		Name: "an admin's annotation does",
		Objects: with(shop(`"*.shop.test"`, toAPI), ready,
			claim("ns", func(c *networkingv1alpha1.ClusterDomainClaim) {
				c.Annotations = map[string]string{keys.Wildcard: "True"}
			})),
		Want: [][]string{{create, "name:*.shop.test"}, {status, "Accepted=True"}},
	}, {
		Name:    "a redirect with no certificate is not Ready",
		Objects: with(route, ours, ready, stored(), network("http-protocol", "redirected")),
		Want:    [][]string{{update, "redirectToHTTPS:true"}, {status, "Ready=False/CertificateNotReady"}},
	}, {
		Name: "a certificate is asked for, and the redirect waits for it",
		Objects: with(route, ours, ready, stored(),
			rt.Settings(config.NetworkName, map[string]string{"http-protocol": "redirected", "external-domain-tls": "enabled"})),
		Report: serving,
		Want:   [][]string{{"create hostcertificates/shop.test", "kind:HTTPRoute"}, {status, "Ready=Unknown/CertificateNotReady"}},
	}, {
		Name:    "the ResolvedRoute goes with its HTTPRoute",
		Objects: with(stored()),
		Want:    [][]string{{remove}},
	}, {
		Name: "our entry goes with the parent, and another controller's stays",
		Objects: with(stored(), gt.Object("HTTPRoute", "ns", "shop", `spec: {parentRefs: [{name: other}]}
status: {parents: [{parentRef: {name: ebbtide}, controllerName: ebbtide.dev/gateway}, {parentRef: {name: other}, controllerName: example.test/other}]}`)),
		Want:    [][]string{{remove}, {status, "example.test/other", "!ebbtide.dev/gateway"}},
		Settled: true,
	}})
}

func TestRulesAndBackends(t *testing.T) {
	row := func(name, rules string, objects []runtime.Object, inRules, inStatus []string) gt.Row {
		return gt.Row{
			Name: name, Objects: with(append(objects, shop("shop.test", rules), claim("ns"))...),
			Want: [][]string{append([]string{create}, inRules...), append([]string{status}, inStatus...)},
		}
	}
	type objects = []runtime.Object
	type words = []string
	ready := api(conditions.True())
	db := func(edits ...func(*corev1.Service)) *corev1.Service {
		return rt.With(&corev1.Service{ObjectMeta: rt.Meta("db"), Spec: corev1.ServiceSpec{
			ClusterIP: "10.96.0.9", Selector: map[string]string{"app": "db"}, Ports: []corev1.ServicePort{{Name: "web", Port: 8080}},
		}}, edits...)
	}
	headless := func(s *corev1.Service) { s.Spec.ClusterIP = corev1.ClusterIPNone }
	slice := &discoveryv1.EndpointSlice{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "db-1", Labels: map[string]string{discoveryv1.LabelServiceName: "db"}},
		Ports:      []discoveryv1.EndpointPort{{Name: new("web"), Port: new(int32(3000))}},
		Endpoints: []discoveryv1.Endpoint{
			{Addresses: []string{"10.0.0.1"}}, {Addresses: []string{"10.0.0.2"}, Conditions: discoveryv1.EndpointConditions{Ready: new(false)}},
		},
	}
	const toDB = "{backendRefs: [{name: db, port: 8080}]}"
	const elsewhere = "{backendRefs: [{group: serving.knative.dev, kind: Service, name: api, namespace: other}]}"
	foreign := rt.With(ready, func(r *v1.Route) { r.Namespace = "other" })
	grant := func(group string) runtime.Object {
		return gt.Object("ReferenceGrant", "other", "grant",
			`spec: {from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: ns}], to: [{group: "`+group+`", kind: Service}]}`)
	}
	invalid, notFound := words{"invalid:true"}, "ResolvedRefs=False/BackendNotFound"

	gt.Run(t, "ns/shop", NewController, []gt.Row{
		row("a missing Service", toAPI, nil, invalid, words{"Accepted=True", notFound}),
		row("a failing Service", toAPI, objects{api(conditions.False("RevisionMissing", "It crashed."))}, words{"!invalid"},
			words{"ResolvedRefs=True", "Ready=False/BackendNotReady", "It crashed."}),
		row("a tag, by its core Service", "{backendRefs: [{name: db, port: 80}]}",
			objects{ready, db(func(s *corev1.Service) { s.Labels = map[string]string{keys.Route: "api"} })}, words{"host:db.ns.svc"}, words{"ResolvedRefs=True"}),
		row("another namespace, with a grant for core Services only", elsewhere, objects{foreign, grant("")}, invalid, words{"ResolvedRefs=False/RefNotPermitted"}),
		row("another namespace, with its grant", elsewhere, objects{foreign, grant("serving.knative.dev")}, words{"host:api.other.svc"}, words{"ResolvedRefs=True"}),
		row("a cluster IP", toDB, objects{db(), slice}, words{"addresses:[10.96.0.9:8080]"}, words{"!BackendNotReady"}),
		row("no ready endpoint", toDB, objects{db()}, words{"addresses:[10.96.0.9:8080]"}, words{"Ready=False/BackendNotReady"}),
		row("a headless Service", toDB, objects{db(headless), slice}, words{"addresses:[10.0.0.1:3000]"}, words{"ResolvedRefs=True"}),
		row("a Revision's private Service", toDB, objects{db(headless, func(s *corev1.Service) { s.Labels = map[string]string{keys.Revision: "api-1"} }), slice},
			invalid, words{notFound, "policy"}),
		row("no selector", toDB, objects{db(func(s *corev1.Service) { s.Spec.Selector = nil }), slice}, invalid, words{notFound, "selectorless-backends"}),
		row("an ExternalName, whatever the setting", toDB,
			objects{db(func(s *corev1.Service) { s.Spec.Type = corev1.ServiceTypeExternalName }), network("selectorless-backends", "enabled")}, invalid, words{notFound}),
		row("an unsupported filter fails its rule alone",
			toAPI+", {matches: [{path: {value: /admin}}], filters: [{type: ExtensionRef}], backendRefs: [{group: serving.knative.dev, name: api}]}", objects{ready},
			words{"{matches:[{path:/admin}]}"}, words{"Accepted=True", "PartiallyInvalid=True/UnsupportedValue", "spec.rules[1].filters[0].type is ExtensionRef"}),
		row("no filter may name the caller",
			"{filters: [{type: RequestHeaderModifier, requestHeaderModifier: {set: [{name: ebbtide-caller, value: x}]}}]}", nil,
			words{"!Ebbtide-Caller"}, words{"Accepted=False/UnsupportedValue", "Ebbtide-Caller"}),
		row("no filter may break a line",
			`{filters: [{type: ResponseHeaderModifier, responseHeaderModifier: {add: [{name: a, value: "b\r\nc: d"}]}}]}`, nil,
			words{"!response"}, words{"Accepted=False/UnsupportedValue", "control character"}),
		row("a regular expression is left out", "{matches: [{path: {type: RegularExpression, value: .*}}, {path: {value: /%61}}]}, "+toAPI, objects{ready},
			words{"matches:[{path:/a}]"}, words{"spec.rules[0].matches[0].path has the type RegularExpression"}),
		row("the shorter timeout counts", "{timeouts: {request: 0s, backendRequest: 5s}}", nil, words{"timeout:5s"}, nil),
	})
}

func TestClaimIsReleasedWhenNothingNeedsIt(t *testing.T) {
	made := claim("ns", func(c *networkingv1alpha1.ClusterDomainClaim) {
		c.Labels = map[string]string{keys.MadeForHTTPRoute: "true"}
	})
	gt.Run(t, "shop.test", NewClaimController, []gt.Row{
		{Name: "an admin's", Objects: with(claim("ns"))},
		{Name: "a route has the host", Objects: with(made, shop("shop.test", toAPI))},
		{Name: "a mapping has the host", Objects: with(made, &v1beta1.DomainMapping{ObjectMeta: rt.Meta("shop.test")})},
		{Name: "the routes cannot be read afresh", Objects: with(made), Fail: map[string]error{"list httproutes": errors.New("down")}, WantErr: true},
		{Name: "nothing has", Objects: with(made, shop("other.test", toAPI)), Want: [][]string{{"delete clusterdomainclaims/shop.test"}}},
	})
}

package route

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"knative.dev/pkg/apis"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/hosts"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/route/resources"
)

func TestCertificates(t *testing.T) {
	const host, wildcard = "app.ns.example.com", "*.ns.example.com"
	type edit = func(*v1.Route)
	yes, about := conditions.True(), "The certificate for "+host+": "
	asked, failed := conditions.Unknown("CertificateNotReady", "%sIt has been asked for.", about), conditions.False("CertificateProvisionFailed", "No.")
	fresh := &v1.Route{ObjectMeta: rt.Meta("app"), Spec: v1.RouteSpec{Traffic: []v1.TrafficTarget{rt.Latest(100)}}}

	// route redirects to HTTPS and is Ready, before its edits.
	route := func(provisioned conditions.Verdict, edits ...edit) *v1.Route {
		r := judged(fresh, yes, yes, servedFrom(first, 1, 1, time.Hour), func(r *v1.Route) {
			r.Status.Routing.Hosts = append(r.Status.Routing.Hosts, v1.Host{Name: host, Public: true, Since: metav1.MicroTime(rt.Ago(time.Hour))})
			r.Status.URL, r.Status.Routing.RedirectToHTTPS = apis.HTTPS(host), true
		})
		return rt.With(rt.Marked(r, provisioned, v1.RouteConditionCertificateProvisioned), edits...)
	}
	plain := func(r *v1.Route) { r.Status.URL = apis.HTTP(host) }
	awaiting := func(r *v1.Route) { plain(r); r.Status.Routing.Hosts[3].AwaitsCertificate = true }
	published := func(r *v1.Route) {
		r.Status.Routing.Version++
		conditions.Set(r, v1.RouteConditionIngressReady, conditions.Unknown(hosts.ReasonIngressNotConfigured, "Waiting for every gateway to serve the new routing."))
	}
	annotated := func(key, value string) edit {
		return func(r *v1.Route) { r.Annotations = map[string]string{key: value} }
	}
	allowsHTTP := func(r *v1.Route) {
		annotated(annotations.HTTPProtocolKey, "enabled")(r)
		plain(r)
		r.Status.Routing.RedirectToHTTPS = false
	}
	optedOut := func(r *v1.Route) { annotated(annotations.NetworkingPrefix+"disableAutoTLS", " True")(r); plain(r) }

	wanted := func(host string, owners ...string) *v1alpha1.HostCertificate {
		c := &v1alpha1.HostCertificate{
			ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: certificates.Name(host), OwnerReferences: []metav1.OwnerReference{}},
			Spec:       v1alpha1.HostCertificateSpec{Host: host, Class: string(config.ClassCertManager)},
		}
		for _, owner := range owners {
			c.OwnerReferences = append(c.OwnerReferences, metav1.OwnerReference{APIVersion: "serving.knative.dev/v1", Kind: "Route", Name: owner, UID: rt.Meta(owner).UID})
		}
		return c
	}
	certificate := func(host string, served conditions.Verdict, owners ...string) *v1alpha1.HostCertificate {
		return rt.Marked(wanted(host, owners...), served, v1alpha1.ConditionServed)
	}
	cluster := func(r *v1.Route, more ...runtime.Object) []runtime.Object {
		return append(more, r, resources.MakeService(r, "app"), configuration(1, first, yes), rt.Judged(rt.Revision(1), yes),
			rt.Settings(config.DomainName, map[string]string{"example.com": ""}),
			rt.Settings(config.NetworkName, map[string]string{
				"external-domain-tls": "Enabled", "http-protocol": "Redirected", "namespace-wildcard-cert-selector": "matchLabels: {wildcard: a}",
			}))
	}
	selected := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "ns", Labels: map[string]string{"wildcard": "a"}}}
	rival := &v1.Route{ObjectMeta: metav1.ObjectMeta{Namespace: "other", Name: "rival"}, Status: v1.RouteStatus{
		Routing: &v1.Routing{Hosts: []v1.Host{{Name: host, Public: true, Since: metav1.MicroTime(rt.Ago(2 * time.Hour))}}},
	}}
	notEnabled := conditions.TrueBecause("TLSNotEnabled", "No certificate is ordered. Gateways use an admin's, if there is one.")

	table := rtesting.TableTest{{
		Name:        "asks for one, and holds back the redirect and the https URL",
		Objects:     cluster(route(asked, awaiting)),
		WantCreates: []runtime.Object{wanted(host, "app")},
	}, {
		Name:              "begins both when it is served",
		Objects:           cluster(route(asked, awaiting), certificate(host, yes, "app")),
		WantStatusUpdates: rt.Writes(route(yes, published)),
	}, {
		Name:              "keeps the redirect when the certificate is lost",
		Objects:           cluster(route(yes), certificate(host, failed, "app")),
		WantStatusUpdates: rt.Writes(route(conditions.False(failed.Reason, "%sNo.", about), plain)),
	}, {
		Name:              "is Ready meanwhile if plain HTTP is allowed",
		Objects:           cluster(route(yes, allowsHTTP), certificate(host, failed, "app")),
		WantStatusUpdates: rt.Writes(route(conditions.TrueBecause("HTTPDowngrade", "Only plain HTTP is served for now. %sNo.", about), allowsHTTP)),
	}, {
		Name: "warns of a renewal that fails",
		Objects: cluster(route(yes), rt.With(certificate(host, yes, "app"), func(c *v1alpha1.HostCertificate) {
			c.Status.NotAfter = new(rt.Ago(-time.Hour))
			conditions.Set(c, v1alpha1.ConditionUpToDate, failed)
		})),
		WantStatusUpdates: rt.Writes(route(conditions.TrueBecause("RenewalFailing", "%sIt is served, but expires at 2000-01-01T01:01:00Z and has not been renewed. No.", about))),
	}, {
		Name:        "gets none for a host that another has",
		Objects:     cluster(route(asked, awaiting), rival, certificate(host, conditions.Pending(), "app")),
		WantUpdates: rt.Writes(certificate(host, conditions.Pending())),
		WantStatusUpdates: rt.Writes(rt.Marked(route(conditions.Unknown("Waiting", "%sIt is ordered once the host is served.", about), awaiting),
			conditions.False("HostTaken", "Host %q belongs to Route other/rival, which had it first. It is served from here as soon as that one lets go of it.", host),
			v1.RouteConditionIngressReady)),
	}, {
		Name:        "keeps its own until the namespace's wildcard is served",
		Objects:     cluster(route(yes), selected, certificate(host, yes, "app")),
		WantCreates: []runtime.Object{wanted(wildcard, "app")},
	}, {
		Name:        "shares the wildcard",
		Objects:     cluster(route(yes), selected, certificate(host, yes, "app"), certificate(wildcard, yes, "other")),
		WantUpdates: rt.Writes(certificate(wildcard, yes, "other", "app"), certificate(host, yes)),
	}, {
		Name:        "is not Ready if it opts out and still redirects",
		Objects:     cluster(route(yes, optedOut), certificate(host, yes, "app")),
		WantUpdates: rt.Writes(certificate(host, yes)),
		WantStatusUpdates: rt.Writes(route(conditions.False("CertificateNotReady", "%sThere is none that is valid, yet plain HTTP is redirected to HTTPS. "+
			"Turn the redirect off, or have one ordered with external-domain-tls in config-network. An admin can also bring one in a Secret "+
			"default-certificate-NAME or, if a load balancer ends TLS, set trusted-proxies in config-gateway.", about), optedOut)),
	}, {
		Name:    "needs none behind a load balancer that ends TLS",
		Objects: cluster(route(notEnabled, optedOut), rt.Settings(config.GatewayName, map[string]string{"trusted-proxies": "10.0.0.0/8"})),
	}}
	for i := range table {
		table[i].OtherTestData = serving(1)
	}
	rt.Run(t, rt.For("ns/app", table), NewController)
}

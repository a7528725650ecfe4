//go:build e2e

package serving

import (
	"crypto/tls"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/test/internal/harness"
)

func TestHostsAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app")

	for client, host := range map[*harness.Client]string{
		e.Gateway(): harness.Host(service), e.Gateway(harness.H2C): harness.Host(service), e.InternalGateway(): harness.InternalHost(service),
	} {
		for _, typed := range []string{strings.ToUpper(host), host + ":80", host + ":31080", host + ".", strings.ToUpper(host) + ".:80"} {
			expectEqual(t, "Host at the app", requestAtApp(client, typed, nil).Host, typed)
		}
		for _, unknown := range []string{"other-" + host, "www." + host, host + ".org", domain} {
			response := client.Get(unknown, "/")
			expectStatus(t, unknown, response, http.StatusNotFound)
			expectEqual(t, "reason", response.Header.Get("Ebbtide-Reason"), "UnknownHost")
		}
	}
}

func inClusterNames(name, namespace string) []string {
	short := name + "." + namespace
	return []string{short, short + ".svc", short + ".svc.cluster.local"}
}

func TestHostsResolveFromAnotherPod(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	elsewhere := harness.New(t)
	elsewhere.Create("caller")
	tagged := harness.WithTraffic(harness.ToLatest(100, "tag"))
	e.Create("public", harness.WithMessage("public"), tagged)
	e.Create("private", harness.WithMessage("private"), tagged, harness.WithLabel(visibilityLabel, "cluster-local"))
	gateway, caller := e.Gateway(), harness.Host(elsewhere.WaitReady("caller"))

	for _, name := range []string{"public", "private"} {
		e.WaitReady(name)
		// The cluster's DNS has its own watch, and may lag behind Ready.
		for _, host := range slices.Concat(inClusterNames(name, e.Namespace), inClusterNames("tag-"+name, e.Namespace), inClusterNames(name+"-00001", e.Namespace)) {
			e.Eventually(host+" answers", func() error { return harness.Differs(gateway.Get(caller, "/fetch?url=http://"+host).Body, name) })
		}
	}
}

func TestHostsOfClusterLocalAreNeverPublic(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.Create("public", harness.WithMessage("public"))
	private := e.CreateReady("app", harness.WithLabel(visibilityLabel, "cluster-local"), harness.WithTraffic(harness.ToLatest(100, "tag")))
	public, inside := harness.Host(e.WaitReady("public")), harness.InternalHost(private)
	expectEqual(t, "status.url", private.Status.URL.String(), "http://"+inside)
	expectEqual(t, "the tag's host", tagHost(t, private.Status.Traffic, "tag"), "tag-"+inside)
	e.InternalGateway().Expect(inside, "ok")
	expectEqual(t, "behind a proxy", requestAtApp(e.InternalGateway(), inside, http.Header{"K-Original-Host": {"shop.example.org"}}).Host, "shop.example.org")

	// A name that the TLS listener has a certificate for.
	authority, sni := newAuthority(t), mappedHost(e, "secure")
	putCertificate(e, e.Namespace, "certificate", authority.issue(t, sni))
	createMapping(e, sni, refToService("public"), withTLS("certificate"))
	harness.WaitFor(e, e.DomainMappings(), sni, harness.IsReady)

	hidden := slices.Concat(
		inClusterNames("app", e.Namespace), inClusterNames("tag-app", e.Namespace), inClusterNames("public", e.Namespace), inClusterNames("public-00001", e.Namespace),
		[]string{"app." + e.Namespace + "." + domain, "tag-app." + e.Namespace + "." + domain, strings.ToUpper(inside), inside + ".", inside + ":80", inside + ":8081"})
	for _, client := range []*harness.Client{e.Gateway(), e.Gateway(harness.H2C), e.TLSGateway(&tls.Config{RootCAs: authority.pool, ServerName: sni}, harness.HTTP2)} {
		for _, host := range hidden {
			expectStatus(t, host, client.Get(host, "/"), http.StatusNotFound)
		}
		header := http.Header{
			"X-Forwarded-Host": {inside}, "Forwarded": {"host=" + inside}, "K-Original-Host": {inside}, "X-Forwarded-For": {"127.0.0.1"},
			"Knative-Serving-Tag": {"tag"}, "Knative-Serving-Revision": {"app-00001"}, "Knative-Serving-Namespace": {e.Namespace},
		}
		expectEqual(t, "with headers that name it", client.Send(harness.Request{Host: public, Header: header}).Body, "public")
		expectStatus(t, "with headers that name it", client.Send(harness.Request{Host: inside, Header: header}), http.StatusNotFound)
	}
	// The request line names it.
	expectRawReason(e, rawRequest(e, "GET http://"+inside+"/ HTTP/1.1\r\nHost: "+public+"\r\n\r\n"), http.StatusNotFound, "UnknownHost")

	// With no default certificate the handshake fails, which will do as well.
	bySNI, err := e.TLSGateway(&tls.Config{InsecureSkipVerify: true}).Do(e.Ctx, harness.Request{Host: inside})
	if err == nil {
		expectStatus(t, "named by SNI", bySNI, http.StatusNotFound)
	}
}

func TestHostsFollowAChangeOfVisibility(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	gateway, internal := e.Gateway(), e.InternalGateway()
	service := e.CreateReady("app", harness.WithTraffic(harness.ToLatest(100, "tag")))
	main, tag := harness.Host(service), tagHost(t, service.Status.Traffic, "tag")
	hasHosts := func(wantMain, wantTag string) {
		t.Helper()
		harness.WaitFor(e, e.Services(), "app", func(s *v1.Service) error {
			return errors.Join(harness.IsReady(s), harness.Differs([]string{harness.Host(s), tagHost(t, s.Status.Traffic, "tag")}, []string{wantMain, wantTag}))
		})
	}
	inside := harness.InternalHost(service)

	e.Update("app", harness.WithLabel(visibilityLabel, "cluster-local"))
	hasHosts(inside, "tag-"+inside)
	expectStatus(t, "the main host", gateway.Get(main, "/"), http.StatusNotFound)
	internal.Expect(inside, "ok")

	e.Update("app", func(s *v1.Service) { delete(s.Labels, visibilityLabel) })
	hasHosts(main, tag)
	gateway.Expect(tag, "ok")

	// On one core Service, the label hides that host alone.
	harness.Edit(e, e.Kube.CoreV1().Services(e.Namespace), "tag-app", func(s *corev1.Service) { s.Labels[visibilityLabel] = "cluster-local" })
	hasHosts(main, "tag-"+inside)
	expectStatus(t, "the tag's host", gateway.Get(tag, "/"), http.StatusNotFound)
	gateway.Expect(main, "ok")
	internal.Expect("tag-"+inside, "ok")
}

func TestHostsPrivateTagIsNotReachedByHeader(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := blueAndGreen(e, harness.ToRevision("app-00001", 100, ""), harness.ToLatest(0, "next"))
	harness.Edit(e, e.Kube.CoreV1().Services(e.Namespace), "next-app", func(s *corev1.Service) { s.Labels[visibilityLabel] = "cluster-local" })
	harness.WaitFor(e, e.Services(), "app", func(s *v1.Service) error {
		return errors.Join(harness.IsReady(s), harness.Differs(tagHost(t, s.Status.Traffic, "next"), "next-"+harness.InternalHost(s)))
	})

	header := http.Header{"Knative-Serving-Tag": {"next"}}
	expectEqual(t, "from outside", e.Gateway().Send(harness.Request{Host: harness.Host(service), Header: header}).Body, "blue")
	expectEqual(t, "from inside", e.InternalGateway().Send(harness.Request{Host: harness.InternalHost(service), Header: header}).Body, "green")
}

func TestHostsOfADomainChosenByLabel(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	own := e.Namespace + ".example.net"
	e.SetConfig("config-domain", map[string]string{own: "selector:\r\n  site: " + e.Namespace + "\r\n"})
	e.Create("other", withoutPods)
	service := e.CreateReady("app", harness.WithLabel("site", e.Namespace))

	expectEqual(t, "with the label", harness.Host(service), "app."+e.Namespace+"."+own)
	e.Gateway().Expect(harness.Host(service), "ok")
	expectEqual(t, "without it", harness.Host(e.WaitReady("other")), "other."+e.Namespace+"."+domain)
}

func TestHostsStayWithTheOlderRoute(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	gateway := e.Gateway()
	host := harness.Host(e.CreateReady("tag-app", harness.WithMessage("older")))

	// Its tag has the same host, and wants the same core Service.
	e.Create("app", harness.WithMessage("younger"), harness.WithTraffic(harness.ToLatest(100, "tag")))
	e.WaitFalse("app", "tag-app")
	gateway.Expect(host, "older")
	e.Must(harness.IsReady(harness.Get(e, e.Services(), "tag-app")))

	e.Must(e.Services().Delete(e.Ctx, "tag-app", metav1.DeleteOptions{}))
	e.WaitReady("app")
	gateway.Expect(host, "younger")
}

func TestHostsStayWithARouteAgainstAYoungerMapping(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	gateway := e.Gateway()
	e.Create("other", harness.WithMessage("mapped"))
	host := harness.Host(e.CreateReady("app", harness.WithMessage("routed")))
	e.WaitReady("other")

	createMapping(e, host, refToService("other"))
	harness.WaitFor(e, e.DomainMappings(), host, func(m *v1beta1.DomainMapping) error {
		return harness.IsFalse(m, apis.ConditionReady, "Route "+e.Namespace+"/app")
	})
	gateway.Expect(host, "routed")

	e.Must(e.Services().Delete(e.Ctx, "app", metav1.DeleteOptions{}))
	harness.WaitFor(e, e.DomainMappings(), host, harness.IsReady)
	gateway.Expect(host, "mapped")

	e.Create("app", harness.WithMessage("routed"))
	e.WaitFalse("app", "DomainMapping "+e.Namespace+"/"+host)
	gateway.Expect(host, "mapped")
}

func TestGlobalHostTemplates(t *testing.T) {
	e := harness.New(t)
	elsewhere, gateway := harness.New(t), e.Gateway()
	site := harness.WithAnnotation("site", e.Namespace)
	before := e.CreateReady("app", site, harness.WithTraffic(harness.ToLatest(100, "tag")))

	// Only Routes with the annotation get another host.
	e.SetConfig("config-network", map[string]string{
		"domain-template":       `{{.Name}}.{{or (index .Annotations "site") .Namespace}}{{if index .Annotations "site"}}-site{{end}}.{{.Domain}}`,
		"tagTemplate":           "{{.Name}}-{{.Tag}}",
		"defaultExternalScheme": " HTTPS\r\n",
	})
	suffix := "." + e.Namespace + "-site." + domain
	harness.WaitFor(e, e.Services(), "app", func(s *v1.Service) error {
		return errors.Join(harness.IsReady(s),
			harness.Differs([]string{s.Status.URL.String(), s.Status.Traffic[0].URL.String()}, []string{"https://app" + suffix, "https://app-tag" + suffix}))
	})
	gateway.Expect("app"+suffix, "ok")
	gateway.Expect("app-tag"+suffix, "ok")
	e.InternalGateway().Expect("app-tag."+e.Namespace, "ok")
	expectStatus(t, "the former host", gateway.Get(harness.Host(before), "/"), http.StatusNotFound)

	elsewhere.Create("app", site, withoutPods, harness.WithMessage("younger"))
	elsewhere.WaitFalse("app", "Route "+e.Namespace+"/app")
	gateway.Expect("app"+suffix, "ok")
}

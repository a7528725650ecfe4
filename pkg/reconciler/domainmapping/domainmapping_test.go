package domainmapping

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	rtesting "knative.dev/pkg/reconciler/testing"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/hosts"
	"ebbtide.dev/serving/internal/serving/reconcilertest"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	fakeclient "ebbtide.dev/serving/pkg/client/injection/client/fake"
)

func serving(version int64) map[string]*report.Report {
	return map[string]*report.Report{"gateway-0": {Routes: map[types.UID]int64{"mapping": version}}}
}

func run(t *testing.T, table rtesting.TableTest) {
	t.Helper()
	for i := range table {
		row := &table[i]
		row.Key, row.SkipNamespaceValidation = "ns/"+domain, true
		if row.OtherTestData == nil {
			row.OtherTestData = reconcilertest.Gateways(serving(1))
		}
	}
	reconcilertest.Run(t, table, newController)
}

func objects(all ...runtime.Object) []runtime.Object { return all }

// routed adds a claim, and a Service that is being served.
func routed(all ...runtime.Object) []runtime.Object {
	return append(all, claim("ns"), kservice(), route())
}

var update = reconcilertest.Writes

func warning(v conditions.Verdict) []string { return []string{"Warning " + v.Reason + " " + v.Message} }

var (
	deleteClaim = clienttesting.NewRootDeleteAction(networkingv1alpha1.SchemeGroupVersion.WithResource("clusterdomainclaims"), domain)
	deleteCopy  = clienttesting.NewDeleteAction(corev1.SchemeGroupVersion.WithResource("secrets"), system.Namespace(), copyOf(&corev1.Secret{}).Name)
)

func TestClaimsAndHosts(t *testing.T) {
	unclaimed := conditions.False(hosts.ReasonDomainAlreadyClaimed, `No ClusterDomainClaim gives "www.example.com" to this namespace. `+
		`A cluster admin can create one of that name with spec.namespace "ns", or set autocreate-cluster-domain-claims in config-network.`)
	lost := conditions.False(hosts.ReasonDomainAlreadyClaimed,
		`ClusterDomainClaim "www.example.com" gives the host to namespace "other". It is served from here as soon as the claim is this namespace's.`)
	taken := conditions.False("HostTaken",
		`Host "www.example.com" belongs to Route ns/app, which had it first. It is served from here as soon as that one lets go of it.`)
	const createFailed = `create ClusterDomainClaim "www.example.com": inducing failure for create clusterdomainclaims`
	deleted := func(m *v1beta1.DomainMapping) { m.DeletionTimestamp = new(reconcilertest.Ago(0)) }
	lingering := func(m *v1beta1.DomainMapping) { m.Finalizers = []string{"example.com/keep"} }
	deleting := conditions.False("Deleting", "It is being deleted, and its host is no longer served.")
	redirected := func(m *v1beta1.DomainMapping) {
		m.Annotations = map[string]string{annotations.HTTPProtocolKey: "redirected"}
	}
	unfinalize := []clienttesting.PatchActionImpl{{Name: domain, Patch: []byte(`{"metadata":{"finalizers":[],"resourceVersion":""}}`)}}
	finalized := []string{`Normal FinalizerUpdate Updated "www.example.com" finalizers`}

	run(t, rtesting.TableTest{{
		Name:              "claims the host and publishes routing, but is not Ready before it is served",
		Objects:           objects(mapping(), autocreate(), kservice(), route()),
		WantCreates:       objects(claim("ns")),
		WantStatusUpdates: update(mapping(ready, firstPublished)),
	}, {
		Name:              "turns Ready when every gateway serves it",
		Objects:           routed(mapping(ready, published)),
		OtherTestData:     reconcilertest.Gateways(serving(2)),
		WantStatusUpdates: update(mapping(ready, published, says(ingressCondition, conditions.True()))),
		WantEvents:        []string{"Normal Ready Ready."},
	}, {
		Name:          "stays Ready when a new gateway comes",
		Objects:       routed(mapping(ready)),
		OtherTestData: reconcilertest.Gateways(map[string]*report.Report{"new": nil}),
	}, {
		Name:              "a redirect is a new version",
		Objects:           routed(mapping(redirected, ready), adminsCertificate(time.Hour)),
		WantErr:           true, // The requeue for its expiry.
		WantStatusUpdates: update(mapping(redirected, ready, published, func(m *v1beta1.DomainMapping) { m.Status.Routing.RedirectToHTTPS = true })),
	}, {
		Name:              "needs a claim",
		Objects:           objects(mapping(), kservice(), route()),
		WantStatusUpdates: update(mapping(ready, withdrawn, says(claimedCondition, unclaimed))),
		WantEvents:        warning(unclaimed),
	}, {
		Name:              "stops serving when the claim goes to another namespace",
		Objects:           objects(mapping(ready), autocreate(), claim("other"), kservice(), route()),
		WantStatusUpdates: update(mapping(ready, withdrawn, says(claimedCondition, lost))),
		WantEvents:        warning(lost),
	}, {
		Name:    "loses the race for the claim",
		Objects: objects(mapping(), autocreate(), kservice(), route()),
		WithReactors: []clienttesting.ReactionFunc{reconcilertest.Fresh("clusterdomainclaims", claim("other")), func(a clienttesting.Action) (bool, runtime.Object, error) {
			return a.GetVerb() == "create", nil, apierrors.NewAlreadyExists(a.GetResource().GroupResource(), domain)
		}},
		WantCreates:       objects(claim("ns")),
		WantStatusUpdates: update(mapping(ready, withdrawn, says(claimedCondition, lost))),
		WantEvents:        warning(lost),
	}, {
		Name:              "keeps serving when the claim cannot be made again",
		Objects:           objects(mapping(ready), autocreate(), kservice(), route()),
		WithReactors:      []clienttesting.ReactionFunc{rtesting.InduceFailure("create", "clusterdomainclaims")},
		WantErr:           true,
		WantCreates:       objects(claim("ns")),
		WantStatusUpdates: update(mapping(ready, says(claimedCondition, conditions.Unknown("WriteFailed", "Could not %s. Trying again.", createFailed)))),
		WantEvents:        []string{"Warning InternalError " + createFailed},
	}, {
		Name:              "makes no claim for a mapping that is going",
		Objects:           objects(mapping(), autocreate(), kservice(), route()),
		WithReactors:      []clienttesting.ReactionFunc{reconcilertest.Fresh("domainmappings", mapping(deleted))},
		WantStatusUpdates: update(mapping(ready, withdrawn, says(claimedCondition, conditions.Pending()))),
	}, {
		Name: "names the Route that had the host first",
		Objects: objects(mapping(ready), claim("ns"), kservice(),
			route(v1.Host{Name: domain, Public: true, Since: metav1.MicroTime(reconcilertest.Ago(2 * time.Hour))})),
		WantStatusUpdates: update(mapping(ready, says(ingressCondition, taken))),
		WantEvents:        warning(taken),
	}, {
		Name:              "on deletion first stops serving, and keeps its finalizer until that is stored",
		Objects:           objects(mapping(withTLS, ready, deleted), autocreate(), claim("ns"), copyOf(&corev1.Secret{})),
		WantErr:           true,
		WantStatusUpdates: update(mapping(withTLS, ready, deleted, withdrawn, says(ingressCondition, deleting))),
	}, {
		Name:              "also where another's finalizer is all that keeps it",
		Objects:           routed(mapping(ready, deleted, lingering)),
		WantErr:           true,
		WantStatusUpdates: update(mapping(ready, deleted, lingering, withdrawn, says(ingressCondition, deleting))),
	}, {
		Name:        "then gives up the certificate and the claim",
		Objects:     objects(mapping(withTLS, ready, deleted, withdrawn), autocreate(), claim("ns"), copyOf(&corev1.Secret{})),
		WantDeletes: []clienttesting.DeleteActionImpl{deleteClaim, deleteCopy},
		WantPatches: unfinalize,
		WantEvents:  finalized,
	}, {
		Name:        "on deletion leaves another namespace's claim",
		Objects:     objects(mapping(deleted), autocreate(), claim("other")),
		WantPatches: unfinalize,
		WantEvents:  finalized,
	}, {
		Name: "on deletion leaves a claim that was made for HTTPRoutes",
		Objects: objects(mapping(deleted), autocreate(), reconcilertest.With(claim("ns"), func(c *networkingv1alpha1.ClusterDomainClaim) {
			c.Labels = map[string]string{keys.MadeForHTTPRoute: "true"}
		})),
		WantPatches: unfinalize,
		WantEvents:  finalized,
	}, {
		Name: "on deletion leaves a claim on which an admin has allowed a wildcard",
		Objects: objects(mapping(deleted), autocreate(), reconcilertest.With(claim("ns"), func(c *networkingv1alpha1.ClusterDomainClaim) {
			c.Annotations = map[string]string{keys.Wildcard: " True"}
		})),
		WantPatches: unfinalize,
		WantEvents:  finalized,
	}, {
		Name:        "on deletion leaves an admin's claim",
		Objects:     objects(mapping(deleted), claim("ns")),
		WantPatches: unfinalize,
		WantEvents:  finalized,
	}})
}

func TestTargets(t *testing.T) {
	core, here, elsewhere := refersTo("v1", "Service", "app"), refersTo("example.com/v1", "Sink", "here"), refersTo("example.com/v1", "Sink", "elsewhere")
	absent := refersTo("serving.knative.dev/v1", "Route", "absent")
	external := coreService()
	external.Spec.Type = corev1.ServiceTypeExternalName
	routesOwn := external.DeepCopy()
	routesOwn.Labels = map[string]string{"serving.knative.dev/route": "app"}

	missing := conditions.False(reasonResolveFailed, `Route "absent" does not exist. It is used as soon as it does.`)
	leaves := conditions.False(reasonResolveFailed,
		`Core Service "app" is an ExternalName, which could lead out of the namespace. Name a Service that selects pods.`)
	foreign := conditions.False(reasonResolveFailed, `The address of Sink "elsewhere" is "http://app.other.svc.cluster.local". `+
		`Only one of the form http://<name>%s, with no path, can be mapped.`, strings.TrimPrefix(appHost, "app"))
	unknown, secret := refersTo("example.com/v1", "Typo", "here"), refersTo("example.com/v1", "Private", "here")
	noKind := conditions.False(reasonResolveFailed, "The cluster has no kind Typo in example.com/v1. Correct spec.ref, or install that kind.")
	forbidden := conditions.False(reasonResolveFailed,
		"Ebbtide may not read the kind Private. A ClusterRole with the label duck.knative.dev/addressable=true can allow it.")
	path := refersTo("example.com/v1", "../other/Sink", "here")
	malformed := conditions.False(reasonResolveFailed,
		`spec.ref has apiVersion "example.com/v1" and kind "../other/Sink", which name no kind. Correct them, such as to serving.knative.dev/v1 and Service.`)
	waiting := conditions.Unknown(reasonResolveFailed, "Waiting for %q to be served. If it is a Route's, see why that is not Ready.", appHost)

	run(t, rtesting.TableTest{{
		Name:              "a core Service is dialled",
		Objects:           objects(mapping(core), claim("ns"), coreService()),
		WantStatusUpdates: update(mapping(core, ready, direct, firstPublished)),
	}, {
		Name:              "a Route's core Service stands for the Route",
		Objects:           routed(mapping(core), routesOwn),
		WantStatusUpdates: update(mapping(core, ready, firstPublished)),
	}, {
		Name:              "a Route's label does not get an ExternalName dialled",
		Objects:           objects(mapping(core), claim("ns"), routesOwn),
		WantStatusUpdates: update(mapping(core, ready, withdrawn, says(resolvedCondition, waiting))),
	}, {
		Name:              "a core Service that holds a Route's name does not stand for it",
		Objects:           objects(mapping(), claim("ns"), kservice(), coreService()),
		WantStatusUpdates: update(mapping(ready, withdrawn, says(resolvedCondition, waiting))),
	}, {
		Name:              "a core Service that turns into an ExternalName is no longer dialled",
		Objects:           objects(mapping(core, ready, direct), claim("ns"), external),
		WantStatusUpdates: update(mapping(core, ready, withdrawn, says(resolvedCondition, leaves))),
		WantEvents:        warning(leaves),
	}, {
		Name:              "any Addressable in the namespace",
		Objects:           objects(mapping(here), claim("ns"), coreService()),
		WantStatusUpdates: update(mapping(here, ready, direct, firstPublished)),
	}, {
		Name:              "no address in another namespace",
		Objects:           objects(mapping(elsewhere), claim("ns"), coreService()),
		WantStatusUpdates: update(mapping(elsewhere, ready, withdrawn, says(resolvedCondition, foreign))),
		WantEvents:        warning(foreign),
	}, {
		Name:              "a kind that the cluster lacks is no error of ours, and is looked for again",
		Objects:           objects(mapping(unknown), claim("ns")),
		WantErr:           true,
		WantStatusUpdates: update(mapping(unknown, ready, withdrawn, says(resolvedCondition, noKind))),
		WantEvents:        warning(noKind),
	}, {
		Name:              "nor is one that may not be read",
		Objects:           objects(mapping(secret), claim("ns")),
		WantErr:           true,
		WantStatusUpdates: update(mapping(secret, ready, withdrawn, says(resolvedCondition, forbidden))),
		WantEvents:        warning(forbidden),
	}, {
		Name:              "a kind that is a path is not asked for",
		Objects:           objects(mapping(path), claim("ns")),
		WantStatusUpdates: update(mapping(path, ready, withdrawn, says(resolvedCondition, malformed))),
		WantEvents:        warning(malformed),
	}, {
		Name:              "the old target serves on while the new one is missing",
		Objects:           routed(mapping(absent, ready)),
		WantStatusUpdates: update(mapping(absent, ready, says(resolvedCondition, missing))),
		WantEvents:        warning(missing),
	}})
}

func TestCertificates(t *testing.T) {
	old, renewed := tlsSecret(domain, time.Hour), tlsSecret("*.example.com", 2*time.Hour)
	broken := conditions.False("CertificateProvisionFailed", `Secret "tls" cannot be used: it needs the keys tls.crt and tls.key. `+
		`It is used as soon as it is mended. Meanwhile the last good certificate is served.`)
	missing := conditions.Unknown("CertificateNotReady", `Secret "tls" does not exist. It is used as soon as it does.`)
	noCertificate := func(m *v1beta1.DomainMapping) { m.Status.Routing.Certificate = "" }
	dropTLS := func(m *v1beta1.DomainMapping) { m.Spec.TLS, m.Generation = nil, 2 }

	run(t, rtesting.TableTest{{
		Name:              "is copied for the gateways, and looked at again when it expires",
		Objects:           routed(mapping(withTLS), old),
		WantErr:           true,
		WantCreates:       objects(copyOf(old)),
		WantStatusUpdates: update(mapping(withTLS, ready, firstPublished)),
	}, {
		Name:        "a renewal changes the copy alone",
		Objects:     routed(mapping(withTLS, ready), renewed, copyOf(old)),
		WantErr:     true,
		WantUpdates: update(copyOf(renewed)),
	}, {
		Name:              "a botched renewal leaves the last good copy",
		Objects:           routed(mapping(withTLS, ready), &corev1.Secret{ObjectMeta: old.ObjectMeta}, copyOf(old)),
		WantStatusUpdates: update(mapping(withTLS, ready, says(certCondition, broken))),
		WantEvents:        warning(broken),
	}, {
		Name:              "the host is routed while its certificate is being issued",
		Objects:           routed(mapping(withTLS)),
		WantStatusUpdates: update(mapping(withTLS, ready, firstPublished, noCertificate, says(certCondition, missing))),
	}, {
		Name:              "the copy stays while the stored routing names it",
		Objects:           routed(mapping(withTLS, ready, dropTLS), copyOf(old)),
		WantStatusUpdates: update(mapping(dropTLS, ready, published)),
	}, {
		Name:        "and then goes",
		Objects:     routed(mapping(dropTLS, ready, published), copyOf(old)),
		WantDeletes: []clienttesting.DeleteActionImpl{deleteCopy},
	}, {
		Name:        "a copy whose mapping has vanished goes",
		Objects:     objects(copyOf(old)),
		WantDeletes: []clienttesting.DeleteActionImpl{deleteCopy},
	}, {
		Name:         "but not that of a new mapping which the cache lacks",
		Objects:      objects(copyOf(old)),
		WithReactors: []clienttesting.ReactionFunc{reconcilertest.Fresh("domainmappings", mapping(withTLS))},
	}})
}

func TestCheckSecret(t *testing.T) {
	mismatched, huge := tlsSecret(domain, time.Hour), tlsSecret(domain, time.Hour)
	mismatched.Data[corev1.TLSPrivateKeyKey] = huge.Data[corev1.TLSPrivateKeyKey]
	huge.Data[corev1.TLSCertKey] = slices.Repeat(huge.Data[corev1.TLSCertKey], 1000)
	for _, tc := range []struct {
		secret  *corev1.Secret
		status  corev1.ConditionStatus
		says    string
		recheck time.Duration
	}{
		{tlsSecret(domain, time.Hour), corev1.ConditionTrue, "is served", time.Hour},
		{tlsSecret(domain, 26*time.Hour), corev1.ConditionUnknown, "becomes valid", 2 * time.Hour},
		{tlsSecret(domain, 0), corev1.ConditionFalse, "expired at 2000-01-01T00:01:00Z", 0},
		{tlsSecret("example.com", time.Hour), corev1.ConditionFalse, "not www.example.com", 0},
		{mismatched, corev1.ConditionFalse, "does not match", 0},
		{huge, corev1.ConditionFalse, "over 64 KiB", 0},
	} {
		got, recheck := checkSecret(tc.secret, "tls", domain, reconcilertest.Now)
		if got.Status != tc.status || !strings.Contains(got.Message, tc.says) || recheck != tc.recheck {
			t.Errorf("checkSecret() = %+v, %v, want %s with %q, %v", got, recheck, tc.status, tc.says, tc.recheck)
		}
	}
}

func TestOrderedCertificate(t *testing.T) {
	settings := reconcilertest.Settings(config.NetworkName, map[string]string{
		"external-domain-tls": "enabled", "certificate-class": "acme.ebbtide.dev", "http-protocol": "redirected",
	})
	wanted := &v1alpha1.HostCertificate{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: certificates.Name(domain), OwnerReferences: []metav1.OwnerReference{
			{APIVersion: "serving.knative.dev/v1beta1", Kind: "DomainMapping", Name: domain, UID: "mapping"},
		}},
		Spec: v1alpha1.HostCertificateSpec{Host: domain, Class: "acme.ebbtide.dev"},
	}
	served := reconcilertest.Marked(wanted, conditions.True(), v1alpha1.ConditionServed)
	released := reconcilertest.With(served, func(c *v1alpha1.HostCertificate) { c.OwnerReferences = []metav1.OwnerReference{} })
	asked := says(certCondition, conditions.Unknown("CertificateNotReady", "The certificate for www.example.com: It has been asked for."))
	redirects := func(m *v1beta1.DomainMapping) {
		m.Status.URL, m.Status.Routing.RedirectToHTTPS = apis.HTTPS(domain), true
		m.Status.Address.URL = m.Status.URL
	}
	secret := tlsSecret(domain, time.Hour)

	run(t, rtesting.TableTest{{
		Name:        "is asked for, and the redirect waits",
		Objects:     routed(mapping(ready, asked), settings),
		WantCreates: objects(wanted),
	}, {
		Name:              "brings the redirect and the https URL when it is served",
		Objects:           routed(mapping(ready, asked), settings, served),
		WantStatusUpdates: update(mapping(ready, redirects, published, says(certCondition, conditions.True()))),
	}, {
		Name:        "is given up for the mapping's own",
		Objects:     routed(mapping(withTLS, ready, redirects), settings, served, secret, copyOf(secret)),
		WantUpdates: update(released),
		WantErr:     true, // The requeue for its expiry.
	}})
}

func TestHostOfAddress(t *testing.T) {
	for _, address := range []string{"http://" + appHost, "HTTP://" + strings.ToUpper(appHost) + ".:80/"} {
		if got, ok := hostOfAddress(address, "ns"); !ok || got != appHost {
			t.Errorf("hostOfAddress(%q) = %q, %t, want %q", address, got, ok, appHost)
		}
	}
	for _, address := range []string{
		"https://" + appHost, "http://" + appHost + ":8080", "http://" + appHost + "/path", "http://" + appHost + "?a",
		"http://" + appHost + ".example.com", "http://" + appHost + "@example.com", "http://pod." + appHost, "http://app.ns", appHost, "://",
	} {
		if got, ok := hostOfAddress(address, "ns"); ok {
			t.Errorf("hostOfAddress(%q) = %q, want a refusal", address, got)
		}
	}
}

func TestNamesAKind(t *testing.T) {
	for _, tc := range []struct {
		apiVersion, kind string
		want             bool
	}{
		{"v1", "Service", true},
		{"eventing.knative.dev/v1beta2", "Broker", true},
		{"v1", "../other/Secret", false},
		{"v1", "", false},
		{"../api", "Secret", false},
		{"apps/..", "Secret", false},
		{"a/b/c", "Secret", false},
	} {
		if got := namesAKind(duckv1.KReference{APIVersion: tc.apiVersion, Kind: tc.kind}); got != tc.want {
			t.Errorf("namesAKind(%q, %q) = %t, want %t", tc.apiVersion, tc.kind, got, tc.want)
		}
	}
}

func TestWhyNotDial(t *testing.T) {
	for want, change := range map[string]func(*corev1.ServiceSpec){
		"no selector":    func(s *corev1.ServiceSpec) { s.Selector = nil },
		"no TCP port 80": func(s *corev1.ServiceSpec) { s.Ports[0].Protocol = corev1.ProtocolUDP },
		"headless":       func(s *corev1.ServiceSpec) { s.ClusterIP = corev1.ClusterIPNone },
	} {
		service := coreService()
		change(&service.Spec)
		if got := hosts.WhyNotDial(service, targetPort, hosts.Allow{}); !strings.Contains(got, want) {
			t.Errorf("WhyNotDial() = %q, want %q", got, want)
		}
	}
}

// With resync off, each step here is noticed only if it is watched.
func TestEveryCauseIsWatched(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, impl, _ := reconcilertest.Start(t, newController, mapping(withTLS), claim("other"), autocreate())
		ctx, cancel := context.WithCancel(ctx)
		var running sync.WaitGroup
		running.Go(func() { _ = impl.Run(ctx) })
		defer running.Wait()
		defer cancel()
		reconcilertest.Hear(ctx, serving(0))

		ours, kube := fakeclient.Get(ctx), fakekube.Get(ctx)
		stored := func() *v1beta1.DomainMapping {
			synctest.Wait()
			return must(ours.ServingV1beta1().DomainMappings("ns").Get(ctx, domain, metav1.GetOptions{}))
		}
		step := func(condition apis.ConditionType, want corev1.ConditionStatus, cause func() error) {
			t.Helper()
			before := conditions.Get(stored(), condition)
			if err := cause(); err != nil {
				t.Fatal(err)
			}
			if got := conditions.Get(stored(), condition); got.Status != want || before.Status == want {
				t.Fatalf("%s went from %+v to %+v, want a change to %s", condition, before, got, want)
			}
		}

		step(claimedCondition, corev1.ConditionTrue, func() error {
			return ours.NetworkingV1alpha1().ClusterDomainClaims().Delete(ctx, domain, metav1.DeleteOptions{})
		})
		step(resolvedCondition, corev1.ConditionUnknown, func() error { return ours.Tracker().Add(kservice()) })
		step(resolvedCondition, corev1.ConditionTrue, func() error {
			tagged := route()
			tagged.Name = "with-a-tag-of-that-name"
			return ours.Tracker().Add(tagged)
		})
		step(certCondition, corev1.ConditionTrue, func() error { return kube.Tracker().Add(tlsSecret(domain, time.Hour)) })
		step(apis.ConditionReady, corev1.ConditionTrue, func() error {
			reconcilertest.Hear(ctx, serving(stored().Status.Routing.Version))
			return nil
		})

		renewed, copies := tlsSecret(domain, 2*time.Hour), kube.CoreV1().Secrets(system.Namespace())
		for _, cause := range []func(){
			func() { must(kube.CoreV1().Secrets("ns").Update(ctx, renewed, metav1.UpdateOptions{})) },
			func() { must(0, copies.Delete(ctx, deleteCopy.Name, metav1.DeleteOptions{})) },
		} {
			cause()
			if diff := cmp.Diff(renewed.Data, must(copies.Get(ctx, stored().Status.Routing.Certificate, metav1.GetOptions{})).Data); diff != "" {
				t.Errorf("the copy (-want +got):\n%s", diff)
			}
		}
		step(certCondition, corev1.ConditionFalse, func() error { time.Sleep(3 * time.Hour); return nil })

		// Withdrawing the routing must itself bring the pass that ends a deletion.
		going := stored()
		going.DeletionTimestamp, going.Finalizers = new(metav1.Now()), []string{"example.com/keep", finalizer}
		must(ours.ServingV1beta1().DomainMappings("ns").Update(ctx, going, metav1.UpdateOptions{}))
		if left := stored(); left.Status.Routing != nil || slices.Contains(left.Finalizers, finalizer) {
			t.Errorf("a deleted mapping has the routing %+v and the finalizers %v", left.Status.Routing, left.Finalizers)
		}
		if claims := must(ours.NetworkingV1alpha1().ClusterDomainClaims().List(ctx, metav1.ListOptions{})); len(claims.Items) > 0 {
			t.Errorf("a deleted mapping leaves the claims %v", claims.Items)
		}
	})
}

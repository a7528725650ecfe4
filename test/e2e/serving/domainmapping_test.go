//go:build e2e

package serving

import (
	"errors"
	"net/http"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/test/internal/harness"
)

// mappedHost returns a host that no other test uses.
func mappedHost(e *harness.Env, name string) string { return name + "." + e.Namespace + ".example.org" }

func refToService(name string) duckv1.KReference {
	return duckv1.KReference{APIVersion: "serving.knative.dev/v1", Kind: "Service", Name: name}
}

func withTLS(secret string) func(*v1beta1.DomainMapping) {
	return func(m *v1beta1.DomainMapping) { m.Spec.TLS = &v1beta1.SecretTLS{SecretName: secret} }
}

func createMapping(e *harness.Env, host string, ref duckv1.KReference, options ...func(*v1beta1.DomainMapping)) {
	e.T.Helper()
	mapping := &v1beta1.DomainMapping{ObjectMeta: metav1.ObjectMeta{Name: host}, Spec: v1beta1.DomainMappingSpec{Ref: ref}}
	for _, option := range options {
		option(mapping)
	}
	harness.Create(e, e.DomainMappings(), mapping)
}

func waitMappingFalse(e *harness.Env, host string, kind apis.ConditionType, words ...string) {
	e.T.Helper()
	harness.WaitFor(e, e.DomainMappings(), host, func(m *v1beta1.DomainMapping) error {
		return errors.Join(harness.IsFalse(m, kind, words...), harness.IsFalse(m, apis.ConditionReady))
	})
}

func TestDomainMappingServesItsTarget(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	gateway, replicas, host := e.Gateway(harness.KeepAlive), gatewayReplicas(e), mappedHost(e, "www")

	// The mapping comes first, and its target is cluster-local.
	createMapping(e, host, refToService("app"))
	waitMappingFalse(e, host, "ReferenceResolved", "ResolveFailed", "app")
	e.Create("app", harness.WithMessage("blue"), harness.WithLabel(visibilityLabel, "cluster-local"))
	mapping := harness.WaitFor(e, e.DomainMappings(), host, harness.IsReady)
	for _, replica := range replicas {
		replica.Expect(host, "blue")
	}
	expectEqual(t, "URLs", []string{mapping.Status.URL.String(), mapping.Status.Address.URL.String()}, []string{"http://" + host, "http://" + host})
	expectEqual(t, "ref.namespace", mapping.Spec.Ref.Namespace, e.Namespace)
	expectEqual(t, "Host at the app", requestAtApp(gateway, host, nil).Host, host)

	e.UpdateReady("app", harness.WithMessage("green"), harness.WithTraffic(harness.ToRevision("app-00001", 50, ""), harness.ToLatest(50, "")))
	if counts := countAnswers(e, gateway, host, 200); counts["blue"] < 50 || counts["green"] < 50 {
		t.Errorf("A 50/50 split gave %v", counts)
	}

	e.CreateReady("other", harness.WithMessage("other"))
	harness.Edit(e, e.DomainMappings(), host, func(m *v1beta1.DomainMapping) { m.Spec.Ref.Kind, m.Spec.Ref.Name = "Route", "other" })
	harness.WaitFor(e, e.DomainMappings(), host, harness.IsReady)
	for _, replica := range replicas {
		replica.Expect(host, "other")
	}
}

func TestDomainMappingToACoreService(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.CreateReady("app", harness.WithScale(1, 1))
	harness.Create(e, e.Kube.CoreV1().Services(e.Namespace), &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: "plain"},
		Spec: corev1.ServiceSpec{
			Selector: map[string]string{serviceLabel: "app"},
			Ports:    []corev1.ServicePort{{Port: 80, TargetPort: intstr.FromInt32(8080)}},
		},
	})

	host := mappedHost(e, "www")
	createMapping(e, host, duckv1.KReference{APIVersion: "v1", Kind: "Service", Name: "plain"})
	harness.WaitFor(e, e.DomainMappings(), host, harness.IsReady)
	// DNS and the Service's endpoints are Kubernetes' to set up, in their own time.
	e.Eventually("the core Service answers", e.Gateway().Answers(host, "ok"))
	seen := requestAtApp(e.Gateway(), host, nil)
	expectEqual(t, "hosts at the app", []string{seen.Host, seen.Headers.Get("K-Original-Host")}, []string{"plain." + e.Namespace + ".svc.cluster.local", host})
}

func TestDomainMappingClaimGoesToTheNextNamespace(t *testing.T) {
	t.Parallel()
	first, second := harness.New(t), harness.New(t)
	gateway, host := first.Gateway(), mappedHost(first, "www")
	claims := first.Ebbtide.NetworkingV1alpha1().ClusterDomainClaims()
	second.Create("app", harness.WithMessage("second"))
	first.CreateReady("app", harness.WithMessage("first"))
	createMapping(first, host, refToService("app"))
	harness.WaitFor(first, first.DomainMappings(), host, harness.IsReady)
	expectEqual(t, "the claim", harness.Get(first, claims, host).Spec.Namespace, first.Namespace)

	createMapping(second, host, refToService("app"))
	waitMappingFalse(second, host, "DomainClaimed", "DomainAlreadyClaimed", first.Namespace)
	gateway.Expect(host, "first")

	first.Must(first.DomainMappings().Delete(first.Ctx, host, metav1.DeleteOptions{}))
	harness.WaitFor(second, second.DomainMappings(), host, harness.IsReady)
	gateway.Expect(host, "second")

	second.Must(second.DomainMappings().Delete(second.Ctx, host, metav1.DeleteOptions{}))
	second.Eventually("the claim is released", harness.IsAbsent(second, claims, host))
	second.Eventually("the host is unknown", hasStatus(gateway, host, http.StatusNotFound))
}

func TestDomainMappingIsValidated(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	elsewhere := refToService("app")
	elsewhere.Namespace = "default"
	for _, tc := range []struct {
		host, path string
		ref        duckv1.KReference
	}{
		{"app.default.svc.cluster.local", "metadata.name", refToService("app")},
		{"bare", "metadata.name", refToService("app")},
		{mappedHost(e, "www"), "spec.ref.namespace", elsewhere},
		{mappedHost(e, "www"), "spec.ref.name", refToService("")},
	} {
		mapping := &v1beta1.DomainMapping{ObjectMeta: metav1.ObjectMeta{Name: tc.host}, Spec: v1beta1.DomainMappingSpec{Ref: tc.ref}}
		_, err := e.DomainMappings().Create(e.Ctx, mapping, asDryRun)
		expectRefused(t, err, tc.path)
	}
}

func TestGlobalDomainMappingNeedsAnAdminsClaim(t *testing.T) {
	e := harness.New(t)
	e.Create("app")
	e.SetConfig("config-network", map[string]string{"autocreate-cluster-domain-claims": "False"})
	host, claims := mappedHost(e, "www"), e.Ebbtide.NetworkingV1alpha1().ClusterDomainClaims()

	createMapping(e, host, refToService("app"))
	waitMappingFalse(e, host, "DomainClaimed", "DomainAlreadyClaimed", "ClusterDomainClaim")
	expectStatus(t, "an unclaimed host", e.Gateway().Get(host, "/"), http.StatusNotFound)

	claim := &networkingv1alpha1.ClusterDomainClaim{ObjectMeta: metav1.ObjectMeta{Name: host}}
	claim.Spec.Namespace = e.Namespace
	harness.Create(e, claims, claim)
	t.Cleanup(func() { e.Must(claims.Delete(e.Ctx, host, metav1.DeleteOptions{})) })
	harness.WaitFor(e, e.DomainMappings(), host, harness.IsReady)
	e.Gateway().Expect(host, "ok")

	e.Must(e.DomainMappings().Delete(e.Ctx, host, metav1.DeleteOptions{}))
	e.Eventually("the mapping is gone", harness.IsAbsent(e, e.DomainMappings(), host))
	expectEqual(t, "the admin's claim", harness.Get(e, claims, host).Spec, claim.Spec)
}

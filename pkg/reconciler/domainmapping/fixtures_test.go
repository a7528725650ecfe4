package domainmapping

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/service/fake"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection/clients/dynamicclient"
	_ "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret/fake"
	"knative.dev/pkg/network"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/serving/reconcilertest"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/clusterdomainclaim/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/service/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1beta1/domainmapping/fake"
	"ebbtide.dev/serving/pkg/reconciler/domainmapping/resources"
)

const (
	domain    = "www.example.com"
	finalizer = "domainmappings.serving.knative.dev"

	claimedCondition  = v1beta1.DomainMappingConditionDomainClaimed
	resolvedCondition = v1beta1.DomainMappingConditionReferenceResolved
	certCondition     = v1beta1.DomainMappingConditionCertificateProvisioned
	ingressCondition  = v1beta1.DomainMappingConditionIngressReady
)

var (
	app     = metav1.ObjectMeta{Namespace: "ns", Name: "app", UID: "app"}
	appHost = network.GetServiceHostname("app", "ns")
)

type edit = func(*v1beta1.DomainMapping)

func mapping(edits ...edit) *v1beta1.DomainMapping {
	return reconcilertest.With(&v1beta1.DomainMapping{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: domain, UID: "mapping", Generation: 1, Finalizers: []string{finalizer}},
		Spec:       v1beta1.DomainMappingSpec{Ref: duckv1.KReference{APIVersion: "serving.knative.dev/v1", Kind: "Service", Name: "app"}},
	}, edits...)
}

func refersTo(apiVersion, kind, name string) edit {
	return func(m *v1beta1.DomainMapping) {
		m.Spec.Ref = duckv1.KReference{APIVersion: apiVersion, Kind: kind, Name: name}
	}
}

func withTLS(m *v1beta1.DomainMapping) { m.Spec.TLS = &v1beta1.SecretTLS{SecretName: "tls"} }

// ready is the status of a mapping that has been served, at version 1, for an hour.
func ready(m *v1beta1.DomainMapping) {
	m.Status.ObservedGeneration, m.Status.URL = m.Generation, apis.HTTP(domain)
	m.Status.Routing = &v1beta1.Routing{Version: 1, Since: metav1.MicroTime(reconcilertest.Ago(time.Hour)), Target: appHost}
	cert := conditions.TrueBecause("TLSNotEnabled", "No certificate is ordered. Gateways use an admin's, if there is one.")
	if m.Spec.TLS != nil {
		m.Status.URL, m.Status.Routing.Certificate = apis.HTTPS(domain), resources.CertificateCopyName(nameOf(m))
		cert = conditions.TrueBecause(reasonExternallyProvided, `The certificate in Secret "tls" is served.`)
	}
	m.Status.Address = &duckv1.Addressable{URL: m.Status.URL}
	conditions.Set(m, certCondition, cert)
	for _, condition := range []apis.ConditionType{claimedCondition, resolvedCondition, ingressCondition} {
		conditions.Set(m, condition, conditions.True())
	}
}

func says(condition apis.ConditionType, v conditions.Verdict) edit {
	return func(m *v1beta1.DomainMapping) { conditions.Set(m, condition, v) }
}

// published is for routing that no gateway serves yet.
func published(m *v1beta1.DomainMapping) {
	m.Status.Routing.Version++
	conditions.Set(m, ingressCondition, conditions.Unknown("IngressNotConfigured", "Waiting for every gateway to serve the new routing."))
}

func firstPublished(m *v1beta1.DomainMapping) {
	published(m)
	m.Status.Routing.Version, m.Status.Routing.Since = reconcilertest.Now.UnixMilli(), metav1.NewMicroTime(reconcilertest.Now)
}

func direct(m *v1beta1.DomainMapping) { m.Status.Routing.ClusterIP = coreService().Spec.ClusterIP }

func withdrawn(m *v1beta1.DomainMapping) {
	m.Status.Routing = nil
	conditions.Set(m, ingressCondition, conditions.Unknown(conditions.ReasonWaiting, "There is nothing to route yet."))
}

func claim(namespace string) *networkingv1alpha1.ClusterDomainClaim {
	return &networkingv1alpha1.ClusterDomainClaim{
		ObjectMeta: metav1.ObjectMeta{Name: domain}, Spec: networkingv1alpha1.ClusterDomainClaimSpec{Namespace: namespace},
	}
}

func kservice() *v1.Service {
	s := &v1.Service{ObjectMeta: app}
	s.Status.Address = &duckv1.Addressable{URL: apis.HTTP(appHost)}
	return s
}

func route(more ...v1.Host) *v1.Route {
	return &v1.Route{ObjectMeta: app, Status: v1.RouteStatus{Routing: &v1.Routing{Hosts: append(more, v1.Host{Name: appHost})}}}
}

func coreService() *corev1.Service {
	return &corev1.Service{ObjectMeta: app, Spec: corev1.ServiceSpec{ClusterIP: "192.0.2.1", Selector: map[string]string{"a": "b"}, Ports: []corev1.ServicePort{{Port: 80}}}}
}

func autocreate() *corev1.ConfigMap {
	return reconcilertest.Settings(config.NetworkName, map[string]string{"autocreate-cluster-domain-claims": "true"})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tlsSecret holds a certificate that is valid for a day, until that long after reconcilertest.Now.
func tlsSecret(host string, left time.Duration) *corev1.Secret {
	key := ed25519.NewKeyFromSeed([]byte(rand.Text() + rand.Text())[:ed25519.SeedSize])
	end := reconcilertest.Now.Add(left)
	template := &x509.Certificate{DNSNames: []string{host}, NotBefore: end.Add(-24 * time.Hour), NotAfter: end}
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "tls"}, Data: map[string][]byte{
		corev1.TLSCertKey:       pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))}),
		corev1.TLSPrivateKeyKey: pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(key))}),
	}}
}

func copyOf(secret *corev1.Secret) *corev1.Secret {
	return resources.MakeCertificateCopy(nameOf(mapping()), secret)
}

// newController has a cluster with the Addressable kind Sink, whose objects are named for where they lead.
// It lacks the kind Typo, and the kind Private may not be read.
func newController(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	var sinks []runtime.Object
	for name, address := range map[string]string{"here": "http://" + appHost, "elsewhere": "http://app.other.svc.cluster.local"} {
		sinks = append(sinks, &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "example.com/v1", "kind": "Sink", "metadata": map[string]any{"namespace": "ns", "name": name},
			"status": map[string]any{"address": map[string]any{"url": address}},
		}})
	}
	lists := map[schema.GroupVersionResource]string{}
	for _, resource := range []string{"sinks", "typos", "privates", "../other/sinks"} {
		lists[schema.GroupVersionResource{Group: "example.com", Version: "v1", Resource: resource}] = "SinkList"
	}
	client := dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), lists, sinks...)
	for resource, err := range map[string]error{
		"typos":    apierrors.NewNotFound(schema.GroupResource{}, ""),
		"privates": apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("no role allows it")),
	} {
		client.PrependReactor("list", resource, func(clienttesting.Action) (bool, runtime.Object, error) { return true, nil, err })
	}
	return NewController(context.WithValue(ctx, dynamicclient.Key{}, client), configMaps)
}

func adminsCertificate(left time.Duration) *corev1.Secret {
	secret := tlsSecret("*.example.com", left)
	secret.Namespace, secret.Name = system.Namespace(), "default-certificate-example"
	return secret
}

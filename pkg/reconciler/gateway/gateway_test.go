package gateway

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/service/fake"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	gt "ebbtide.dev/serving/internal/serving/gatewayapi/gatewayapitest"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
)

func tlsSecret(t *testing.T, namespace string, notAfter time.Time) *corev1.Secret {
	key, keyErr := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	template := &x509.Certificate{NotBefore: rt.Now.Add(-2 * time.Hour), NotAfter: notAfter}
	der, certErr := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	keyDER, marshalErr := x509.MarshalPKCS8PrivateKey(key)
	if err := errors.Join(keyErr, certErr, marshalErr); err != nil {
		t.Fatal(err)
	}
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "cert"}, Data: map[string][]byte{
		corev1.TLSCertKey:       pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}),
		corev1.TLSPrivateKeyKey: pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER}),
	}}
}

func TestReconcile(t *testing.T) {
	balancer := &corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: keys.PublicGateway}}
	balancer.Spec.Type, balancer.Status.LoadBalancer.Ingress = corev1.ServiceTypeLoadBalancer, []corev1.LoadBalancerIngress{{IP: "192.0.2.1"}}
	allowed := rt.Settings(config.NetworkName, map[string]string{"other-gateways": "enabled"})
	gateway := func(listeners string) runtime.Object {
		return gt.Object("Gateway", "ns", "own", "spec: {gatewayClassName: ebbtide, listeners: ["+listeners+"]}")
	}
	with := func(objects ...runtime.Object) []runtime.Object {
		return append(objects, gt.Class(), balancer, allowed)
	}
	route := func(name, accepted string) runtime.Object {
		return gt.Object("HTTPRoute", "ns", name, `spec: {parentRefs: [{name: own}]}
status: {parents: [{parentRef: {name: own}, controllerName: ebbtide.dev/gateway, conditions: [{type: Accepted, status: "`+accepted+`"}]}]}`)
	}
	const plain, secure = "{name: http, port: 80, protocol: HTTP}", "{name: https, port: 443, protocol: HTTPS, tls: {certificateRefs: [{name: cert, namespace: certs}]}}"

	expiry := rt.Now.Add(time.Hour)
	secret := tlsSecret(t, "certs", expiry)
	grant := gt.Object("ReferenceGrant", "certs", "grant", `spec: {from: [{group: gateway.networking.k8s.io, kind: Gateway, namespace: ns}], to: [{group: "", kind: Secret}]}`)
	copied := rt.With(secret, func(s *corev1.Secret) {
		s.Namespace, s.Name, s.UID = system.Namespace(), copyName("ns/own", types.NamespacedName{Namespace: "certs", Name: "cert"}), "copy-uid"
		s.Annotations = map[string]string{keys.Gateway: "ns/own"}
	})
	const status = "update gateways/own"

	gt.Run(t, "ns/own", NewController, []gt.Row{{
		Name:    "another controller's Gateway is left alone",
		Objects: []runtime.Object{gateway(plain), balancer, allowed},
	}, {
		Name:    "a Gateway of one's own needs the admin's setting, and gets no certificate without it",
		Objects: []runtime.Object{gateway(secure), gt.Class(), balancer, secret, grant},
		Want:    [][]string{{status, "Accepted=False/Invalid", "Programmed=False/Invalid", "other-gateways", "!192.0.2.1"}},
	}, {
		Name:    "it has the load balancer's address, and counts accepted routes",
		Objects: with(gateway(plain), route("a", "True"), route("b", "True"), route("c", "False")),
		Want:    [][]string{{status, "Accepted=True/Accepted", "value:192.0.2.1", "attachedRoutes:2", "!=False", "!=Unknown"}},
		Settled: true,
	}, {
		Name:    "no address yet",
		Objects: []runtime.Object{gateway(plain), gt.Class(), allowed},
		Want:    [][]string{{status, "Programmed=False/AddressNotAssigned"}},
	}, {
		Name:    "a listener on another port is refused, and the rest serves",
		Objects: with(gateway(plain + ", {name: other, port: 8080, protocol: HTTP}")),
		Want:    [][]string{{status, "Accepted=True/ListenersNotValid Programmed=True", "Accepted=False/PortUnavailable"}},
	}, {
		Name:    "a certificate is copied, and awaited",
		Objects: with(gateway(secure), secret, grant),
		Want:    [][]string{{"create secrets/" + copied.Name}, {status, "ResolvedRefs=True", "Programmed=Unknown", "!Programmed=True"}},
	}, {
		Name:    "every gateway has the certificate",
		Objects: with(gateway(secure), secret, grant, copied),
		Report:  report.Report{Routes: map[types.UID]int64{"copy-uid": expiry.Unix()}},
		Want:    [][]string{{status, "!=False", "!=Unknown"}},
		Settled: true,
	}, {
		Name:    "the last good certificate outlasts a bad one",
		Objects: with(gateway(secure), tlsSecret(t, "certs", rt.Now.Add(-time.Hour)), grant, copied),
		Want:    [][]string{{status, "ResolvedRefs=False/InvalidCertificateRef", "valid only"}},
	}, {
		Name:    "the copy goes with the grant",
		Objects: with(gateway(secure), secret, copied),
		Want:    [][]string{{"delete secrets/" + copied.Name}, {status, "ResolvedRefs=False/RefNotPermitted"}},
	}, {
		Name:    "the copy goes with the Gateway",
		Objects: with(copied),
		Want:    [][]string{{"delete secrets/" + copied.Name}},
	}})
}

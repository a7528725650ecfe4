package hostcertificate

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	clienttesting "k8s.io/client-go/testing"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	"knative.dev/pkg/system"
	"sigs.k8s.io/yaml"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	fakeclient "ebbtide.dev/serving/internal/crd/client/injection/client/fake"
	"ebbtide.dev/serving/internal/protocol/certsecret/certtest"
	"ebbtide.dev/serving/internal/serving/certmanager"
	fakecertmanager "ebbtide.dev/serving/internal/serving/certmanager/fake"
	"ebbtide.dev/serving/internal/serving/orders"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
)

func (w *world) add(format string, args ...any) {
	obj := &unstructured.Unstructured{}
	if err := obj.UnmarshalJSON(must(yaml.YAMLToJSON(fmt.Appendf(nil, format, args...)))); err != nil {
		w.t.Fatal(err)
	}
	resource, _ := meta.UnsafeGuessKindToResource(obj.GroupVersionKind())
	must(fakecertmanager.Get(w.ctx).Resource(resource).Namespace(obj.GetNamespace()).Create(w.ctx, obj, metav1.CreateOptions{}))
}

func (w *world) certificates() dynamic.ResourceInterface {
	return fakecertmanager.Get(w.ctx).Resource(certmanager.Version.WithResource("certificates")).Namespace(rt.Namespace)
}

func (w *world) only() *unstructured.Unstructured {
	w.t.Helper()
	all := must(w.certificates().List(w.ctx, metav1.ListOptions{})).Items
	if len(all) != 1 {
		w.t.Fatalf("There are %d Certificates", len(all))
	}
	return &all[0]
}

func (w *world) setStatus(name, format string, args ...any) {
	patch := must(yaml.YAMLToJSON(fmt.Appendf(nil, "status: "+format, args...)))
	must(w.certificates().Patch(w.ctx, name, types.MergePatchType, patch, metav1.PatchOptions{}))
}

// issue does what cert-manager does, and returns the chain.
func (w *world) issue(name, host string) []byte {
	secrets := fakekube.Get(w.ctx).CoreV1().Secrets(rt.Namespace)
	secret := &corev1.Secret{ObjectMeta: rt.Meta(name), Data: certtest.Pair(time.Now(), time.Now().Add(lifetime), host)}
	if _, err := secrets.Create(w.ctx, secret, metav1.CreateOptions{}); err != nil {
		must(secrets.Update(w.ctx, secret, metav1.UpdateOptions{}))
	}
	w.setStatus(name, `{notAfter: "%s", conditions: [{type: Ready, status: "True"}]}`, timestamp(time.Now().Add(lifetime)))
	return secret.Data[corev1.TLSCertKey]
}

func TestCertManager(t *testing.T) {
	withIssuer := func(w *world) {
		w.add(`{apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: issuer}, spec: {acme: {server: "%s"}}}`, directory)
	}
	existing := func(name, metadata, issuer string) func(*world) {
		return func(w *world) {
			withIssuer(w)
			w.add(`{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {namespace: ns, name: %s, %s},
  spec: {dnsNames: [%s], secretName: %[1]s, duration: 1h, issuerRef: {kind: ClusterIssuer, name: %[4]s}}}`, name, metadata, host, issuer)
			w.issue(name, host)
		}
	}
	const ofKnative = "annotations: {networking.knative.dev/certificate.class: x}"
	// wantUnchanged requires that no patch but the test's own has touched this field.
	wantUnchanged := func(w *world, field string) {
		w.t.Helper()
		for _, action := range fakecertmanager.Get(w.ctx).Actions() {
			if patch, ok := action.(clienttesting.PatchAction); ok && bytes.Contains(patch.GetPatch(), []byte(`"`+field+`"`)) {
				w.t.Errorf("The Certificate was patched with %s", patch.GetPatch())
			}
		}
	}

	for title, tc := range map[string]struct{ prepare, test func(*world) }{
		"waits for the issuer, and passes cert-manager's words on": {test: func(w *world) {
			w.want(ready, "False", `ClusterIssuer "issuer" does not exist`)
			withIssuer(w)
			w.pass(time.Second)
			w.add(`{apiVersion: acme.cert-manager.io/v1, kind: Challenge, metadata: {namespace: ns, name: c}, spec: {dnsName: %s}, status: {reason: wrong status}}`, host)
			w.pass(time.Second)
			w.want(ready, "Unknown CertificateNotReady", "wrong status")
			w.setStatus(name, `{conditions: [{type: Issuing, status: "False", reason: Failed, message: "CAA says no"}]}`)
			w.pass(time.Second)
			w.want(ready, "False CertificateProvisionFailed", "CAA says no")
			w.issue(name, host)
			w.pass(3 * time.Second)
			w.want(ready, "True")
		}},
		"keeps the last good copy": {prepare: withIssuer, test: func(w *world) {
			good := w.issue(name, host)
			w.pass(3 * time.Second)
			w.issue(name, "another.example.com")
			w.pass(3 * time.Second)
			w.want(upToDate, "False", "cannot be used", "another.example.com")
			if w.want(ready, "True"); !bytes.Equal(w.stored().chain, good) {
				w.t.Error("The copy was replaced")
			}
		}},
		"warns when cert-manager lets a renewal pass": {prepare: withIssuer, test: func(w *world) {
			w.issue(name, host)
			w.pass(lifetime*3/4 - time.Second)
			w.want(upToDate, "True")
			w.pass(2 * time.Second)
			w.want(upToDate, "Unknown Overdue")
		}},
		"adopts Knative's": {prepare: existing("route-1", ofKnative, "issuer"), test: func(w *world) {
			if w.want(ready, "True"); !metav1.IsControlledBy(w.only(), w.get()) {
				w.t.Error("It was not adopted")
			}
			wantUnchanged(w, "spec")
		}},
		"follows a change of issuer, and keeps other fields": {prepare: existing("route-1", ofKnative, "earlier"), test: func(w *world) {
			if spec := w.only().Object["spec"].(map[string]any); spec["duration"] != "1h" || spec["issuerRef"].(map[string]any)["name"] != "issuer" {
				w.t.Error("The spec is", spec)
			}
		}},
		"serves one that Knative still owns, and leaves it alone": {
			prepare: existing("route-1", ofKnative+", ownerReferences: [{apiVersion: networking.internal.knative.dev/v1alpha1, uid: k, controller: true}]", "earlier"),
			test: func(w *world) {
				w.want(ready, "True")
				w.only()
				wantUnchanged(w, "metadata")
			},
		},
		"takes no Certificate of someone else's": {
			prepare: existing(name, "ownerReferences: [{apiVersion: v1, name: other, uid: other, controller: true}]", "issuer"),
			test:    func(w *world) { w.want(ready, "False CertificateNotOwned"); wantUnchanged(w, "metadata") },
		},
		"keeps to the quota of an ACME issuer": {
			prepare: func(w *world) {
				withIssuer(w)
				w.configure(config.CertManagerName, map[string]string{"issuerRef": "name: issuer", "certificates-per-week": "2"})
				must(fakeclient.Get(w.ctx).CertificatesV1alpha1().OrderLedgers(system.Namespace()).Create(w.ctx, &v1alpha1.OrderLedger{
					ObjectMeta: metav1.ObjectMeta{Name: ledgerName(directory)},
					Hosts:      orders.Ledger{}.Enter(orders.Order{Namespace: rt.Namespace, Host: "first.example.com"}, time.Now()),
				}, metav1.CreateOptions{}))
			},
			test: func(w *world) {
				w.want(ready, "Unknown", "certificates-per-week", config.CertManagerName)
				w.configure(config.CertManagerName, map[string]string{"issuerRef": "name: issuer"})
				w.pass(time.Second)
				w.only()
			},
		},
		"gives way to the built-in issuer with no gap": {prepare: existing("route-1", ofKnative, "issuer"), test: func(w *world) {
			changed := w.get()
			changed.Generation, changed.Spec.Class = 2, string(config.ClassACME)
			must(w.client().Update(w.ctx, changed, metav1.UpdateOptions{}))
			for range 10 {
				w.pass(time.Second)
				w.want(ready, "True")
			}
			if w.wantOrders(1, 1); len(must(w.certificates().List(w.ctx, metav1.ListOptions{})).Items) > 0 {
				w.t.Error("cert-manager goes on renewing it")
			}
		}},
	} {
		t.Run(title, func(t *testing.T) { run(t, config.ClassCertManager, tc.prepare, tc.test) })
	}
}

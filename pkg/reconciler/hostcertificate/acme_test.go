package hostcertificate

import (
	"errors"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/apis"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	fakeclient "ebbtide.dev/serving/internal/crd/client/injection/client/fake"
	"ebbtide.dev/serving/internal/protocol/certsecret/certtest"
	"ebbtide.dev/serving/internal/serving/acme"
)

const ready, upToDate = apis.ConditionReady, v1alpha1.ConditionUpToDate

func (w *world) recreate() {
	if err := w.client().Delete(w.ctx, name, metav1.DeleteOptions{}); err != nil {
		w.t.Fatal(err)
	}
	w.pass(2 * time.Second)
	w.create(hostCertificate(config.ClassACME))
	w.pass(5 * time.Second)
}

// failWrites makes the API server refuse the writes that match, until the result is set to false.
func failWrites(fake *clienttesting.Fake, resource string, match func(runtime.Object) bool) *atomic.Bool {
	var failing atomic.Bool
	failing.Store(true)
	fake.PrependReactor("*", resource, func(action clienttesting.Action) (bool, runtime.Object, error) {
		write, isWrite := action.(interface{ GetObject() runtime.Object })
		return isWrite && failing.Load() && match(write.GetObject()), nil, errors.New("the API server is away")
	})
	return &failing
}

func TestBuiltInIssuer(t *testing.T) {
	var failing *atomic.Bool
	for name, tc := range map[string]struct{ prepare, test func(*world) }{
		"issues, rests, and renews with a third of the life left": {test: func(w *world) {
			w.want(ready, "True")
			first := w.stored()
			fakekube.Get(w.ctx).ClearActions()
			fakeclient.Get(w.ctx).ClearActions()
			w.pass(lifetime*2/3 - time.Minute)
			if calls := append(fakekube.Get(w.ctx).Actions(), fakeclient.Get(w.ctx).Actions()...); len(calls) > 0 {
				w.t.Errorf("At rest there were calls: %v", calls)
			}
			for range 120 {
				w.pass(time.Second)
				if w.want(ready, "True"); w.get().Trouble() != nil {
					w.t.Fatal("An ordinary renewal is called trouble:", w.get().Trouble())
				}
			}
			w.wantOrders(2, 2)
			if s := w.stored(); string(s.key) == string(first.key) || s.issuance.Order != nil || len(s.manifest.Challenges) > 0 {
				w.t.Error("The key is the same, or the order was left behind")
			}
		}},
		"orders nothing until the terms are accepted": {
			prepare: func(w *world) { w.configure(config.ACMEName, map[string]string{"directory": directory}) },
			test: func(w *world) {
				w.want(ready, "False CertificateProvisionFailed", "accept-terms")
				w.wantOrders(0, 0)
				w.configure(config.ACMEName, map[string]string{"directory": directory, "accept-terms": "true"})
				w.pass(10 * time.Second)
				w.want(ready, "True")
			},
		},
		"spends nothing on a host that leads elsewhere": {
			prepare: func(w *world) { w.unreachable = true },
			test: func(w *world) {
				w.pass(20 * time.Minute)
				w.want(ready, "Unknown CertificateNotReady", "nothing answers")
				w.wantOrders(0, 0)
				w.set(func() { w.unreachable = false })
				w.pass(30 * time.Second)
				w.want(ready, "True")
			},
		},
		"waits for the gateway before it validates, and before it is Ready": {
			prepare: func(w *world) {
				w.gatewayStuck = true
				w.configure(config.ACMEName, map[string]string{"directory": directory, "accept-terms": "true", "self-check": "false"})
			},
			test: func(w *world) {
				for _, says := range []string{"answer the challenge", "answer the challenge", "every gateway to serve it"} {
					w.want(ready, "Unknown", says)
					w.set(func() { w.gatewayStuck = false })
					w.pass(time.Second)
					w.set(func() { w.gatewayStuck = true })
					w.pass(time.Minute)
				}
				w.want(ready, "True")
			},
		},
		"backs off after a failed validation, even if it is created again": {
			prepare: func(w *world) { w.ca.verdict = &acme.Error{Refused: true, Message: "caa: not us"} },
			test: func(w *world) {
				w.want(ready, "False CertificateProvisionFailed", "caa: not us", "tried again at")
				for range 11 {
					w.recreate()
					w.pass(5 * time.Minute)
				}
				w.want(ready, "False", "caa: not us")
				w.wantOrders(4, 0)
			},
		},
		"obeys Retry-After": {
			prepare: func(w *world) {
				w.ca.refusal = &acme.Error{Message: "rateLimited: later", RetryAfter: time.Now().Add(10 * time.Minute)}
			},
			test: func(w *world) {
				w.set(func() { w.ca.refusal = nil })
				w.recreate()
				w.pass(9 * time.Minute)
				w.want(ready, "False", "rateLimited: later")
				w.wantOrders(1, 0)
				w.pass(time.Minute)
				w.want(ready, "True")
			},
		},
		"keeps its order through a rate limit": {
			prepare: func(w *world) {
				w.ca.busy = &acme.Error{Message: "rateLimited: later", RetryAfter: time.Now().Add(10 * time.Minute)}
			},
			test: func(w *world) {
				w.recreate()
				w.pass(9 * time.Minute)
				w.want(ready, "False", "rateLimited: later")
				w.pass(time.Minute)
				w.want(ready, "True")
				w.wantOrders(1, 1)
			},
		},
		"serves on and warns while the authority is down, and says when it has expired": {test: func(w *world) {
			w.set(func() { w.ca.down = true })
			w.pass(lifetime * 2 / 3)
			w.want(ready, "True")
			w.want(upToDate, "Unknown IssuerUnavailable", "connection refused")
			w.pass(lifetime / 3)
			w.want(ready, "False", "expired at", "connection refused")
			w.set(func() { w.ca.down = false })
			w.pass(15 * time.Second)
			w.want(ready, "True")
			w.wantOrders(2, 2)
		}},
		"orders nothing that it cannot enter in the ledger": {
			prepare: func(w *world) {
				failing = failWrites(&fakeclient.Get(w.ctx).Fake, "orderledgers", func(runtime.Object) bool { return true })
			},
			test: func(w *world) {
				w.want(ready, "Unknown", "write the OrderLedger")
				w.wantOrders(0, 0)
				failing.Store(false)
				w.pass(40 * time.Second)
				w.want(ready, "True")
			},
		},
		"fetches again a certificate that it could not store": {
			prepare: func(w *world) {
				failing = failWrites(&fakekube.Get(w.ctx).Fake, "secrets", func(obj runtime.Object) bool { return obj.(*corev1.Secret).Data["tls.crt"] != nil })
			},
			test: func(w *world) {
				w.pass(5 * time.Minute)
				w.want(ready, "Unknown")
				failing.Store(false)
				w.pass(35 * time.Second)
				w.want(ready, "True")
				w.wantOrders(1, 1)
			},
		},
		"replaces the certificate of another authority, with no gap": {test: func(w *world) {
			w.configure(config.ACMEName, map[string]string{"directory": directory + "-2", "accept-terms": "true"})
			for range 10 {
				w.pass(time.Second)
				w.want(ready, "True")
			}
			w.wantOrders(2, 2)
		}},
		"orders only when an admin's certificate is near its end": {
			prepare: func(w *world) {
				must(fakekube.Get(w.ctx).CoreV1().Secrets(system.Namespace()).Create(w.ctx, &corev1.Secret{
					ObjectMeta: metav1.ObjectMeta{Name: "default-certificate-ns"}, Data: certtest.Pair(time.Now(), time.Now().Add(8*time.Minute), "*.ns.example.com"),
				}, metav1.CreateOptions{}))
			},
			test: func(w *world) {
				w.pass(5 * time.Minute)
				w.want(ready, "True")
				w.want(upToDate, "True AdminsCertificate")
				w.wantOrders(0, 0)
				w.pass(time.Minute)
				w.wantOrders(1, 1)
			},
		},
		"keeps a certificate for a successor": {test: func(w *world) {
			unused := w.get()
			unused.OwnerReferences = nil
			must(w.client().Update(w.ctx, unused, metav1.UpdateOptions{}))
			w.pass(time.Minute)
			if _, err := w.client().Get(w.ctx, unused.Name, metav1.GetOptions{}); err == nil || w.stored().manifest.Retired == nil {
				w.t.Fatal("With no owner it is still there, or still served")
			}
			w.create(hostCertificate(config.ClassACME))
			w.pass(3 * time.Second)
			w.want(ready, "True")
			w.wantOrders(1, 1)
		}},
	} {
		t.Run(name, func(t *testing.T) { run(t, config.ClassACME, tc.prepare, tc.test) })
	}
}

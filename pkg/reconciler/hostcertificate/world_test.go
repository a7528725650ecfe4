package hostcertificate

import (
	"context"
	"crypto"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/record"
	"knative.dev/pkg/apis"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	typed "ebbtide.dev/serving/internal/crd/client/clientset/versioned/typed/certificates/v1alpha1"
	fakeclient "ebbtide.dev/serving/internal/crd/client/injection/client/fake"
	_ "ebbtide.dev/serving/internal/crd/client/injection/informers/certificates/v1alpha1/orderledger/fake"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/acme"
	"ebbtide.dev/serving/internal/serving/certificates"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
)

const (
	host      = "app.ns.example.com"
	directory = "https://ca.test/dir"
	lifetime  = 30 * time.Minute
)

var name = certificates.Name(host)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func hostCertificate(class config.CertificateClass) *v1alpha1.HostCertificate {
	c := &v1alpha1.HostCertificate{ObjectMeta: rt.Meta(name), Spec: v1alpha1.HostCertificateSpec{Host: host, Class: string(class)}}
	c.OwnerReferences = []metav1.OwnerReference{{Kind: "Route", Name: "app", UID: "route"}}
	return c
}

// world is the controller at work in virtual time, with one gateway and one authority. Nothing calls Reconcile by hand,
// so these tests also fail if a watch or a requeue is missing.
type world struct {
	t        *testing.T
	ctx      context.Context
	settings *configmap.ManualWatcher

	mu sync.Mutex
	// gatewayStuck keeps the gateway from loading anything new. unreachable fails the self-check.
	gatewayStuck, unreachable bool
	loaded                    map[types.UID]int64
	answers                   []certsecret.Challenge
	ca                        authority
}

func run(t *testing.T, class config.CertificateClass, prepare func(*world), test func(*world)) {
	synctest.Test(t, func(t *testing.T) {
		w := &world{t: t}
		w.ca.world = w
		ctx, impl, _ := rt.Start(t, func(ctx context.Context, settings configmap.Watcher) *controller.Impl {
			w.settings = settings.(*configmap.ManualWatcher)
			return (&reconciler{open: w.ca.open, selfCheck: w.selfCheck}).start(controller.WithEventRecorder(ctx, &record.FakeRecorder{}), settings)
		})
		w.ctx = ctx
		fakekube.Get(ctx).PrependReactor("*", "*", compareAndSwap(fakekube.Get(ctx).Tracker()))
		fakeclient.Get(ctx).PrependReactor("*", "*", compareAndSwap(fakeclient.Get(ctx).Tracker()))
		w.configure(config.ACMEName, map[string]string{"directory": directory, "accept-terms": "true"})
		w.configure(config.CertManagerName, map[string]string{"issuerRef": "name: issuer"})
		report.AggregatorFrom(ctx).SetGateways("gateway")
		if prepare != nil {
			prepare(w)
		}
		w.create(hostCertificate(class))
		synctest.Wait()

		var controller sync.WaitGroup
		working, stop := context.WithCancel(ctx)
		controller.Go(func() { _ = impl.RunContext(working, 1) })
		t.Cleanup(func() { stop(); controller.Wait() })
		w.pass(10 * time.Second)
		test(w)
	})
}

// compareAndSwap gives a fake client the API server's UIDs and conflicts, since a pass may run on a stale cache.
func compareAndSwap(tracker clienttesting.ObjectTracker) clienttesting.ReactionFunc {
	return func(action clienttesting.Action) (bool, runtime.Object, error) {
		write, isWrite := action.(interface{ GetObject() runtime.Object })
		if !isWrite {
			return false, nil, nil
		}
		obj := write.GetObject().(metav1.Object)
		have, err := tracker.Get(action.GetResource(), action.GetNamespace(), obj.GetName())
		if action.GetVerb() == "create" {
			obj.SetUID(types.UID(rand.Text()))
		} else if version := obj.GetResourceVersion(); err == nil && version != "" && version != have.(metav1.Object).GetResourceVersion() {
			return true, nil, rt.Conflict
		}
		obj.SetResourceVersion(rand.Text())
		return false, nil, nil
	}
}

func (w *world) configure(name string, data map[string]string) {
	w.settings.OnChange(rt.Settings(name, data))
}

func (w *world) set(change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change()
}

func (w *world) pass(d time.Duration) {
	for range d / report.Interval {
		secrets := must(fakekube.Get(w.ctx).Tracker().List(corev1.SchemeGroupVersion.WithResource("secrets"), corev1.SchemeGroupVersion.WithKind("Secret"), system.Namespace()))
		w.set(func() {
			if w.gatewayStuck {
				return
			}
			w.loaded, w.answers = map[types.UID]int64{}, nil
			for _, secret := range secrets.(*corev1.SecretList).Items {
				if manifest, ok := certsecret.Read(&secret); ok && manifest.Retired == nil {
					w.loaded[secret.UID], w.answers = manifest.Version, append(w.answers, manifest.Challenges...)
				} else if certsecret.IsAdmins(secret.Name) {
					w.loaded[secret.UID] = certificates.Leaf(secret.Data[corev1.TLSCertKey]).NotAfter.Unix()
				}
			}
		})
		report.AggregatorFrom(w.ctx).Apply("gateway", report.Report{Full: true, Routes: w.loaded})
		time.Sleep(report.Interval)
		synctest.Wait()
	}
}

func (w *world) client() typed.HostCertificateInterface {
	return fakeclient.Get(w.ctx).CertificatesV1alpha1().HostCertificates(rt.Namespace)
}

func (w *world) create(c *v1alpha1.HostCertificate) {
	must(w.client().Create(w.ctx, c, metav1.CreateOptions{}))
}

func (w *world) get() *v1alpha1.HostCertificate {
	return must(w.client().Get(w.ctx, name, metav1.GetOptions{}))
}

// stored returns the gateways' Secret, or nil.
func (w *world) stored() *stored {
	secret, err := fakekube.Get(w.ctx).CoreV1().Secrets(system.Namespace()).Get(w.ctx, certsecret.Name(rt.Namespace, host), metav1.GetOptions{})
	if err != nil {
		return nil
	}
	return decode(secret, host)
}

// want requires that "<status> <reason>: <message>" of a condition holds each of words.
func (w *world) want(condition apis.ConditionType, words ...string) {
	w.t.Helper()
	v := conditions.Get(w.get(), condition)
	for _, word := range words {
		if text := fmt.Sprintf("%s %s: %s", v.Status, v.Reason, v.Message); !strings.Contains(text, word) {
			w.t.Fatalf("%s is %q, want %q", condition, text, word)
		}
	}
}

func (w *world) wantOrders(orders, issued int) {
	w.t.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.ca.orders) != orders || w.ca.issued != issued {
		w.t.Fatalf("There were %d orders and %d certificates, want %d and %d", len(w.ca.orders), w.ca.issued, orders, issued)
	}
}

func (w *world) answered(token string) bool {
	return !w.unreachable && len(w.answers) == 1 && w.answers[0].Token == token
}

func (w *world) selfCheck(_ context.Context, challenge certsecret.Challenge) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.answered(challenge.Token) {
		return errors.New("nothing answers")
	}
	return nil
}

// authority issues at once. It fails the test if it is asked to validate a host that would not pass.
type authority struct {
	*world
	down bool
	// refusal is the answer to a new order, verdict that to a validation, and busy that to the next download.
	refusal, verdict, busy *acme.Error
	orders                 []*fakeOrder
	issued                 int
}

type fakeOrder struct {
	phase   acme.Phase
	failure *acme.Error
	chain   []byte
}

func (a *authority) open(context.Context, *config.ACME) (acme.Authority, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.down {
		return nil, &acme.Error{Message: "connection refused"}
	}
	return a, nil
}

func (a *authority) Place(context.Context, string) (string, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.orders = append(a.orders, new(fakeOrder)); a.refusal != nil {
		return "", a.refusal
	}
	return fmt.Sprint(len(a.orders) - 1), nil
}

func (a *authority) order(url string) *fakeOrder {
	var i int
	must(fmt.Sscan(url, &i))
	return a.orders[i]
}

func (a *authority) Read(_ context.Context, url string) (acme.Order, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if failure := a.order(url).failure; failure != nil {
		return acme.Order{}, failure
	}
	return acme.Order{Phase: a.order(url).phase, Challenge: certsecret.Challenge{Host: host, Token: url, Answer: "answer"}}, nil
}

func (a *authority) Validate(_ context.Context, o acme.Order) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.answered(o.Challenge.Token) {
		a.t.Error("A validation was asked for that would fail")
	}
	*a.order(o.Challenge.Token) = fakeOrder{phase: acme.Validated, failure: a.verdict}
	return nil
}

func (a *authority) Finalize(_ context.Context, o acme.Order, key []byte) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	block, _ := pem.Decode(key)
	signer := must(x509.ParsePKCS8PrivateKey(block.Bytes)).(crypto.Signer)
	template := &x509.Certificate{DNSNames: []string{host}, NotBefore: time.Now(), NotAfter: time.Now().Add(lifetime)}
	der := must(x509.CreateCertificate(rand.Reader, template, template, signer.Public(), signer))
	*a.order(o.Challenge.Token) = fakeOrder{phase: acme.Issued, chain: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})}
	a.issued++
	return nil
}

func (a *authority) Download(_ context.Context, o acme.Order) ([]byte, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if busy := a.busy; busy != nil {
		a.busy = nil
		return nil, busy
	}
	return a.order(o.Challenge.Token).chain, nil
}

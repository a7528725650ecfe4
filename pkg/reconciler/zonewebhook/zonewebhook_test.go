package zonewebhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	_ "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret/fake"
	"knative.dev/pkg/system"
	"knative.dev/pkg/webhook"
	certresources "knative.dev/pkg/webhook/certificates/resources"

	"ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/caches"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
)

func init() { injection.Fake.RegisterFilteredInformers(caches.Inject) }

// installation is the controller, running in virtual time on what config/zones ships.
type installation struct {
	t    *testing.T
	kube kubernetes.Interface
}

func wantingCA(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: name, Labels: map[string]string{zones.LabelInjectCA: "true", zones.LabelCANamespace: system.Namespace()}}
}

func install(t *testing.T, certificates map[string][]byte, more ...runtime.Object) installation {
	ctx, impl, _ := reconcilertest.Start(t, func(ctx context.Context, w configmap.Watcher) *controller.Impl {
		return NewController(webhook.WithOptions(ctx, webhook.Options{ServiceName: "zones", SecretName: "certs"}), w)
	}, append(more,
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: system.Namespace(), UID: "namespace"}},
		&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: "certs"}, Data: certificates},
		&registrationv1.ValidatingWebhookConfiguration{ObjectMeta: wantingCA(configurationName)},
	)...)
	if _, serves := impl.Reconciler.(webhook.AdmissionController); !serves {
		t.Fatal("sharedmain would serve no webhook")
	}
	go func() { _ = impl.Run(ctx) }()
	synctest.Wait()
	return installation{t, fakekube.Get(ctx)}
}

func (i installation) certificates() map[string][]byte {
	secret, err := i.kube.CoreV1().Secrets(system.Namespace()).Get(i.t.Context(), "certs", metav1.GetOptions{})
	i.must(err)
	return secret.Data
}

func (i installation) configuration() *registrationv1.ValidatingWebhookConfiguration {
	synctest.Wait()
	configuration, err := i.kube.AdmissionregistrationV1().ValidatingWebhookConfigurations().Get(i.t.Context(), configurationName, metav1.GetOptions{})
	i.must(err)
	return configuration
}

func (i installation) wantTrusted(data map[string][]byte, by *registrationv1.ValidatingWebhookConfiguration) {
	i.t.Helper()
	pair, err := tls.X509KeyPair(data[certresources.ServerCert], data[certresources.ServerKey])
	i.must(err)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(by.Webhooks[0].ClientConfig.CABundle)
	_, err = pair.Leaf.Verify(x509.VerifyOptions{Roots: roots, DNSName: "zones." + system.Namespace() + ".svc"})
	i.must(err)
}

func (i installation) must(err error) {
	if i.t.Helper(); err != nil {
		i.t.Fatal(err)
	}
}

func issued(t *testing.T, service string, lasts time.Duration) map[string][]byte {
	key, cert, ca, err := certresources.CreateCerts(t.Context(), service, system.Namespace(), time.Now().Add(lasts))
	if err != nil {
		t.Fatal(err)
	}
	return map[string][]byte{certresources.ServerKey: key, certresources.ServerCert: cert, certresources.CACert: ca}
}

func TestSituation30ACertificateForAnotherNameIsReissued(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		i := install(t, issued(t, "other", certificateLifetime))
		i.wantTrusted(i.certificates(), i.configuration())
	})
}

func TestSituation31WebhooksFailClosedOnlyWhereNeededAndStayAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		set := func(namespace, label string) *appsv1.StatefulSet {
			return &appsv1.StatefulSet{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "a", Labels: map[string]string{label: "true"}}}
		}
		i := install(t, nil, set("plain", zones.LabelGroup), set("fixed", zones.LabelNoDownscale),
			&rolloutv1.ZoneAwarePodDisruptionBudget{ObjectMeta: metav1.ObjectMeta{Namespace: "budgeted", Name: "b"}})
		_, err := i.kube.AppsV1().StatefulSets("later").Create(t.Context(), set("later", zones.LabelPrepareDownscale), metav1.CreateOptions{})
		i.must(err)

		var closed []string
		configuration := i.configuration()
		for _, w := range configuration.Webhooks {
			if *w.FailurePolicy == registrationv1.Fail {
				closed = append(closed, strings.Join([]string{
					w.Rules[0].Resources[0], w.MatchConditions[0].Name, metav1.FormatLabelSelector(w.ObjectSelector), metav1.FormatLabelSelector(w.NamespaceSelector),
				}, " | "))
			}
		}
		if diff := cmp.Diff([]string{
			"statefulsets | decreases | grafana.com/no-downscale=true | <none>",
			"statefulsets/scale | decreases | <none> | kubernetes.io/metadata.name in (fixed)",
			"statefulsets | decreases | grafana.com/prepare-downscale=true | <none>",
			"statefulsets/scale | decreases | <none> | kubernetes.io/metadata.name in (later)",
			"pods/eviction | pod-of-a-statefulset | <none> | kubernetes.io/metadata.name in (budgeted)",
			"zoneawarepoddisruptionbudgets | not-being-deleted | <none> | <none>",
		}, closed); diff != "" {
			t.Errorf("webhooks that fail closed (-want, +got):\n%s", diff)
		}
		if owners := configuration.OwnerReferences; len(owners) != 1 || owners[0].UID != "namespace" {
			t.Errorf("owners = %v, want our namespace", owners)
		}

		api := i.kube.AdmissionregistrationV1().ValidatingWebhookConfigurations()
		i.must(api.Delete(t.Context(), configurationName, metav1.DeleteOptions{}))
		time.Sleep(time.Minute)
		if left, err := api.List(t.Context(), metav1.ListOptions{}); err != nil || len(left.Items) > 0 {
			t.Errorf("after the uninstall: %v, %v", left, err)
		}
	})
}

func TestTheCertificateRenewsItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		i := install(t, issued(t, "zones", 2*time.Hour))
		time.Sleep(3 * time.Hour)
		i.wantTrusted(i.certificates(), i.configuration())
	})
}

func TestOtherConfigurationsGetTheCAIfTheyAskForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		foreign := wantingCA("foreign")
		foreign.Labels[zones.LabelCANamespace] = "mimir"
		hooks := []registrationv1.MutatingWebhook{{Name: "hook"}}
		i := install(t, nil,
			&registrationv1.MutatingWebhookConfiguration{ObjectMeta: wantingCA("asking"), Webhooks: hooks},
			&registrationv1.MutatingWebhookConfiguration{ObjectMeta: foreign, Webhooks: slices.Clone(hooks)})
		list, err := i.kube.AdmissionregistrationV1().MutatingWebhookConfigurations().List(t.Context(), metav1.ListOptions{})
		i.must(err)
		for _, c := range list.Items {
			if filled := bytes.Equal(c.Webhooks[0].ClientConfig.CABundle, i.certificates()[certresources.CACert]); filled != (c.Name == "asking") {
				t.Errorf("%s has our CA: %v", c.Name, filled)
			}
		}
	})
}

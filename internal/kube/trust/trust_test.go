package trust_test

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/admissionregistration/v1/mutatingwebhookconfiguration/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/admissionregistration/v1/validatingwebhookconfiguration/fake"
	"knative.dev/pkg/controller"
	_ "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret/fake"
	rtesting "knative.dev/pkg/reconciler/testing"
	"knative.dev/pkg/system"
	"knative.dev/pkg/webhook"
	certresources "knative.dev/pkg/webhook/certificates/resources"

	"ebbtide.dev/serving/internal/kube/trust"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestConfigurationsTrustALongLivedCertificate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel, informers := rtesting.SetupFakeContextWithCancel(t, func(ctx context.Context) context.Context {
			return webhook.WithOptions(controller.WithResyncPeriod(ctx, 0), webhook.Options{ServiceName: "webhook", SecretName: "certs"})
		})
		controllers := []*controller.Impl{trust.NewCertificateController(ctx, nil), trust.NewController(ctx, "hook", struct{ webhook.AdmissionController }{})}
		if _, serves := controllers[1].Reconciler.(webhook.AdmissionController); !serves {
			t.Fatal("sharedmain would serve no webhook")
		}
		var running sync.WaitGroup
		running.Go(must(rtesting.RunAndSyncInformers(ctx, informers...)))
		running.Go(func() { _ = controller.StartAll(ctx, controllers...) })
		defer running.Wait()
		defer cancel()

		client, named := fakekube.Get(ctx), metav1.ObjectMeta{Name: "hook"}
		secrets, hooks := client.CoreV1().Secrets(system.Namespace()), client.AdmissionregistrationV1()
		empty := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: "certs"}}
		must(hooks.MutatingWebhookConfigurations().Create(ctx, &admissionregistrationv1.MutatingWebhookConfiguration{
			ObjectMeta: named, Webhooks: make([]admissionregistrationv1.MutatingWebhook, 1),
		}, metav1.CreateOptions{}))
		synctest.Wait()
		must(secrets.Create(ctx, empty, metav1.CreateOptions{}))
		synctest.Wait()
		must(hooks.ValidatingWebhookConfigurations().Create(ctx, &admissionregistrationv1.ValidatingWebhookConfiguration{
			ObjectMeta: named, Webhooks: make([]admissionregistrationv1.ValidatingWebhook, 2),
		}, metav1.CreateOptions{}))

		verify := func() []byte {
			synctest.Wait()
			data := must(secrets.Get(ctx, "certs", metav1.GetOptions{})).Data
			leaf := must(tls.X509KeyPair(data[certresources.ServerCert], data[certresources.ServerKey])).Leaf
			for _, config := range []admissionregistrationv1.WebhookClientConfig{
				must(hooks.MutatingWebhookConfigurations().Get(ctx, "hook", metav1.GetOptions{})).Webhooks[0].ClientConfig,
				must(hooks.ValidatingWebhookConfigurations().Get(ctx, "hook", metav1.GetOptions{})).Webhooks[1].ClientConfig,
			} {
				roots := x509.NewCertPool()
				roots.AppendCertsFromPEM(config.CABundle)
				options := x509.VerifyOptions{Roots: roots, DNSName: "webhook." + system.Namespace() + ".svc", CurrentTime: time.Now().AddDate(9, 0, 0)}
				if _, err := leaf.Verify(options); err != nil {
					t.Error("Verify() =", err)
				}
			}
			return leaf.Raw
		}
		first := verify()
		must(secrets.Update(ctx, empty, metav1.UpdateOptions{}))
		if bytes.Equal(first, verify()) {
			t.Error("emptying the Secret did not renew the certificate")
		}

		// What another installation left behind: a certificate about to expire, and one for another name.
		for service, lasts := range map[string]time.Duration{"webhook": 48 * time.Hour, "other": 1000 * time.Hour} {
			key, cert, ca, err := certresources.CreateCerts(ctx, service, system.Namespace(), time.Now().Add(lasts))
			left := must(empty.DeepCopy(), err)
			left.Data = map[string][]byte{certresources.ServerKey: key, certresources.ServerCert: cert, certresources.CACert: ca}
			must(secrets.Update(ctx, left, metav1.UpdateOptions{}))
			time.Sleep(2 * time.Hour)
			verify()
		}
	})
}

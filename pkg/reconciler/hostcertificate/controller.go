// Package hostcertificate has each HostCertificate's certificate issued and renewed, by the built-in ACME client or by
// cert-manager, and keeps it in a Secret that gateways serve.
package hostcertificate

import (
	"context"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	secretinformer "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret"
	pkgreconciler "knative.dev/pkg/reconciler"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config/live"
	"ebbtide.dev/serving/internal/api/statuscas"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/crd/client/injection/client"
	certificateinformer "ebbtide.dev/serving/internal/crd/client/injection/informers/certificates/v1alpha1/hostcertificate"
	ledgerinformer "ebbtide.dev/serving/internal/crd/client/injection/informers/certificates/v1alpha1/orderledger"
	certificatereconciler "ebbtide.dev/serving/internal/crd/client/injection/reconciler/certificates/v1alpha1/hostcertificate"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/acme"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/certmanager"
)

// NewController returns the controller of HostCertificates.
func NewController(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	accounts := &acme.Accounts{
		Client: kubeclient.Get(ctx).CoreV1().Secrets(system.Namespace()),
		Lister: secretinformer.Get(ctx).Lister().Secrets(system.Namespace()),
	}
	return (&reconciler{open: accounts.Open, selfCheck: acme.SelfCheck}).start(ctx, configMaps)
}

func (r *reconciler) start(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	informer, ledgerInformer, secrets := certificateinformer.Get(ctx), ledgerinformer.Get(ctx), secretinformer.Get(ctx)
	r.kube, r.client, r.reports = kubeclient.Get(ctx), client.Get(ctx), report.AggregatorFrom(ctx)
	r.secrets = secrets.Lister().Secrets(system.Namespace())
	r.secretsByCertificate = watch.NewIndex(secrets, "host-certificate", func(secret *corev1.Secret) []string {
		if key, ok := certificateOf(secret); ok {
			return []string{key.String()}
		}
		return nil
	})
	r.ledgers.client = r.client.CertificatesV1alpha1().OrderLedgers(system.Namespace())
	r.ledgers.lister = ledgerInformer.Lister().OrderLedgers(system.Namespace())

	var impl *controller.Impl
	var settings *live.Store
	enqueueAll := func() { impl.GlobalResync(informer.Informer()) }
	enqueueUser := func(secret *corev1.Secret) {
		if key, ok := certificateOf(secret); ok {
			impl.EnqueueKey(key)
		} else if certsecret.IsAdmins(secret.Name) || secret.Name == settings.Load().ACME.ExternalAccountSecret {
			enqueueAll()
		}
	}
	impl = certificatereconciler.NewImpl(statuscas.WithCertificates(ctx), r, func(*controller.Impl) controller.Options {
		settings = live.NewStore(ctx, configMaps, func(string) { enqueueAll() })
		return controller.Options{ConfigStore: settings, PromoteFunc: func(pkgreconciler.Bucket) {
			// A new leader is given the HostCertificates that exist, and must also see to the Secrets of those that do not.
			for _, secret := range watch.Sorted[*corev1.Secret](secrets.Informer().GetStore().List()) {
				enqueueUser(secret)
			}
		}}
	})
	metrics.Publish(ctx, source{impl.Reconciler.(leader), informer.Lister(), r.secrets}.write)
	reconcile.Wrap(ctx, informer, impl)

	watch.SameName(informer, impl)
	watch.Each(secrets, enqueueUser)
	r.admins = certificates.NewAdmins(ctx, func(*corev1.Secret) {}) // enqueueUser sees them too.
	watch.Each(ledgerInformer, func(*v1alpha1.OrderLedger) {
		impl.FilteredGlobalResync(func(obj any) bool {
			reason := conditions.Get(obj.(*v1alpha1.HostCertificate), v1alpha1.ConditionUpToDate).Reason
			return reason == reasonBackingOff || reason == reasonQuotaExhausted
		}, informer.Informer())
	})
	r.watchCertManager(ctx, impl, enqueueAll)

	secretsByUID := watch.ByUID[*corev1.Secret](secrets)
	r.reports.Watch(report.Watcher{
		Members: func() { watch.EnqueueIf(informer, impl, dependsOnGateways) },
		Route: func(uid types.UID) {
			for _, secret := range secretsByUID.Get(string(uid)) {
				if key, ok := certificateOf(secret); ok {
					if certificate, err := informer.Lister().HostCertificates(key.Namespace).Get(key.Name); err == nil && dependsOnGateways(certificate) {
						impl.EnqueueKey(key)
					}
				} else if certsecret.IsAdmins(secret.Name) {
					watch.EnqueueIf(informer, impl, dependsOnGateways)
				}
			}
		},
	})
	return impl
}

// dependsOnGateways reports whether a HostCertificate may be waiting for gateways to serve it, or to answer a challenge.
func dependsOnGateways(certificate *v1alpha1.HostCertificate) bool {
	return !conditions.Current(certificate, v1alpha1.ConditionServed).IsTrue() || !conditions.Current(certificate, v1alpha1.ConditionUpToDate).IsTrue()
}

func (r *reconciler) watchCertManager(ctx context.Context, impl *controller.Impl, enqueueAll func()) {
	c := &r.certManager
	c.certificates, c.issuers, c.clusterIssuers = certmanager.Certificates(ctx), certmanager.Issuers(ctx), certmanager.ClusterIssuers(ctx)
	c.certificatesByHost = watch.NewIndex(c.certificates, "host", func(cert *certmanager.Certificate) (keys []string) {
		for _, host := range cert.Spec.DNSNames {
			keys = append(keys, watch.Key(cert.Namespace, host))
		}
		return keys
	})
	c.challengesByHost = watch.NewIndex(certmanager.Challenges(ctx), "host", func(challenge *certmanager.Challenge) []string {
		return []string{watch.Key(challenge.Namespace, challenge.Spec.DNSName)}
	})

	c.certificates.OnInstalledChange(enqueueAll)
	watch.Each(c.certificates, func(cert *certmanager.Certificate) {
		watch.Enqueue(impl, cert.Namespace, cert.Name) // It may be in the way of one of ours.
		for _, host := range cert.Spec.DNSNames {
			watch.Enqueue(impl, cert.Namespace, certificates.Name(strings.ToLower(host)))
		}
	})
	watch.Each(certmanager.Challenges(ctx), func(challenge *certmanager.Challenge) {
		watch.Enqueue(impl, challenge.Namespace, certificates.Name(challenge.Spec.DNSName), certificates.Name("*."+challenge.Spec.DNSName))
	})
	watch.Each(c.clusterIssuers, func(*certmanager.Issuer) { enqueueAll() })
	watch.Each(c.issuers, func(issuer *certmanager.Issuer) {
		impl.FilteredGlobalResync(func(obj any) bool { return obj.(metav1.Object).GetNamespace() == issuer.Namespace }, certificateinformer.Get(ctx).Informer())
	})
}

// certificateOf returns the HostCertificate that a Secret is for, if it is for one.
func certificateOf(secret *corev1.Secret) (types.NamespacedName, bool) {
	if manifest, ok := certsecret.Read(secret); ok && manifest.Host != "" {
		return types.NamespacedName{Namespace: manifest.Namespace, Name: certificates.Name(manifest.Host)}, true
	}
	return types.NamespacedName{}, false
}

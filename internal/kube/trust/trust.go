// Package trust serves admission webhooks from sharedmain, and has the API server trust them.
//
// What a webhook matches is written in its manifest, and only the CA bundle is filled in at run time.
// So a webhook is in force from the moment it is applied, and GitOps tools see no drift in its rules.
package trust

import (
	"context"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	mutatinginformer "knative.dev/pkg/client/injection/kube/informers/admissionregistration/v1/mutatingwebhookconfiguration"
	validatinginformer "knative.dev/pkg/client/injection/kube/informers/admissionregistration/v1/validatingwebhookconfiguration"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	secretinformer "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret"
	"knative.dev/pkg/system"
	"knative.dev/pkg/webhook"

	"ebbtide.dev/serving/internal/kube/certificate"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
)

const lifetime = 10 * 365 * 24 * time.Hour

// NewCertificateController keeps a certificate in the Secret that webhook.Options names.
func NewCertificateController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	secrets, options, client := secretinformer.Get(ctx), webhook.GetOptions(ctx), kubeclient.Get(ctx).CoreV1()
	issuer := certificate.Issuer{Service: options.ServiceName, Lifetime: lifetime}
	key := types.NamespacedName{Namespace: system.Namespace(), Name: options.SecretName}

	impl := reconcile.Singleton{Name: "WebhookCertificates", Key: key, OnLeader: func(ctx context.Context) error {
		secret, err := secrets.Lister().Secrets(key.Namespace).Get(key.Name)
		if err != nil {
			return fmt.Errorf("the webhooks have no certificate; apply the release again: %w", err)
		}
		wait, err := issuer.Sync(ctx, client, secret)
		return reconcile.Result(err, wait)
	}}.Build(ctx)
	watchName(secrets, key.Name, impl, key)
	return impl
}

// NewController returns a controller through which sharedmain serves hook. It keeps the CA bundle
// current in the mutating or validating webhook configuration of the given name.
func NewController(ctx context.Context, configuration string, hook webhook.AdmissionController) *controller.Impl {
	secrets, mutating, validating := secretinformer.Get(ctx), mutatinginformer.Get(ctx), validatinginformer.Get(ctx)
	secretName, client := webhook.GetOptions(ctx).SecretName, kubeclient.Get(ctx).AdmissionregistrationV1()
	key := types.NamespacedName{Name: configuration}

	// A lister fails only if the object is missing. Its creation will trigger another reconcile.
	impl := reconcile.Singleton{Name: configuration, Key: key, Webhook: hook, OnLeader: func(ctx context.Context) error {
		var errs []error
		if secret, err := secrets.Lister().Secrets(system.Namespace()).Get(secretName); err == nil {
			if have, err := mutating.Lister().Get(configuration); err == nil {
				errs = append(errs, certificate.Publish(ctx, client.MutatingWebhookConfigurations(), have, secret))
			}
			if have, err := validating.Lister().Get(configuration); err == nil {
				errs = append(errs, certificate.Publish(ctx, client.ValidatingWebhookConfigurations(), have, secret))
			}
		}
		return errors.Join(errs...)
	}}.Build(ctx)
	watchName(secrets, secretName, impl, key)
	watchName(mutating, configuration, impl, key)
	watchName(validating, configuration, impl, key)
	return impl
}

// watchName enqueues key whenever the object of the given name changes.
func watchName(informer watch.Informer, name string, impl *controller.Impl, key types.NamespacedName) {
	watch.Each(informer, func(obj metav1.Object) {
		if obj.GetName() == name {
			impl.EnqueueKey(key)
		}
	})
}

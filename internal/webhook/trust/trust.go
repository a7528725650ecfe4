// Package trust serves admission webhooks from sharedmain, and has the API server trust them.
//
// What a webhook matches is written in its manifest, and only the CA bundle is filled in at run time.
// So a webhook is in force from the moment it is applied, and GitOps tools see no drift in its rules.
package trust

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	admissionlisters "k8s.io/client-go/listers/admissionregistration/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	mutatinginformer "knative.dev/pkg/client/injection/kube/informers/admissionregistration/v1/mutatingwebhookconfiguration"
	validatinginformer "knative.dev/pkg/client/injection/kube/informers/admissionregistration/v1/validatingwebhookconfiguration"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	secretinformer "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/reconciler"
	"knative.dev/pkg/system"
	"knative.dev/pkg/webhook"
	"knative.dev/pkg/webhook/certificates"
	certresources "knative.dev/pkg/webhook/certificates/resources"
)

// lifetime replaces the week of knative.dev/pkg, which renews CA and certificate at one stroke and so
// fails admission for a moment each time. To renew sooner, empty the Secret.
const lifetime = 10 * 365 * 24 * time.Hour

func init() {
	certresources.MakeSecret = func(ctx context.Context, name, namespace, service string) (*corev1.Secret, error) {
		key, cert, ca, err := certresources.CreateCerts(ctx, service, namespace, time.Now().Add(lifetime))
		return &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: namespace},
			Data:       map[string][]byte{certresources.ServerKey: key, certresources.ServerCert: cert, certresources.CACert: ca},
		}, err
	}
}

// NewCertificateController fills the Secret in webhook.Options with a long-lived certificate.
func NewCertificateController(ctx context.Context, watcher configmap.Watcher) *controller.Impl {
	return certificates.NewController(ctx, watcher)
}

// NewController returns a controller through which sharedmain serves hook. It keeps the CA bundle
// current in the mutating or validating webhook configuration of the given name.
func NewController(ctx context.Context, configuration string, hook webhook.AdmissionController) *controller.Impl {
	secrets, mutating, validating := secretinformer.Get(ctx), mutatinginformer.Get(ctx), validatinginformer.Get(ctx)
	key := types.NamespacedName{Name: configuration}
	r := &bundler{
		AdmissionController: hook,
		key:                 key,
		secretName:          webhook.GetOptions(ctx).SecretName,
		client:              kubeclient.Get(ctx),
		secrets:             secrets.Lister().Secrets(system.Namespace()),
		mutating:            mutating.Lister(),
		validating:          validating.Lister(),
	}
	r.PromoteFunc = func(bucket reconciler.Bucket, enqueue func(reconciler.Bucket, types.NamespacedName)) error {
		enqueue(bucket, key)
		return nil
	}
	impl := controller.NewContext(ctx, r, controller.ControllerOptions{
		WorkQueueName: configuration,
		Logger:        logging.FromContext(ctx).Named(configuration),
		RateLimiter:   workqueue.NewTypedItemExponentialFailureRateLimiter[any](10*time.Millisecond, 10*time.Second),
	})

	for informer, name := range map[cache.SharedIndexInformer]string{
		secrets.Informer(): r.secretName, mutating.Informer(): configuration, validating.Informer(): configuration,
	} {
		_, _ = informer.AddEventHandler(cache.FilteringResourceEventHandler{ // Fails only once the informer has stopped.
			FilterFunc: controller.FilterWithName(name),
			Handler:    controller.HandleAll(impl.EnqueueSentinel(key)),
		})
	}
	return impl
}

type bundler struct {
	webhook.AdmissionController
	reconciler.LeaderAwareFuncs

	key        types.NamespacedName
	secretName string

	client     kubernetes.Interface
	secrets    corelisters.SecretNamespaceLister
	mutating   admissionlisters.MutatingWebhookConfigurationLister
	validating admissionlisters.ValidatingWebhookConfigurationLister
}

// Reconcile implements controller.Reconciler. Whatever is missing wakes it when it appears.
func (r *bundler) Reconcile(ctx context.Context, key string) error {
	if !r.IsLeaderFor(r.key) {
		return controller.NewSkipKey(key)
	}
	secret, err := r.secrets.Get(r.secretName)
	if err != nil || len(secret.Data[certresources.CACert]) == 0 {
		return ignoreNotFound(err)
	}
	ca := secret.Data[certresources.CACert]
	if err := errors.Join(ignoreNotFound(r.syncMutating(ctx, ca)), ignoreNotFound(r.syncValidating(ctx, ca))); err != nil {
		return fmt.Errorf("set the CA bundle of %s: %w", r.key.Name, err)
	}
	return nil
}

func (r *bundler) syncMutating(ctx context.Context, ca []byte) error {
	stored, err := r.mutating.Get(r.key.Name)
	if err != nil {
		return err
	}
	want, changed := stored.DeepCopy(), false
	for i := range want.Webhooks {
		changed = setBundle(&want.Webhooks[i].ClientConfig, ca) || changed
	}
	if changed {
		_, err = r.client.AdmissionregistrationV1().MutatingWebhookConfigurations().Update(ctx, want, metav1.UpdateOptions{})
	}
	return err
}

func (r *bundler) syncValidating(ctx context.Context, ca []byte) error {
	stored, err := r.validating.Get(r.key.Name)
	if err != nil {
		return err
	}
	want, changed := stored.DeepCopy(), false
	for i := range want.Webhooks {
		changed = setBundle(&want.Webhooks[i].ClientConfig, ca) || changed
	}
	if changed {
		_, err = r.client.AdmissionregistrationV1().ValidatingWebhookConfigurations().Update(ctx, want, metav1.UpdateOptions{})
	}
	return err
}

func setBundle(config *admissionregistrationv1.WebhookClientConfig, ca []byte) (changed bool) {
	changed = !bytes.Equal(config.CABundle, ca)
	config.CABundle = ca
	return changed
}

func ignoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

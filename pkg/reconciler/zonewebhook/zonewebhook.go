package zonewebhook

import (
	"context"
	"errors"
	"fmt"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/kube/certificate"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/zones/admission"
	"ebbtide.dev/serving/internal/zones/caches"
	"ebbtide.dev/serving/internal/zones/metrics"
)

// configurationName is the ValidatingWebhookConfiguration that config/zones ships empty. We fill it in but never
// create it, so it cannot block an install or come back after an uninstall.
const configurationName = "zones.ebbtide.dev"

type reconciler struct {
	kube    kubernetes.Interface
	caches  *caches.Caches
	secrets corelisters.SecretLister
	secret  types.NamespacedName
	issuer  certificate.Issuer
}

// sync renews the certificate when that is due, and publishes its CA.
func (r *reconciler) sync(ctx context.Context) error {
	secret, err := r.secrets.Secrets(r.secret.Namespace).Get(r.secret.Name)
	if err != nil {
		return fmt.Errorf("the webhooks have no certificate; apply config/zones again: %w", err)
	}
	publishErr := r.publish(ctx, secret)
	wait, renewErr := r.issuer.Sync(ctx, r.kube.CoreV1(), secret)
	return reconcile.Result(errors.Join(publishErr, renewErr), wait)
}

// publish gives our CA to every configuration that asks for it.
func (r *reconciler) publish(ctx context.Context, secret *corev1.Secret) error {
	var errs []error
	api := r.kube.AdmissionregistrationV1()
	for _, have := range r.caches.Validating.All() {
		if have.Name == configurationName {
			errs = append(errs, r.register(ctx, have, certificate.Bundle(secret)))
		} else {
			errs = append(errs, certificate.Publish(ctx, api.ValidatingWebhookConfigurations(), have, secret))
		}
	}
	for _, have := range r.caches.Mutating.All() {
		errs = append(errs, certificate.Publish(ctx, api.MutatingWebhookConfigurations(), have, secret))
	}
	return errors.Join(errs...)
}

// register fills in our own configuration, once there is a certificate to answer its calls with.
func (r *reconciler) register(ctx context.Context, have *registrationv1.ValidatingWebhookConfiguration, caBundle []byte) error {
	if len(caBundle) == 0 {
		return nil
	}
	want := have.DeepCopy()
	service := registrationv1.ServiceReference{Namespace: r.secret.Namespace, Name: r.issuer.Service, Port: ptr.To[int32](443)}
	want.Webhooks = admission.Registration(r.caches, service, caBundle)
	keepForeignSelectors(want.Webhooks, have.Webhooks)
	adoptErr := r.adopt(ctx, want)
	return errors.Join(adoptErr, certificate.Update(ctx, r.kube.AdmissionregistrationV1().ValidatingWebhookConfigurations(), have, want))
}

// adopt makes our namespace the configuration's owner, so that deleting the namespace also removes the webhooks.
func (r *reconciler) adopt(ctx context.Context, configuration metav1.Object) error {
	if len(configuration.GetOwnerReferences()) > 0 {
		return nil
	}
	namespace, err := r.kube.CoreV1().Namespaces().Get(ctx, r.secret.Namespace, metav1.GetOptions{})
	if err != nil {
		return err
	}
	configuration.SetOwnerReferences([]metav1.OwnerReference{{APIVersion: "v1", Kind: "Namespace", Name: namespace.Name, UID: namespace.UID}})
	return nil
}

func (r *reconciler) recordFailurePolicies(context.Context) error {
	var webhooks []metrics.Webhook
	add := func(kind, name string, policy *registrationv1.FailurePolicyType) {
		webhooks = append(webhooks, metrics.Webhook{Type: kind, Name: name, FailsOpen: ptr.Deref(policy, registrationv1.Fail) == registrationv1.Ignore})
	}
	for _, configuration := range r.caches.Validating.All() {
		for _, webhook := range configuration.Webhooks {
			add("ValidatingWebhook", webhook.Name, webhook.FailurePolicy)
		}
	}
	for _, configuration := range r.caches.Mutating.All() {
		for _, webhook := range configuration.Webhooks {
			add("MutatingWebhook", webhook.Name, webhook.FailurePolicy)
		}
	}
	metrics.FailurePolicies(webhooks)
	return nil
}

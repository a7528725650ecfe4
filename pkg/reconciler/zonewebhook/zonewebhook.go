package zonewebhook

import (
	"context"
	"errors"
	"fmt"
	"time"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/controller"
	pkgreconciler "knative.dev/pkg/reconciler"
	certresources "knative.dev/pkg/webhook/certificates/resources"

	"ebbtide.dev/serving/internal/zones/admission"
	"ebbtide.dev/serving/internal/zones/caches"
	"ebbtide.dev/serving/internal/zones/metrics"
	"ebbtide.dev/serving/pkg/reconciler/internal/setup"
)

// configurationName is the ValidatingWebhookConfiguration that config/zones ships empty. It is filled
// in here and never created, so it neither blocks an install nor comes back after an uninstall.
const configurationName = "zones.ebbtide.dev"

type reconciler struct {
	pkgreconciler.LeaderAwareFuncs

	kube    kubernetes.Interface
	caches  *caches.Caches
	secrets corelisters.SecretLister
	secret  types.NamespacedName
	service string
}

// Reconcile has one key, that of the Secret.
func (r *reconciler) Reconcile(ctx context.Context, key string) error {
	r.measure()
	if !r.IsLeaderFor(r.secret) {
		return controller.NewSkipKey(key)
	}
	ctx, cancel := context.WithTimeout(ctx, pkgreconciler.DefaultTimeout)
	defer cancel()

	secret, err := r.secrets.Secrets(r.secret.Namespace).Get(r.secret.Name)
	if err != nil {
		return fmt.Errorf("the webhooks have no certificate; apply config/zones again: %w", err)
	}
	registerErr := r.register(ctx, secret.Data[certresources.CACert])

	data, renewAt, err := renew(ctx, secret.Data, r.service, r.secret.Namespace, time.Now())
	if err == nil && data != nil {
		secret = secret.DeepCopy()
		secret.Data = data
		_, err = r.kube.CoreV1().Secrets(secret.Namespace).Update(ctx, secret, metav1.UpdateOptions{})
	}
	return setup.Result(errors.Join(registerErr, unlessRaced(err)), time.Until(renewAt))
}

func (r *reconciler) register(ctx context.Context, caBundle []byte) error {
	if len(caBundle) == 0 {
		return nil
	}
	var errs []error
	api := r.kube.AdmissionregistrationV1()
	for _, have := range r.caches.Validating.All() {
		want := have.DeepCopy()
		for i := range want.Webhooks {
			want.Webhooks[i].ClientConfig.CABundle = caBundle
		}
		if want.Name == configurationName {
			service := registrationv1.ServiceReference{Namespace: r.secret.Namespace, Name: r.service, Port: ptr.To[int32](443)}
			want.Webhooks = admission.Registration(r.caches, service, caBundle)
			errs = append(errs, r.adopt(ctx, want))
		}
		if !equality.Semantic.DeepEqual(have, want) {
			_, err := api.ValidatingWebhookConfigurations().Update(ctx, want, metav1.UpdateOptions{})
			errs = append(errs, unlessRaced(err))
		}
	}
	for _, have := range r.caches.Mutating.All() {
		want := have.DeepCopy()
		for i := range want.Webhooks {
			want.Webhooks[i].ClientConfig.CABundle = caBundle
		}
		if !equality.Semantic.DeepEqual(have, want) {
			_, err := api.MutatingWebhookConfigurations().Update(ctx, want, metav1.UpdateOptions{})
			errs = append(errs, unlessRaced(err))
		}
	}
	return errors.Join(errs...)
}

// adopt ties the configuration to our namespace, so that deleting just that leaves no webhook behind.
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

func (r *reconciler) measure() {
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
}

// unlessRaced drops the error of a write that lost to another, whose watch event starts a new pass.
func unlessRaced(err error) error {
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

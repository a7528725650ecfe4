package certificate

import (
	"context"
	"fmt"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Configuration is either kind of webhook configuration.
type Configuration[C any] interface {
	*registrationv1.MutatingWebhookConfiguration | *registrationv1.ValidatingWebhookConfiguration
	GetName() string
	DeepCopy() C
}

// Updater is the client of one kind of Configuration.
type Updater[C any] interface {
	Update(context.Context, C, metav1.UpdateOptions) (C, error)
}

// Publish has every webhook of a configuration trust the certificate in secret, if there is one yet.
func Publish[C Configuration[C]](ctx context.Context, client Updater[C], have C, secret *corev1.Secret) error {
	bundle := Bundle(secret)
	if len(bundle) == 0 {
		return nil
	}
	want := have.DeepCopy()
	switch want := any(want).(type) {
	case *registrationv1.MutatingWebhookConfiguration:
		for i := range want.Webhooks {
			want.Webhooks[i].ClientConfig.CABundle = bundle
		}
	case *registrationv1.ValidatingWebhookConfiguration:
		for i := range want.Webhooks {
			want.Webhooks[i].ClientConfig.CABundle = bundle
		}
	}
	return Update(ctx, client, have, want)
}

// Update writes a configuration if it has changed. The caller must watch it.
func Update[C Configuration[C]](ctx context.Context, client Updater[C], have, want C) error {
	if equality.Semantic.DeepEqual(have, want) {
		return nil
	}
	if _, err := client.Update(ctx, want, metav1.UpdateOptions{}); unlessRaced(err) != nil {
		return fmt.Errorf("update the webhook configuration %s: %w", want.GetName(), err)
	}
	return nil
}

// unlessRaced drops the error of a write that lost to another, whose watch event starts a new pass.
func unlessRaced(err error) error {
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

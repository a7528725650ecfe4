// Package webhook admits Ebbtide's resources and ConfigMaps. config/webhooks.yaml says which requests
// reach it.
package webhook

import (
	"context"
	"fmt"
	"time"

	"go.uber.org/zap"
	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/system"
	"knative.dev/pkg/webhook"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config/live"
	"ebbtide.dev/serving/internal/kube/startup"
	"ebbtide.dev/serving/internal/kube/trust"
)

// The names of the webhook configurations. They are Knative's, so that installing over it replaces them.
const (
	defaultingName = "webhook.serving.knative.dev"
	validationName = "validation.webhook.serving.knative.dev"
	configMapsName = "config.webhook.serving.knative.dev"
)

// WithOptions prepares the context that sharedmain gets.
func WithOptions(ctx context.Context) context.Context {
	return webhook.WithOptions(ctx, webhook.Options{
		ServiceName: "webhook",
		SecretName:  "webhook-certs",
		Port:        startup.WebhookPort(),
		// API servers need this long to stop calling a terminating pod.
		GracePeriod: 5 * time.Second,
	})
}

// Controllers returns the constructors that sharedmain needs to serve admission.
func Controllers() []injection.ControllerConstructor {
	return []injection.ControllerConstructor{
		trust.NewCertificateController,
		func(ctx context.Context, watcher configmap.Watcher) *controller.Impl {
			return trust.NewController(ctx, defaultingName, defaulter{settings(ctx, watcher)})
		},
		func(ctx context.Context, watcher configmap.Watcher) *controller.Impl {
			return trust.NewController(ctx, validationName, validator{settings(ctx, watcher)})
		},
		func(ctx context.Context, _ configmap.Watcher) *controller.Impl {
			return trust.NewController(ctx, configMapsName, configMapValidator{})
		},
		newPlaceholderController,
	}
}

// settings returns a function that gives a request's context all that defaulting and validation read.
func settings(ctx context.Context, watcher configmap.Watcher) func(context.Context) context.Context {
	store, self := live.NewStore(ctx, watcher), ownUsername(ctx)
	return func(ctx context.Context) context.Context {
		return admission.WithController(store.ToContext(ctx), self)
	}
}

func ownUsername(ctx context.Context) string {
	review, err := kubeclient.Get(ctx).AuthenticationV1().SelfSubjectReviews().
		Create(ctx, &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
	if err == nil {
		return review.Status.UserInfo.Username
	}
	usual := fmt.Sprintf("system:serviceaccount:%s:controller", system.Namespace())
	logging.FromContext(ctx).Warnw("Cannot learn the controller's user name", "assuming", usual, zap.Error(err))
	return usual
}

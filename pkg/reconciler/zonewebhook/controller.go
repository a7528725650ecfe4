// Package zonewebhook serves the webhooks of the zones binary, and keeps their certificate and their
// registration with the API server up to date.
package zonewebhook

import (
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	secretinformer "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret"
	"knative.dev/pkg/system"
	"knative.dev/pkg/webhook"

	"ebbtide.dev/serving/internal/kube/certificate"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/zones/admission"
	"ebbtide.dev/serving/internal/zones/arbiter"
	"ebbtide.dev/serving/internal/zones/caches"
	"ebbtide.dev/serving/pkg/client/injection/client"
)

const (
	// serviceAccount is that of our pods in config/zones.
	serviceAccount = "zones"

	certificateLifetime = 365 * 24 * time.Hour
)

// NewController returns the controller of the webhooks. The context must have webhook.Options.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	c, secrets, options := caches.Get(ctx), secretinformer.Get(ctx), webhook.GetOptions(ctx)
	key := types.NamespacedName{Namespace: system.Namespace(), Name: options.SecretName}
	r := &reconciler{
		kube: kubeclient.Get(ctx), caches: c, secrets: secrets.Lister(), secret: key,
		issuer: certificate.Issuer{Service: options.ServiceName, Lifetime: certificateLifetime},
	}
	impl := reconcile.Singleton{Name: "zonewebhook", Key: key, OnEveryReplica: r.recordFailurePolicies, OnLeader: r.sync, Webhook: &admission.Webhooks{
		Arbiter: &arbiter.Arbiter{Kube: r.kube, Client: client.Get(ctx), Compiler: c.Compiler},
		Caches:  c,
		Self:    "system:serviceaccount:" + key.Namespace + ":" + serviceAccount,
	}}.Build(ctx)

	for _, informer := range []watch.Informer{secrets, c.Validating, c.Mutating, c.Sets, c.Budgets} {
		watch.Each(informer, func(metav1.Object) { impl.EnqueueKey(key) })
	}
	return impl
}

package serverlessservice

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/types"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	podinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered"
	serviceinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/service"
	sliceinformer "knative.dev/pkg/client/injection/kube/informers/discovery/v1/endpointslice/filtered"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/api/statuscas"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	"ebbtide.dev/serving/pkg/client/injection/client"
	sksinformer "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/serverlessservice"
	generated "ebbtide.dev/serving/pkg/client/injection/reconciler/networking/v1alpha1/serverlessservice"
)

// NewController returns the controller of ServerlessServices.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	all := sksinformer.Get(ctx)
	services := serviceinformer.Get(ctx)
	slices := sliceinformer.Get(ctx, keys.RevisionUID)
	pods := podinformer.Get(ctx, keys.RevisionUID)

	r := &Reconciler{
		kube:     kubeclient.Get(ctx),
		client:   client.Get(ctx),
		reports:  report.AggregatorFrom(ctx),
		services: services.Lister(),
		slices:   watch.ByLabel[*discoveryv1.EndpointSlice](slices, discoveryv1.LabelServiceName),
		pods:     watch.ByLabel[*corev1.Pod](pods, keys.RevisionUID),
	}
	impl := reconcile.Wrap(ctx, all, generated.NewImpl(statuscas.With(ctx), r))

	watch.SameName(all, impl)
	watch.Label(services, keys.Revision, impl)
	// Whatever holds a Revision's name may give it up.
	watch.Each(services, func(service *corev1.Service) {
		if _, err := all.Lister().ServerlessServices(service.Namespace).Get(service.Name); err == nil {
			watch.Enqueue(impl, service.Namespace, service.Name)
		}
	})
	watch.Label(slices, keys.Revision, impl)

	// Pods and gateways matter only where there are slots to give out.
	limited := watch.NewIndex(all, "limited", func(sks *v1alpha1.ServerlessService) []string {
		if sks.Spec.ContainerConcurrency <= 0 {
			return nil
		}
		return []string{sks.Labels[keys.RevisionUID]}
	})
	enqueueLimited := func(revision types.UID) {
		for _, sks := range limited.Get(string(revision)) {
			watch.Enqueue(impl, sks.Namespace, sks.Name)
		}
	}
	watch.Each(pods, func(pod *corev1.Pod) { enqueueLimited(types.UID(pod.Labels[keys.RevisionUID])) })
	r.reports.Watch(report.Watcher{Released: enqueueLimited, Members: func() { watch.EnqueueIf(all, impl, r.dependsOnMembers) }})
	return impl
}

// dependsOnMembers reports whether a Revision's slots have an owner, have had one lately, or need one.
func (r *Reconciler) dependsOnMembers(sks *v1alpha1.ServerlessService) bool {
	if slots := sks.Status.Slots; slots != nil && (slots.Owner != nil || len(slots.Former) > 0) {
		return true
	}
	return sks.Spec.ContainerConcurrency > 0 && len(r.podsOf(sks)) > 0
}

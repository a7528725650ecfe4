// Package serverlessservice gives each Revision its core Services and, where containerConcurrency
// is limited, a gateway that owns its slots.
package serverlessservice

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"knative.dev/pkg/kmap"
	"knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/takeover"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	"ebbtide.dev/serving/pkg/client/clientset/versioned"
	generated "ebbtide.dev/serving/pkg/client/injection/reconciler/networking/v1alpha1/serverlessservice"
	"ebbtide.dev/serving/pkg/reconciler/serverlessservice/resources"
)

const (
	reasonNoHealthyBackends = "NoHealthyBackends"
	reasonLabelMissing      = "LabelMissing"

	populated = v1alpha1.ServerlessServiceConditionEndpointsPopulated
)

// Reconciler owns the status of ServerlessServices.
type Reconciler struct {
	kube    kubernetes.Interface
	client  versioned.Interface
	reports *report.Aggregator

	services corelisters.ServiceLister
	slices   watch.Index[*discoveryv1.EndpointSlice]
	pods     watch.Index[*corev1.Pod]
}

var _ generated.Interface = (*Reconciler)(nil)

// ReconcileKind implements generated.Interface.
func (r *Reconciler) ReconcileKind(ctx context.Context, sks *v1alpha1.ServerlessService) reconciler.Event {
	conditions.ResetIfStale(sks)
	if sks.Labels[keys.RevisionUID] == "" {
		conditions.Set(sks, populated, conditions.False(reasonLabelMissing,
			"Label %s, which selects the pods, is missing. Delete this object; its Revision makes a new one.", keys.RevisionUID))
		return nil
	}

	// Under a quota on Services the private one comes first, as the Revision cannot do without it.
	serviceErr := r.syncPrivateService(ctx, sks)
	if serviceErr == nil {
		serviceErr = r.syncPublicService(ctx, sks)
	}
	retireErr := r.deleteRetired(ctx, sks)
	recheckIn, slotsErr := r.assignSlots(ctx, sks)
	return reconcile.Result(errors.Join(serviceErr, retireErr, slotsErr), recheckIn)
}

func (r *Reconciler) syncPrivateService(ctx context.Context, sks *v1alpha1.ServerlessService) error {
	want := resources.MakePrivateService(sks)
	parent := child.ParentOf(sks, r.client.NetworkingV1alpha1().ServerlessServices(sks.Namespace))
	_, err := child.Sync(ctx, parent, r.services.Services(sks.Namespace), r.kube.CoreV1().Services(sks.Namespace), want,
		func(have *corev1.Service) {
			if takeover.IsKnatives(have) {
				return // Knative's activator depends on its ports. `kubectl ebb migrate finish` deletes it.
			}
			// Labels are merged, since admission webhooks add their own.
			have.Labels = kmap.Union(have.Labels, want.Labels)
			have.Spec.Selector, have.Spec.Ports = want.Spec.Selector, want.Spec.Ports
		})
	if err != nil {
		if !child.IsStaleCache(err) {
			conditions.Set(sks, populated, conditions.OfChild(err))
		}
		return fmt.Errorf("private Service: %w", err)
	}

	sks.Status.ServiceName, sks.Status.PrivateServiceName = want.Name, want.Name
	conditions.Set(sks, populated, endpointsVerdict(r.slices.Get(watch.Key(sks.Namespace, want.Name))))
	return nil
}

// syncPublicService sets no condition: a Revision serves its Routes just as well without a name of its own.
func (r *Reconciler) syncPublicService(ctx context.Context, sks *v1alpha1.ServerlessService) error {
	want := resources.MakePublicService(sks)
	if len(validation.IsDNS1035Label(want.Name)) > 0 {
		return nil
	}
	parent := child.ParentOf(sks, r.client.NetworkingV1alpha1().ServerlessServices(sks.Namespace))
	_, err := child.Sync(ctx, parent, r.services.Services(sks.Namespace), r.kube.CoreV1().Services(sks.Namespace), want,
		func(have *corev1.Service) {
			if !takeover.IsKnatives(have) {
				have.Spec.ExternalName = want.Spec.ExternalName
			}
		})
	if err != nil && !errors.As(err, new(*child.NotOwnedError)) {
		return fmt.Errorf("public Service: %w", err)
	}
	return nil
}

// endpointsVerdict does not mention the number of pods, so that scaling writes status only to and from zero.
func endpointsVerdict(slices []*discoveryv1.EndpointSlice) conditions.Verdict {
	for _, slice := range slices {
		for _, endpoint := range slice.Endpoints {
			if ready := endpoint.Conditions.Ready; ready == nil || *ready {
				return conditions.True()
			}
		}
	}
	return conditions.Unknown(reasonNoHealthyBackends, "No pod is ready. Gateways hold requests until one is.")
}

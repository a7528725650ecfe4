// Package bridge keeps Knative's ingress working during a migration. That ingress can send only to a core Service
// in the Route's own namespace, and not every kind follows an ExternalName. So `kubectl ebb migrate` labels
// Services that have no selector, and we keep the gateways in their Endpoints.
//
// We write Endpoints, as Knative does, because some networking layers read nothing else. Kubernetes mirrors them to
// EndpointSlices for the others. The right to write them is granted only while a migration lasts.
package bridge

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/keys"
)

type reconciler struct {
	kube kubernetes.Interface
	// written holds what this leader last gave each Service. It saves a write for every bridge when one is added.
	written map[types.UID]gateways
}

// gateways is where the ready gateways take in-cluster requests.
type gateways struct {
	addresses []string
	port      int32
}

func isBridge(service *corev1.Service) bool {
	return service.Labels[keys.Bridge] != "" && len(service.Spec.Selector) == 0 && len(service.Spec.Ports) > 0 && service.DeletionTimestamp == nil
}

func (r *reconciler) sync(ctx context.Context, bridges []*corev1.Service, gatewaySlices []*discoveryv1.EndpointSlice) error {
	want, written := readyGateways(gatewaySlices), map[types.UID]gateways{}
	var errs []error
	for _, service := range bridges {
		if have, ok := r.written[service.UID]; !ok || have.port != want.port || !slices.Equal(have.addresses, want.addresses) {
			// An update with no resourceVersion creates Endpoints, or replaces whatever is there.
			if _, err := r.kube.CoreV1().Endpoints(service.Namespace).Update(ctx, makeEndpoints(service, want), metav1.UpdateOptions{}); err != nil {
				errs = append(errs, fmt.Errorf("write the Endpoints of %s/%s: %w", service.Namespace, service.Name, err))
				continue
			}
		}
		written[service.UID] = want
	}
	r.written = written
	return errors.Join(errs...)
}

func readyGateways(gatewaySlices []*discoveryv1.EndpointSlice) (ready gateways) {
	for _, slice := range gatewaySlices {
		for _, endpoint := range slice.Endpoints {
			if ptr.Deref(endpoint.Conditions.Ready, true) && len(slice.Ports) > 0 {
				ready.addresses, ready.port = append(ready.addresses, endpoint.Addresses...), ptr.Deref(slice.Ports[0].Port, 0)
			}
		}
	}
	slices.Sort(ready.addresses)
	ready.addresses = slices.Compact(ready.addresses)
	return ready
}

//nolint:staticcheck // The package comment says why these are not EndpointSlices.
func makeEndpoints(service *corev1.Service, ready gateways) *corev1.Endpoints {
	endpoints := &corev1.Endpoints{ObjectMeta: metav1.ObjectMeta{Namespace: service.Namespace, Name: service.Name}}
	if len(ready.addresses) == 0 {
		return endpoints
	}
	subset := corev1.EndpointSubset{Ports: []corev1.EndpointPort{{Name: service.Spec.Ports[0].Name, Port: ready.port}}}
	for _, address := range ready.addresses {
		subset.Addresses = append(subset.Addresses, corev1.EndpointAddress{IP: address})
	}
	endpoints.Subsets = append(endpoints.Subsets, subset)
	return endpoints
}

// Package resources builds the children of a ServerlessService.
package resources

import (
	"maps"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"knative.dev/pkg/kmeta"
	"knative.dev/pkg/network"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

// PrivateServiceName returns the name of the Service that lists a Revision's pods.
func PrivateServiceName(revision string) string { return kmeta.ChildName(revision, "-private") }

// MakePrivateService returns that Service. It is headless, so that a Revision costs no cluster IP.
func MakePrivateService(sks *v1alpha1.ServerlessService) *corev1.Service {
	return &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{
			Name:            PrivateServiceName(sks.Name),
			Namespace:       sks.Namespace,
			Labels:          maps.Clone(sks.Labels),
			OwnerReferences: []metav1.OwnerReference{*kmeta.NewControllerRef(sks)},
		},
		Spec: corev1.ServiceSpec{
			ClusterIP: corev1.ClusterIPNone,
			Selector:  map[string]string{keys.RevisionUID: sks.Labels[keys.RevisionUID]},
			Ports: []corev1.ServicePort{{
				Name:       "http",
				Protocol:   corev1.ProtocolTCP,
				Port:       80,
				TargetPort: intstr.FromInt32(sks.Spec.Port),
			}},
		},
	}
}

// MakePublicService returns the Service that gives a Revision its own name in the cluster's DNS. It is an alias
// of the internal gateway, so it too costs no cluster IP.
func MakePublicService(sks *v1alpha1.ServerlessService) *corev1.Service {
	service := MakePrivateService(sks)
	service.Name = sks.Name
	service.Spec = corev1.ServiceSpec{
		Type:         corev1.ServiceTypeExternalName,
		ExternalName: network.GetServiceHostname(keys.InternalGateway, system.Namespace()),
	}
	return service
}

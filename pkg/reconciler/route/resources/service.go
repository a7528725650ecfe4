package resources

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/kmap"
	"knative.dev/pkg/kmeta"
	"knative.dev/pkg/network"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// MakeService returns the core Service that gives a Route or tag its name in the cluster's DNS.
// It is an alias of the internal gateway, so it costs no cluster IP.
func MakeService(route *v1.Route, name string) *corev1.Service {
	return &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       route.Namespace,
			Name:            name,
			OwnerReferences: []metav1.OwnerReference{*kmeta.NewControllerRef(route)},
			Labels:          kmap.Union(kmap.ExcludeKeys(route.Labels, keys.Visibility), map[string]string{keys.Route: route.Name}),
			Annotations:     kmap.Copy(route.Annotations),
		},
		Spec: corev1.ServiceSpec{
			Type:         corev1.ServiceTypeExternalName,
			ExternalName: network.GetServiceHostname(keys.InternalGateway, system.Namespace()),
			Ports: []corev1.ServicePort{{
				Name:        "http2",
				Protocol:    corev1.ProtocolTCP,
				AppProtocol: ptr.To("kubernetes.io/h2c"),
				Port:        80,
				TargetPort:  intstr.FromInt32(80),
			}},
		},
	}
}

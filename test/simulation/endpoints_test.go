package simulation

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"knative.dev/pkg/kmap"
)

// publishEndpoints keeps an EndpointSlice for each core Service with a selector. Slices lag behind pods.
func publishEndpoints(w *world) {
	sync := w.debounced(time.Second, func() {
		for _, service := range where(w.api, func(s *corev1.Service) bool { return s.Spec.Selector != nil }) {
			syncSlice(w.api, service)
		}
	})
	observe(w.api, func(*corev1.Pod, change) { sync() })
	observe(w.api, func(*corev1.Service, change) { sync() })
}

func syncSlice(api *apiServer, service *corev1.Service) {
	const actor = "endpoints"
	var endpoints []discoveryv1.Endpoint
	for _, pod := range list[*corev1.Pod](api) {
		if pod.Status.PodIP != "" && labels.ValidatedSetSelector(service.Spec.Selector).Matches(labels.Set(pod.Labels)) {
			endpoints = append(endpoints, discoveryv1.Endpoint{
				TargetRef:  &corev1.ObjectReference{UID: pod.UID},
				Conditions: discoveryv1.EndpointConditions{Ready: new(isReady(pod) && pod.DeletionTimestamp == nil)},
			})
		}
	}

	name := service.Name + "-" + string(service.UID)
	if stored := get[*discoveryv1.EndpointSlice](api, name); stored != nil {
		next := shallowCopy(stored)
		next.Endpoints = endpoints
		api.must(api.update(actor, next))
		return
	}
	api.must(api.create(actor, &discoveryv1.EndpointSlice{Endpoints: endpoints, ObjectMeta: metav1.ObjectMeta{
		Namespace:       namespace,
		Name:            name,
		Labels:          kmap.Union(service.Labels, map[string]string{discoveryv1.LabelServiceName: service.Name}),
		OwnerReferences: []metav1.OwnerReference{{UID: service.UID}},
	}}))
}

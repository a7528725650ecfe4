package bridge

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/service/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/factory/filtered/fake"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/keys"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
)

func bridge(name string) *corev1.Service {
	service := &corev1.Service{ObjectMeta: rt.Meta(name), Spec: corev1.ServiceSpec{Ports: []corev1.ServicePort{{Name: "http2", Port: 80}}}}
	service.Labels = map[string]string{keys.Bridge: "true"}
	return service
}

func gatewaySlice(ready map[string]bool) *discoveryv1.EndpointSlice {
	slice := &discoveryv1.EndpointSlice{
		ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: "slice", Labels: map[string]string{discoveryv1.LabelServiceName: keys.InternalGateway}},
		Ports:      []discoveryv1.EndpointPort{{Port: new(int32(8081))}},
	}
	for address, isReady := range ready {
		slice.Endpoints = append(slice.Endpoints, discoveryv1.Endpoint{Addresses: []string{address}, Conditions: discoveryv1.EndpointConditions{Ready: &isReady}})
	}
	return slice
}

func TestBridgesFollowTheReadyGateways(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, impl, _ := rt.Start(t, NewController, bridge("a"),
			rt.With(bridge("unlabelled"), func(s *corev1.Service) { s.Labels = nil }),
			rt.With(bridge("selecting"), func(s *corev1.Service) { s.Spec.Selector = map[string]string{"app": "other"} }))
		kube := fakekube.Get(ctx)
		var writes []string
		kube.PrependReactor("update", "endpoints", func(action clienttesting.Action) (bool, runtime.Object, error) {
			endpoints := action.(clienttesting.UpdateAction).GetObject().(*corev1.Endpoints) //nolint:staticcheck // It is what we write.
			write := endpoints.Name
			for _, subset := range endpoints.Subsets {
				for _, address := range subset.Addresses {
					write += fmt.Sprintf(" %s=%s:%d", subset.Ports[0].Name, address.IP, subset.Ports[0].Port)
				}
			}
			writes = append(writes, write)
			return true, endpoints, nil
		})
		rt.Lead(t, impl)
		gateways := discoveryv1.SchemeGroupVersion.WithResource("endpointslices")
		synctest.Wait()

		for _, step := range []struct {
			name   string
			change func() error
			want   []string
		}{
			{"only ready gateways count", func() error {
				return kube.Tracker().Add(gatewaySlice(map[string]bool{"192.0.2.1": true, "192.0.2.2": false}))
			},
				[]string{"a http2=192.0.2.1:8081"}},
			{"nothing has changed", func() error { return nil }, nil},
			{"a new bridge costs one write", func() error { return kube.Tracker().Add(bridge("b")) }, []string{"b http2=192.0.2.1:8081"}},
			{"a gateway is replaced", func() error {
				return kube.Tracker().Update(gateways, gatewaySlice(map[string]bool{"192.0.2.1": false, "192.0.2.2": true}), system.Namespace())
			}, []string{"a http2=192.0.2.2:8081", "b http2=192.0.2.2:8081"}},
			{"none is left", func() error { return kube.Tracker().Delete(gateways, system.Namespace(), "slice") }, []string{"a", "b"}},
		} {
			writes = nil
			if err := step.change(); err != nil {
				t.Fatal(err)
			}
			synctest.Wait()
			if err := impl.Reconciler.Reconcile(ctx, ""); err != nil || !slices.Equal(writes, step.want) {
				t.Errorf("%s: wrote %q with error %v, want %q", step.name, writes, err, step.want)
			}
		}
	})
}

package doctor

import (
	"context"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	kubeversion "k8s.io/apimachinery/pkg/version"
	discoveryfake "k8s.io/client-go/discovery/fake"
	kubefake "k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/kube/version"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	ebbtidefake "ebbtide.dev/serving/pkg/client/clientset/versioned/fake"
)

// installation is Serving alone, and healthy until a test changes it.
type installation struct {
	kubernetes          string
	apis                []string
	controller, gateway appsv1.Deployment
	service             corev1.Service
	autoscaler          autoscalingv2.HorizontalPodAutoscaler
	endpoints           discoveryv1.EndpointSlice
	domain              corev1.ConfigMap
	ca                  []byte
	dryRun              error
	dns                 string
	others              []runtime.Object
}

func named(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: servingNamespace, Name: name, Labels: map[string]string{}}
}

func running(name string) appsv1.Deployment {
	return appsv1.Deployment{
		ObjectMeta: named(name),
		Spec:       appsv1.DeploymentSpec{Replicas: new(int32(2))},
		Status:     appsv1.DeploymentStatus{Replicas: 2, UpdatedReplicas: 2, ReadyReplicas: 2},
	}
}

func healthy() *installation {
	i := &installation{
		kubernetes: "v1.34.1-gke.100",
		apis:       []string{"serving.knative.dev/v1", "serving.knative.dev/v1beta1", "autoscaling.internal.knative.dev/v1alpha1", "networking.internal.knative.dev/v1alpha1"},
		controller: running("controller"), gateway: running("gateway"),
		service:    corev1.Service{ObjectMeta: named("gateway"), Spec: corev1.ServiceSpec{Type: corev1.ServiceTypeLoadBalancer}},
		autoscaler: autoscalingv2.HorizontalPodAutoscaler{ObjectMeta: named("gateway")},
		endpoints:  discoveryv1.EndpointSlice{ObjectMeta: named("webhook"), Endpoints: []discoveryv1.Endpoint{{}}},
		domain:     corev1.ConfigMap{ObjectMeta: named("config-domain"), Data: map[string]string{"example.com": ""}},
		ca:         []byte("CA"), dns: "192.0.2.1",
	}
	i.service.Status.LoadBalancer.Ingress = []corev1.LoadBalancerIngress{{IP: "192.0.2.1"}}
	i.endpoints.Labels[discoveryv1.LabelServiceName] = "webhook"
	return i
}

func (i *installation) client() cluster.Client {
	objects := append([]runtime.Object{&i.controller, &i.gateway, &i.service, &i.autoscaler, &i.endpoints, &i.domain}, i.others...)
	for _, name := range []string{"validation.webhook.serving.knative.dev", "config.webhook.serving.knative.dev", "eviction.webhook.ebbtide.dev"} {
		objects = append(objects, &admissionv1.ValidatingWebhookConfiguration{
			ObjectMeta: metav1.ObjectMeta{Name: name},
			Webhooks:   []admissionv1.ValidatingWebhook{{ClientConfig: admissionv1.WebhookClientConfig{CABundle: i.ca}}},
		})
	}
	kube, ebbtide := kubefake.NewSimpleClientset(objects...), ebbtidefake.NewSimpleClientset()
	kube.Discovery().(*discoveryfake.FakeDiscovery).FakedServerVersion = &kubeversion.Info{GitVersion: i.kubernetes}
	for _, api := range i.apis {
		kube.Resources = append(kube.Resources, &metav1.APIResourceList{GroupVersion: api})
	}
	ebbtide.PrependReactor("create", "services", func(action clienttesting.Action) (bool, runtime.Object, error) {
		create := action.(clienttesting.CreateActionImpl)
		if len(create.CreateOptions.DryRun) == 0 {
			return true, nil, apierrors.NewInternalError(errors.New("this is no dry run"))
		}
		service := create.Object.(*v1.Service)
		service.Spec.Traffic = []v1.TrafficTarget{{LatestRevision: new(true)}}
		return true, service, i.dryRun
	})
	return cluster.Client{Kube: kube, Ebbtide: ebbtide, Namespace: "default"}
}

func TestExamine(t *testing.T) {
	type findings = map[string]Result
	for _, tc := range []struct {
		name   string
		change func(*installation)
		want   findings
	}{
		{"all is well", func(*installation) {}, findings{}},
		{"nothing is installed", func(i *installation) { i.apis = nil }, findings{"APIs": Failed}},
		{"a CRD is missing", func(i *installation) { i.apis = i.apis[:3] }, findings{"APIs": Failed}},
		{"Kubernetes is old", func(i *installation) { i.kubernetes = "v1.33.9" }, findings{"Kubernetes": Failed}},
		{"no gateway is ready", func(i *installation) { i.gateway.Status.ReadyReplicas = 0 }, findings{"Deployment gateway": Failed}},
		{"an upgrade is under way", func(i *installation) { i.gateway.Status.UpdatedReplicas = 1 }, findings{"Deployment gateway": Warning}},
		{"the versions differ", func(i *installation) { i.gateway.Labels[version.Label] = "v2" }, findings{"Versions": Warning}},
		{"the plugin is of another release", func(i *installation) {
			i.gateway.Labels[version.Label], i.controller.Labels[version.Label] = "v2", "v2"
		}, findings{"Versions": Warning}},
		{"Knative still runs", func(i *installation) { i.others = []runtime.Object{new(running("activator"))} }, findings{"Knative": Failed}},
		{"a migration needs Knative's activator", func(i *installation) {
			i.others = []runtime.Object{new(running("activator")), &corev1.ConfigMap{ObjectMeta: named("ebbtide-migration")}}
		}, findings{"Migration": Warning}},
		{"the webhooks have no pod", func(i *installation) { i.endpoints.Endpoints = nil }, findings{"Serving webhooks": Failed}},
		{"the webhooks have no CA", func(i *installation) { i.ca = nil }, findings{"Serving webhooks": Failed}},
		{"a firewall is in the way", func(i *installation) { i.dryRun = apierrors.NewInternalError(errors.New("failed calling webhook")) }, findings{"Serving webhooks": Failed}},
		{"the dry run gets no answer", func(i *installation) { i.dryRun = context.DeadlineExceeded }, findings{"Serving webhooks": Failed}},
		{"the user may create nothing", func(i *installation) { i.dryRun = apierrors.NewForbidden(corev1.Resource("services"), "", nil) }, findings{"Serving webhooks": Skipped}},
		{"there is no address", func(i *installation) { i.service.Status.LoadBalancer.Ingress = nil }, findings{"Gateway address": Warning}},
		{"there are no metrics", func(i *installation) {
			i.autoscaler.Status.Conditions = []autoscalingv2.HorizontalPodAutoscalerCondition{{Type: autoscalingv2.ScalingActive, Status: corev1.ConditionFalse}}
		}, findings{"Gateway autoscaler": Warning}},
		{"there is no domain", func(i *installation) { i.domain.Data = nil }, findings{"Domain": Warning}},
		{"the domain leads elsewhere", func(i *installation) { i.dns = "192.0.2.9" }, findings{"Domain": Warning}},
		{"a setting is invalid", func(i *installation) { i.domain.Data["not_a_domain"] = "" }, findings{"Settings": Failed, "Domain": Warning}},
		{"a setting of the gateways is invalid", func(i *installation) {
			i.others = []runtime.Object{&corev1.ConfigMap{ObjectMeta: named("config-gateway"), Data: map[string]string{"trusted-proxies": "nonsense"}}}
		}, findings{"Settings": Failed}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			i := healthy()
			tc.change(i)
			report, err := Examine(t.Context(), i.client(), func(context.Context, string) ([]string, error) { return []string{i.dns}, nil })
			if err != nil {
				t.Fatal(err)
			}
			got := findings{}
			for _, check := range report.Checks {
				if check.Result == OK {
					continue
				}
				if got[check.Name] = check.Result; check.Next == "" {
					t.Errorf("%+v names no next step", check)
				}
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("Findings (-want +got):\n%s\n%+v", diff, report.Checks)
			}
		})
	}
}

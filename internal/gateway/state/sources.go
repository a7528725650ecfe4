package state

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	ebbtideconfig "ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/gateway/tokens"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

// Sources are what a State watches.
type Sources struct {
	Routes, DomainMappings, ResolvedRoutes, ServerlessServices, Pods cache.ListerWatcher
	// Gateways are the gateways' own pods.
	Gateways cache.ListerWatcher
	// Secrets are those of the gateway's own namespace.
	Secrets cache.ListerWatcher
	// Settings is the one ConfigMap config-gateway.
	Settings cache.ListerWatcher

	// AllPods is watched, and Get is called, only once a policy needs it.
	AllPods cache.ListerWatcher
	Get     tokens.Get
}

// NewSources returns the Sources of a cluster. It uses no generated clientset, each of which would
// link in and register every API group of Kubernetes.
func NewSources(config *rest.Config, namespace string) (Sources, error) {
	scheme := runtime.NewScheme()
	err := errors.Join(corev1.AddToScheme(scheme), v1.AddToScheme(scheme), v1beta1.AddToScheme(scheme), v1alpha1.AddToScheme(scheme),
		routingv1alpha1.AddToScheme(scheme))
	if err != nil {
		return Sources{}, fmt.Errorf("register API types: %w", err)
	}
	httpClient, err := rest.HTTPClientFor(config)
	if err != nil {
		return Sources{}, fmt.Errorf("set up the API client: %w", err)
	}

	var errs []error
	clientFor := func(version schema.GroupVersion) *rest.RESTClient {
		config := rest.CopyConfig(config)
		config.GroupVersion, config.APIPath = &version, "/apis"
		config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
		if version.Group == "" {
			config.APIPath, config.ContentType = "/api", runtime.ContentTypeProtobuf
		}
		client, err := rest.RESTClientForConfigAndClient(config, httpClient)
		errs = append(errs, err)
		return client
	}
	source := func(version schema.GroupVersion, resource, namespace, labels, fields string) cache.ListerWatcher {
		return cache.NewFilteredListWatchFromClient(clientFor(version), resource, namespace, func(options *metav1.ListOptions) {
			options.LabelSelector, options.FieldSelector = labels, fields
			// Version 0 accepts a stale answer, and a gateway with no controller has only its first list to go by.
			if options.ResourceVersion == "0" && !options.Watch {
				options.ResourceVersion = ""
			}
		})
	}
	jsonClient := clientFor(v1.SchemeGroupVersion)
	sources := Sources{
		Get: func(ctx context.Context, path string) ([]byte, error) {
			return jsonClient.Get().AbsPath(path).DoRaw(ctx)
		},

		ResolvedRoutes:     source(routingv1alpha1.SchemeGroupVersion, "resolvedroutes", metav1.NamespaceAll, "", ""),
		AllPods:            source(corev1.SchemeGroupVersion, "pods", metav1.NamespaceAll, "", ""),
		Gateways:           source(corev1.SchemeGroupVersion, "pods", namespace, keys.GatewayPods, ""),
		Routes:             source(v1.SchemeGroupVersion, "routes", metav1.NamespaceAll, "", ""),
		DomainMappings:     source(v1beta1.SchemeGroupVersion, "domainmappings", metav1.NamespaceAll, "", ""),
		ServerlessServices: source(v1alpha1.SchemeGroupVersion, "serverlessservices", metav1.NamespaceAll, "", ""),
		Pods:               source(corev1.SchemeGroupVersion, "pods", metav1.NamespaceAll, keys.RevisionUID, ""),
		Secrets:            source(corev1.SchemeGroupVersion, "secrets", namespace, "", ""),
		Settings:           source(corev1.SchemeGroupVersion, "configmaps", namespace, "", "metadata.name="+ebbtideconfig.GatewayName),
	}
	return sources, errors.Join(errs...)
}

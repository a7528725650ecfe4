// Package observe sets the defaults of how the controller and the zone operator export metrics.
package observe

import (
	"context"
	"fmt"
	"log"
	"net"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"knative.dev/pkg/observability"
	pkgmetrics "knative.dev/pkg/observability/metrics"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/config"
)

// WithPrometheus gives sharedmain the settings of config-observability, with Prometheus on unless
// they say otherwise. The ConfigMap need not exist, and a bad one is passed over.
func WithPrometheus(ctx context.Context, cluster *rest.Config) context.Context {
	configMaps := kubernetes.NewForConfigOrDie(cluster).CoreV1().ConfigMaps(system.Namespace())
	stored, err := configMaps.Get(ctx, config.ObservabilityName, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		stored = &corev1.ConfigMap{}
	} else if err != nil {
		// To guess could open a port that the admin has closed.
		log.Fatalf("Cannot read %s: %v", config.ObservabilityName, err)
	}

	settings, err := Parse(stored.Data)
	if err != nil {
		log.Printf("Passing over %s: %v", config.ObservabilityName, err)
		settings, _ = Parse(nil)
	}
	return observability.WithConfig(ctx, settings)
}

// Parse lays the data of config-observability over our defaults. Blank counts as unset.
func Parse(data map[string]string) (*observability.Config, error) {
	merged := map[string]string{"metrics-protocol": pkgmetrics.ProtocolPrometheus}
	for key, value := range data {
		if value = config.Clean(value); value != "" {
			merged[key] = value
		}
	}
	settings, err := observability.NewFromMap(merged)
	if err != nil {
		return nil, err
	}
	// knative.dev/pkg finds this out only as it starts, and exits.
	if m := settings.Metrics; m.Protocol == pkgmetrics.ProtocolPrometheus && m.Endpoint != "" {
		_, port, _ := net.SplitHostPort(m.Endpoint)
		if n, err := strconv.ParseUint(port, 10, 16); err != nil || n < 1024 {
			return nil, fmt.Errorf("metrics-endpoint: invalid value %q: with prometheus it is where to listen, such as :9090, on a port from 1024", m.Endpoint)
		}
	}
	return settings, nil
}

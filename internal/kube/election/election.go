// Package election sets the defaults of leader election.
package election

import (
	"context"
	"errors"
	"log"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"knative.dev/pkg/kmap"
	"knative.dev/pkg/leaderelection"
	"knative.dev/pkg/system"
)

// With the 60 s of knative.dev/pkg, a crash would stop all reconciling for a minute.
var shortLeases = map[string]string{"lease-duration": "15s", "renew-deadline": "10s", "retry-period": "2s"}

// WithShortLeases gives sharedmain the settings of config-leader-election, laid over our defaults.
// The ConfigMap need not exist, and a bad one is passed over.
func WithShortLeases(ctx context.Context, config *rest.Config) context.Context {
	configMaps := kubernetes.NewForConfigOrDie(config).CoreV1().ConfigMaps(system.Namespace())
	stored, err := configMaps.Get(ctx, leaderelection.ConfigMapName(), metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		stored = &corev1.ConfigMap{}
	} else if err != nil {
		// Replicas that disagree on the number of buckets would both lead.
		log.Fatalf("Cannot read %s: %v", leaderelection.ConfigMapName(), err)
	}

	settings, err := Parse(stored.Data)
	if err != nil {
		log.Printf("Passing over %s: %v", leaderelection.ConfigMapName(), err)
		settings, _ = Parse(nil)
	}
	return leaderelection.WithConfig(ctx, settings)
}

// Parse lays the data of config-leader-election over our defaults.
func Parse(data map[string]string) (*leaderelection.Config, error) {
	settings, err := leaderelection.NewConfigFromMap(kmap.Union(shortLeases, data))
	if err != nil {
		return nil, err
	}
	// client-go panics on these.
	if settings.RetryPeriod <= 0 || settings.RenewDeadline*5 <= settings.RetryPeriod*6 || settings.LeaseDuration <= settings.RenewDeadline {
		return nil, errors.New("lease-duration must exceed renew-deadline, which must exceed 1.2 times retry-period")
	}
	return settings, nil
}

// Package startup prepares a process for knative.dev/pkg's sharedmain, with defaults that suit us better
// than its own. None of the ConfigMaps read here has to exist.
package startup

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"strconv"
	"strings"
	"unicode"

	"go.uber.org/zap/zapcore"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"knative.dev/pkg/kmap"
	"knative.dev/pkg/leaderelection"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/observability"
	observabilityconfigmap "knative.dev/pkg/observability/configmap"
	"knative.dev/pkg/observability/metrics"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/kube/version"
)

// Prepare adjusts cluster, and returns the context to pass to sharedmain with it.
func Prepare(ctx context.Context, component string, cluster *rest.Config) context.Context {
	log.Printf("Ebbtide %s %s", component, version.Get())
	cluster.Wrap(retryWatches)
	configMaps := corev1client.NewForConfigOrDie(cluster).ConfigMaps(system.Namespace())
	ctx = leaderelection.WithConfig(ctx, load(ctx, configMaps, leaderelection.ConfigMapName(), ParseLeaderElection))
	ctx = observability.WithConfig(ctx, load(ctx, configMaps, observabilityconfigmap.Name(), ParseObservability))
	return warnByDefault(ctx, configMaps, component)
}

// load parses a ConfigMap, and falls back to the defaults if it is missing or invalid. If it cannot be
// read the process exits, because a guess is unsafe: replicas that disagree on the number of buckets
// would both lead, and we might open a metrics port that the admin has closed.
func load[T any](ctx context.Context, configMaps corev1client.ConfigMapInterface, name string, parse func(map[string]string) (T, error)) T {
	var data map[string]string
	if stored, err := configMaps.Get(ctx, name, metav1.GetOptions{}); err == nil {
		data = stored.Data
	} else if !apierrors.IsNotFound(err) {
		log.Fatalf("Cannot read %s: %v", name, err)
	}
	settings, err := parse(data)
	if err != nil {
		log.Printf("Passing over %s: %v", name, err)
		settings, _ = parse(nil)
	}
	return settings
}

// ParseLeaderElection parses config-leader-election. The default lease is 15 s, because with the 60 s of
// knative.dev/pkg a crash would stop all reconciling for a minute.
func ParseLeaderElection(data map[string]string) (*leaderelection.Config, error) {
	defaults := map[string]string{"lease-duration": "15s", "renew-deadline": "10s", "retry-period": "2s"}
	settings, err := leaderelection.NewConfigFromMap(kmap.Union(defaults, data))
	if err != nil {
		return nil, err
	}
	// client-go panics on these.
	if settings.RetryPeriod <= 0 || settings.RenewDeadline*5 <= settings.RetryPeriod*6 || settings.LeaseDuration <= settings.RenewDeadline {
		return nil, errors.New("lease-duration must exceed renew-deadline, which must exceed 1.2 times retry-period")
	}
	return settings, nil
}

// ParseObservability parses config-observability. Prometheus is on by default, and a blank value counts as unset.
func ParseObservability(data map[string]string) (*observability.Config, error) {
	merged := map[string]string{"metrics-protocol": metrics.ProtocolPrometheus}
	for key, value := range data {
		if value = strings.TrimFunc(value, func(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Cf) }); value != "" {
			merged[key] = value
		}
	}
	settings, err := observability.NewFromMap(merged)
	if err != nil {
		return nil, err
	}
	// knative.dev/pkg would notice a bad endpoint only when it starts to listen, and would then exit.
	if m := settings.Metrics; m.Protocol == metrics.ProtocolPrometheus && m.Endpoint != "" {
		_, port, _ := net.SplitHostPort(m.Endpoint)
		if n, err := strconv.ParseUint(port, 10, 16); err != nil || n < 1024 {
			return nil, fmt.Errorf("metrics-endpoint: invalid value %q: with prometheus it is where to listen, such as :9090, on a port from 1024", m.Endpoint)
		}
	}
	return settings, nil
}

// warnByDefault logs only warnings and errors unless config-logging exists. At the info level,
// knative.dev/pkg logs every reconcile and every admission request.
func warnByDefault(ctx context.Context, configMaps corev1client.ConfigMapInterface, component string) context.Context {
	if _, err := configMaps.Get(ctx, logging.ConfigMapName(), metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		return ctx // sharedmain reads it again, and deals with any error.
	}
	return logging.WithConfig(ctx, &logging.Config{LoggingLevel: map[string]zapcore.Level{component: zapcore.WarnLevel}})
}

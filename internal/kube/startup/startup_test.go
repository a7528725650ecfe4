package startup

import (
	"testing"

	"go.uber.org/zap/zapcore"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/fake"
	"knative.dev/pkg/logging"
)

func TestParseObservability(t *testing.T) {
	const protocol, endpoint, refused = "metrics-protocol", "metrics-endpoint", ""
	for _, tc := range []struct {
		data map[string]string
		want string
	}{
		{nil, "prometheus"},
		{map[string]string{"runtime-profiling": "enabled", protocol: " "}, "prometheus"},
		{map[string]string{endpoint: ":9091"}, "prometheus"},
		{map[string]string{protocol: "none\n"}, "none"},
		{map[string]string{protocol: "grpc", endpoint: "collector:4317"}, "grpc"},
		{map[string]string{protocol: "carrier-pigeon"}, refused},
		{map[string]string{endpoint: "9091"}, refused},
		{map[string]string{endpoint: ":80"}, refused},
	} {
		got := refused
		settings, err := ParseObservability(tc.data)
		if err == nil {
			got = settings.Metrics.Protocol
		}
		if got != tc.want {
			t.Errorf("ParseObservability(%q) gives the protocol %q, error %v; want %q", tc.data, got, err, tc.want)
		}
	}
}

func TestWarnsWithoutTheConfigMap(t *testing.T) {
	ctx := warnByDefault(t.Context(), fake.NewClientset().CoreV1().ConfigMaps("system"), "controller")
	if _, level := logging.NewLoggerFromConfig(logging.GetConfig(ctx), "controller"); level.Level() != zapcore.WarnLevel {
		t.Errorf("The level is %v, want warn", level)
	}
}

func TestLeavesTheConfigMapInCharge(t *testing.T) {
	kube := fake.NewClientset(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "system", Name: "config-logging"}})
	if config := logging.GetConfig(warnByDefault(t.Context(), kube.CoreV1().ConfigMaps("system"), "controller")); config != nil {
		t.Errorf("config-logging is overridden by %+v", config)
	}
}

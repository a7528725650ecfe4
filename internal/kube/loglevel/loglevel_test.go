package loglevel

import (
	"testing"

	"go.uber.org/zap/zapcore"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/fake"
	"knative.dev/pkg/logging"
)

func TestWarnsWithoutTheConfigMap(t *testing.T) {
	ctx := WarnByDefault(t.Context(), fake.NewClientset().CoreV1().ConfigMaps("system"), "controller")
	if _, level := logging.NewLoggerFromConfig(logging.GetConfig(ctx), "controller"); level.Level() != zapcore.WarnLevel {
		t.Errorf("The level is %v, want warn", level)
	}
}

func TestLeavesTheConfigMapInCharge(t *testing.T) {
	kube := fake.NewClientset(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "system", Name: "config-logging"}})
	if config := logging.GetConfig(WarnByDefault(t.Context(), kube.CoreV1().ConfigMaps("system"), "controller")); config != nil {
		t.Errorf("config-logging is overridden by %+v", config)
	}
}

package webhook

import (
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

func TestConfigMaps(t *testing.T) {
	for _, tc := range []struct{ meta, data, refusal, warning string }{
		{"name: config-autoscaler", "max-scale: ' 5'", "", ""},
		{"name: config-autoscaler", "max-scale: five", `max-scale: invalid value "five"`, ""},
		{"name: config-network", "ingress-class: kourier", "", "ingress-class has no effect"},
		{"name: config-gc, annotations: {knative.dev/example-checksum: '0'}", "_example: edited", "", "_example was edited"},
		{"name: config-observability", "metrics-protocol: prometheus", "", ""},
		{"name: config-observability", "metrics-protocol: pigeon", "pigeon", ""},
		{"name: config-gateway", "proxy-protocol: required", "needs trusted-proxies", ""},
		{"name: config-gateway", "accessLog: all", "", "did you mean access-log"},
		{"name: config-logging", "loglevel.controller: loud", "loud", ""},
		{"name: config-leader-election", "buckets: '99'", "buckets", ""},
		{"name: config-leader-election", "lease-duration: 5s", "must exceed renew-deadline", ""},
		{"name: config-observability", "tracing-protocol: grpc, tracing-endpoint: 'collector:4317'", "", "set tracing-endpoint in config-gateway"},
		{"name: config-observability", "logging.enable-request-log: 'true'", "", "access-log in config-gateway"},
		{"name: config-tracing", "backend: zipkin", "", "set tracing-endpoint in config-gateway"},
		{"name: config-tracing", "_example: text", "", ""},
		{"name: autoscaler-config", "a: b", "", "did you mean config-autoscaler?"},
		{"name: config-netwerk", "a: b", "", "config-netwerk has no effect, as Ebbtide does not read it: its settings are in config-acme,"},
		{"name: unrelated", "a: b", "", ""},
	} {
		response := configMapValidator{}.Admit(t.Context(), &admissionv1.AdmissionRequest{
			Object: runtime.RawExtension{Raw: toJSON("{metadata: {" + tc.meta + "}, data: {" + tc.data + "}}")},
		})
		warnings := strings.Join(response.Warnings, "\n")
		if response.Allowed != (tc.refusal == "") || !response.Allowed && !strings.Contains(response.Result.Message, tc.refusal) ||
			(warnings == "") != (tc.warning == "") || !strings.Contains(warnings, tc.warning) {
			t.Errorf("%+v gives %v with warnings %q", tc, response.Result, warnings)
		}
	}
}

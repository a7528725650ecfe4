package v1

import (
	"strings"
	"testing"

	"knative.dev/pkg/apis"
	"sigs.k8s.io/yaml"

	"ebbtide.dev/serving/internal/api/config"
)

func TestStandbyAndScheduleAdmission(t *testing.T) {
	const (
		on         = "ebbtide.dev/standby: 30m"
		burstable  = "containers: [{image: a, resources: {requests: {cpu: 500m}}}]"
		guaranteed = "containers: [{image: a, resources: {limits: {cpu: 1, memory: 1Gi}}}]"
		fivePods   = "ebbtide.dev/schedule: 0 8 * * * UTC for 1h min-scale 5"
	)
	for _, tc := range []struct{ name, service, template, pod, refusal, warning string }{
		{name: "a burstable pod", template: on, pod: burstable},
		{name: "a CPU limit alone is a request too", template: on, pod: "containers: [{image: a, resources: {limits: {cpu: 1}}}]"},
		{name: "a lower request", template: on, pod: "containers: [{image: a, resources: {requests: {cpu: 900m}, limits: {cpu: 1, memory: 1Gi}}}]"},
		{name: "Guaranteed", template: on, pod: guaranteed, refusal: "Guaranteed"},
		{name: "Guaranteed, with standby off", template: "ebbtide.dev/standby: never", pod: guaranteed},
		{name: "no request", template: on, pod: "containers: [{image: a}]", warning: "no container requests more CPU than 10m"},
		{name: "cores for millicores", template: on + `, ebbtide.dev/standby-cpu: "10"`, pod: burstable, warning: "more CPU than 10:"},
		{name: "an init container", template: on, pod: burstable + ", initContainers: [{name: i, image: a, resources: {requests: {cpu: 1}}}]", warning: `init container "i"`},
		{name: "the HPA class", template: on + ", autoscaling.knative.dev/class: hpa.autoscaling.knative.dev", pod: burstable, refusal: "needs the class kpa"},
		{name: "a min-scale", template: on + `, autoscaling.knative.dev/min-scale: "1"`, pod: burstable, warning: "while min-scale is 1"},
		{name: "only the CPU", template: "ebbtide.dev/standby-cpu: 5m", pod: burstable, warning: "without ebbtide.dev/standby"},
		{name: "no CPU at all", template: on + `, ebbtide.dev/standby-cpu: "0"`, pod: burstable, refusal: "from 1m"},
		{name: "no period", template: `ebbtide.dev/standby: "true"`, pod: burstable, refusal: "or always"},
		{name: "standby on the Service", service: on, pod: burstable, refusal: "belongs on spec.template.metadata"},

		{name: "a schedule", service: fivePods, template: `autoscaling.knative.dev/max-scale: "5"`, pod: burstable},
		{name: "above max-scale", service: fivePods, template: `autoscaling.knative.dev/max-scale: "4"`, pod: burstable, warning: "asks for 5 pods, but max-scale"},
		{name: "on the template", template: fivePods, pod: burstable, refusal: "belongs on a Service or a Route"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var service Service
			manifest := "{metadata: {name: app, annotations: {" + tc.service + "}}, spec: {template: {metadata: {annotations: {" + tc.template + "}}, spec: {" + tc.pod + "}}}}"
			if err := yaml.UnmarshalStrict([]byte(manifest), &service); err != nil {
				t.Fatal(err)
			}
			cfg, _, err := config.Default().With(config.FeaturesName, map[string]string{"kubernetes.podspec-init-containers": "enabled"})
			if err != nil {
				t.Fatal(err)
			}
			ctx := apis.WithinCreate(config.ToContext(t.Context(), cfg))
			service.SetDefaults(ctx)
			errs := service.Validate(ctx)
			for level, want := range map[apis.DiagnosticLevel]string{apis.ErrorLevel: tc.refusal, apis.WarningLevel: tc.warning} {
				if got := errs.Filter(level).Error(); !strings.Contains(got, want) || (got == "") != (want == "") {
					t.Errorf("%v: got %q, want %q", level, got, want)
				}
			}
		})
	}
}

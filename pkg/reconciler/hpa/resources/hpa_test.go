package resources

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	"sigs.k8s.io/yaml"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

func TestMakeHPA(t *testing.T) {
	const (
		cpu80 = "metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]"
		rules = "{stabilizationWindowSeconds: 120, selectPolicy: Max, policies: ["
		all   = "{type: Percent, value: 100, periodSeconds: 15}]}"
	)
	for settings, spec := range map[string]string{
		"":                        cpu80,
		"window=":                 cpu80,
		"target=79.2":             cpu80,
		"metric=memory target=64": "metrics: [{type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 64Mi}}}]",
		"metric=Lag target=0.5":   "metrics: [{type: Pods, pods: {metric: {name: Lag}, target: {type: AverageValue, averageValue: 500m}}}]",
		"window=2m": cpu80 + ", behavior: {scaleUp: " + rules + "{type: Pods, value: 4, periodSeconds: 15}, " + all +
			", scaleDown: " + rules + all + "}",
	} {
		pa := &v1alpha1.PodAutoscaler{}
		pa.Annotations, pa.Spec.ScaleTargetRef.Name = map[string]string{keys.Class: keys.ClassHPA}, "app"
		for setting := range strings.FieldsSeq(settings) {
			key, value, _ := strings.Cut(setting, "=")
			pa.Annotations[annotations.AutoscalingPrefix+key] = value
		}
		var want autoscalingv2.HorizontalPodAutoscalerSpec
		if err := yaml.UnmarshalStrict([]byte("{scaleTargetRef: {name: app}, minReplicas: 2, maxReplicas: 5, "+spec+"}"), &want); err != nil {
			t.Fatal(err)
		}
		got := MakeHPA(pa, annotations.Scaling(pa.Annotations, 0, config.Default().Autoscaler), 2, 5)
		if diff := cmp.Diff(want, got.Spec); diff != "" {
			t.Errorf("%q (-want +got):\n%s", settings, diff)
		}
	}
}

package state

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

func TestSidecars(t *testing.T) {
	const (
		app   = "{name: app, env: [{name: K_REVISION}], ports: [{name: user-port, containerPort: 8080}]}"
		agent = "{name: agent, ports: [{name: agent-port, containerPort: 9081}]}"
	)
	for name, tc := range map[string]struct {
		pod  string
		want sidecars
	}{
		"the app alone":     {"spec: {containers: [" + app + "]}", sidecars{}},
		"an init container": {"spec: {containers: [" + app + "], initContainers: [{name: fetch}]}", sidecars{}},
		"Knative's proxy":   {"spec: {containers: [" + app + ", {name: queue-proxy}]}", sidecars{}},
		"a mesh's proxy":    {"spec: {containers: [{name: proxy}, " + app + "]}", sidecars{others: true}},
		"a native sidecar":  {"spec: {containers: [" + app + "], initContainers: [{name: fetch}, {name: proxy, restartPolicy: Always}]}", sidecars{others: true}},
		"an ambient mesh":   {"{metadata: {annotations: {ambient.istio.io/redirection: enabled}}, spec: {containers: [" + app + "]}}", sidecars{others: true}},
		"KServe's agent":    {"spec: {containers: [" + app + ", " + agent + "]}", sidecars{agent: true}},
		"an agent in a mesh": {
			"spec: {containers: [" + app + ", " + agent + ", {name: proxy}]}", sidecars{agent: true, others: true},
		},
		"another's agent": {
			"spec: {containers: [" + app + ", {name: agent, ports: [{name: agent-port, containerPort: 6831}]}]}", sidecars{others: true},
		},
		"the user's own port of that name": {
			"spec: {containers: [" + app + ", {name: agent, env: [{name: K_REVISION}], ports: [{name: agent-port, containerPort: 9081}]}]}", sidecars{others: true},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var pod corev1.Pod
			if err := yaml.UnmarshalStrict([]byte(tc.pod), &pod); err != nil {
				t.Fatal(err)
			}
			// A list trims its pods, perhaps twice, and a watch need not.
			for trims := range 3 {
				if got := factsOf(&pod).sidecars; got != tc.want {
					t.Errorf("After %d trims the pod has %+v, want %+v", trims, got, tc.want)
				}
				if _, err := new(store[corev1.Pod]).Transformer()(&pod); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestOnlyTheKubeletsDisruptionIsFinal(t *testing.T) {
	for reason, want := range map[string]bool{corev1.PodReasonTerminationByKubelet: true, "EvictionByEvictionAPI": false} {
		pod := &corev1.Pod{Status: corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue, Reason: reason}}}}
		if got := factsOf(pod).terminating; got != want {
			t.Errorf("With the reason %s, terminating = %t", reason, got)
		}
	}
}

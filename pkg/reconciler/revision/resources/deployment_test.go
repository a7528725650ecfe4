package resources

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/internal/serving/rollout"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func httpProbe(port intstr.IntOrString, period int32) *corev1.Probe {
	return &corev1.Probe{PeriodSeconds: period, ProbeHandler: corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Port: port}}}
}

func TestPodTemplate(t *testing.T) {
	revision := rt.With(rt.Revision(1), func(r *v1.Revision) {
		r.Labels[keys.RoutingState] = keys.RoutingStateActive
		r.Annotations = map[string]string{"mine": "kept", keys.Routes: "app", annotations.MinScaleKey: "2", annotations.TerminationDelayKey: "3s"}
		r.Annotations["deployment.kubernetes.io/revision"] = "0"
		r.Spec.Containers = []corev1.Container{{Name: "helper", Image: "ko.local/helper"}, {
			Name: "app", Image: "app:v1",
			Env:            []corev1.EnvVar{{Name: "ADDRESS", Value: ":$(PORT)"}},
			Ports:          []corev1.ContainerPort{{Name: "metrics", ContainerPort: 9090}, {Name: "h2c"}},
			ReadinessProbe: httpProbe(intstr.FromString("h2c"), 0),
			LivenessProbe:  httpProbe(intstr.FromInt32(1234), 5),
			StartupProbe:   httpProbe(intstr.FromString("metrics"), 5),
		}}
		r.Status.ContainerStatuses = []v1.ContainerStatus{{}, {ImageDigest: "app@digest"}}
	})
	cfg := config.Default()
	cfg.Deployment.SpreadOverNodes = false

	identity := []corev1.EnvVar{{Name: "K_SERVICE"}, {Name: "K_CONFIGURATION", Value: "app"}, {Name: "K_REVISION", Value: "app-00001"}}
	pause := &corev1.Lifecycle{PreStop: &corev1.LifecycleHandler{Sleep: &corev1.SleepAction{Seconds: 3}}}
	var want corev1.PodTemplateSpec
	want.Labels = map[string]string{"app": "app-00001", keys.Revision: "app-00001", keys.RevisionUID: "app-00001-uid", keys.Configuration: "app", keys.ConfigurationGeneration: "1"}
	want.Annotations = map[string]string{"mine": "kept", annotations.TerminationDelayKey: "3s", defaultContainerKey: "app"}
	want.Spec = corev1.PodSpec{TerminationGracePeriodSeconds: ptr.To[int64](303), Containers: []corev1.Container{{
		Name: "helper", Image: "ko.local/helper", Env: identity, Lifecycle: pause, TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
	}, {
		Name: "app", Image: "app@digest", Lifecycle: pause, TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
		Env:            append(identity, corev1.EnvVar{Name: "PORT", Value: "8080"}, corev1.EnvVar{Name: "ADDRESS", Value: ":$(PORT)"}),
		Ports:          []corev1.ContainerPort{{Name: "metrics", ContainerPort: 9090}, {Name: "user-port", ContainerPort: 8080}},
		ReadinessProbe: httpProbe(intstr.FromInt32(8080), 1),
		LivenessProbe:  httpProbe(intstr.FromInt32(8080), 5),
		StartupProbe:   httpProbe(intstr.FromInt32(9090), 5),
	}}}

	untouched := revision.DeepCopy()
	deployment := MakeDeployment(revision, cfg, rollout.NoQuota)
	if diff := cmp.Diff(want, deployment.Spec.Template); diff != "" {
		t.Errorf("template (-want, +got):\n%s", diff)
	}
	if *deployment.Spec.Replicas != 2 || !cmp.Equal(untouched, revision) {
		t.Errorf("replicas = %d, want 2, and the Revision unchanged:\n%s", *deployment.Spec.Replicas, cmp.Diff(untouched, revision))
	}
}

func TestGatewaysRunAProbeOnlyIfItAloneDecides(t *testing.T) {
	for name, tc := range map[string]struct {
		edit func(*v1.RevisionSpec)
		want *corev1.Probe
	}{
		"the serving port": {func(*v1.RevisionSpec) {}, httpProbe(intstr.FromInt32(8080), 0)},
		"another port":     {func(s *v1.RevisionSpec) { s.Containers[0].ReadinessProbe.HTTPGet.Port.IntVal = 81 }, httpProbe(intstr.FromInt32(81), 0)},
		"another host":     {func(s *v1.RevisionSpec) { s.Containers[0].ReadinessProbe.HTTPGet.Host = "other.test" }, nil},
		"a command":        {func(s *v1.RevisionSpec) { s.Containers[0].ReadinessProbe.Exec = &corev1.ExecAction{} }, nil},
		"a startup probe":  {func(s *v1.RevisionSpec) { s.Containers[0].StartupProbe = &corev1.Probe{} }, nil},
		"localhost":        {func(s *v1.RevisionSpec) { s.Containers[0].ReadinessProbe.HTTPGet.Host = "localhost" }, httpProbe(intstr.FromInt32(8080), 0)},
		"a postStart hook": {func(s *v1.RevisionSpec) {
			s.Containers[0].Lifecycle = &corev1.Lifecycle{PostStart: &corev1.LifecycleHandler{}}
		}, nil},
		"a probed sidecar":  {func(s *v1.RevisionSpec) { s.InitContainers = []corev1.Container{{ReadinessProbe: &corev1.Probe{}}} }, nil},
		"another container": {func(s *v1.RevisionSpec) { s.Containers = append(s.Containers, corev1.Container{}) }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			spec := rt.Template("app").Spec
			spec.Containers[0].ReadinessProbe = httpProbe(intstr.IntOrString{}, 0)
			tc.edit(&spec)
			if diff := cmp.Diff(tc.want, gatewayProbe(&spec)); diff != "" {
				t.Errorf("gatewayProbe() (-want, +got):\n%s", diff)
			}
		})
	}
}

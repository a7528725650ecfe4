//go:build e2e

package serving

import (
	"net/http"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// createSources makes a ConfigMap and a Secret, each named "source", whose key "key" says which of them it is in.
func createSources(e *harness.Env) (source corev1.LocalObjectReference) {
	e.T.Helper()
	meta := metav1.ObjectMeta{Name: "source"}
	harness.Create(e, e.Kube.CoreV1().ConfigMaps(e.Namespace), &corev1.ConfigMap{ObjectMeta: meta, Data: map[string]string{"key": "map"}})
	harness.Create(e, e.Kube.CoreV1().Secrets(e.Namespace), &corev1.Secret{ObjectMeta: meta, StringData: map[string]string{"key": "secret"}})
	return corev1.LocalObjectReference{Name: meta.Name}
}

func TestPodSpecProcess(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	source := createSources(e)
	e.Create("plain")
	e.Create("app", harness.WithPort("", 8801), harness.WithContainer(func(c *corev1.Container) {
		c.Command, c.Args, c.WorkingDir = []string{"/ko-app/testapp"}, []string{"one", "two words", "$(PORT)"}, "/tmp"
		c.SecurityContext = &corev1.SecurityContext{RunAsUser: new(int64(2020)), RunAsGroup: new(int64(3030))}
		c.Env = []corev1.EnvVar{
			{Name: "PLAIN", Value: "value"},
			{Name: "OF_MAP", ValueFrom: &corev1.EnvVarSource{ConfigMapKeyRef: &corev1.ConfigMapKeySelector{LocalObjectReference: source, Key: "key"}}},
			{Name: "OF_SECRET", ValueFrom: &corev1.EnvVarSource{SecretKeyRef: &corev1.SecretKeySelector{LocalObjectReference: source, Key: "key"}}},
			{Name: "OF_FIELD", ValueFrom: &corev1.EnvVarSource{FieldRef: &corev1.ObjectFieldSelector{FieldPath: "metadata.namespace"}}},
		}
		c.EnvFrom = []corev1.EnvFromSource{
			{ConfigMapRef: &corev1.ConfigMapEnvSource{LocalObjectReference: source}},
			{SecretRef: &corev1.SecretEnvSource{LocalObjectReference: source}, Prefix: "secret_"},
		}
	}))

	got := processAtApp(e.Gateway(), harness.Host(e.WaitReady("app")))
	expectEntries(t, "environment", got.Env, map[string]string{
		"PORT": "8801", "K_SERVICE": "app", "K_CONFIGURATION": "app", "K_REVISION": "app-00001",
		"PLAIN": "value", "OF_MAP": "map", "OF_SECRET": "secret", "OF_FIELD": e.Namespace, "key": "map", "secret_key": "secret",
	})
	got.Env = nil
	expectEqual(t, "process", got, seenProcess{Args: []string{"/ko-app/testapp", "one", "two words", "8801"}, UID: 2020, GID: 3030, Cwd: "/tmp"})

	plain := harness.Host(e.WaitReady("plain"))
	expectEqual(t, "the image's user", processAtApp(e.Gateway(), plain).UID, 65532)
	stdin := e.Gateway().Get(plain, "/file?path=/dev/stdin")
	if stdin.Status != http.StatusOK || stdin.Body != "" {
		t.Errorf("Reading stdin gave %v, want its end at once", stdin)
	}
}

func TestPodSpecVolumes(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	source, absent := createSources(e), corev1.LocalObjectReference{Name: "absent"}
	as := func(path string) []corev1.KeyToPath { return []corev1.KeyToPath{{Key: "key", Path: path}} }
	service := e.CreateReady("app", harness.WithEnv("WHICH", "key"), harness.WithSpec(func(s *v1.RevisionSpec) {
		for name, volume := range map[string]corev1.VolumeSource{
			"map":      {ConfigMap: &corev1.ConfigMapVolumeSource{LocalObjectReference: source}},
			"secret":   {Secret: &corev1.SecretVolumeSource{SecretName: source.Name, Items: as("renamed")}},
			"optional": {ConfigMap: &corev1.ConfigMapVolumeSource{LocalObjectReference: absent, Optional: new(true)}},
			"scratch":  {EmptyDir: &corev1.EmptyDirVolumeSource{Medium: corev1.StorageMediumMemory}},
			"mixed": {Projected: &corev1.ProjectedVolumeSource{Sources: []corev1.VolumeProjection{
				{ConfigMap: &corev1.ConfigMapProjection{LocalObjectReference: source, Items: as("a")}},
				{Secret: &corev1.SecretProjection{LocalObjectReference: source, Items: as("b")}},
				{Secret: &corev1.SecretProjection{LocalObjectReference: absent, Optional: new(true)}},
				{ServiceAccountToken: &corev1.ServiceAccountTokenProjection{Path: "token", Audience: "test"}},
			}}},
		} {
			s.Volumes = append(s.Volumes, corev1.Volume{Name: name, VolumeSource: volume})
			s.Containers[0].VolumeMounts = append(s.Containers[0].VolumeMounts, corev1.VolumeMount{Name: name, MountPath: "/data/" + name})
		}
		s.Containers[0].VolumeMounts = append(s.Containers[0].VolumeMounts,
			corev1.VolumeMount{Name: "map", MountPath: "/data/sub-path", SubPath: "key"},
			corev1.VolumeMount{Name: "map", MountPath: "/data/sub-path-expr", SubPathExpr: "$(WHICH)"})
	}))
	for _, mount := range service.Spec.Template.Spec.Containers[0].VolumeMounts {
		expectEqual(t, "readOnly of "+mount.MountPath, mount.ReadOnly, mount.Name != "scratch")
	}

	gateway, host := e.Gateway(), harness.Host(service)
	gateway.Send(harness.Request{Method: http.MethodPut, Host: host, Path: "/file?path=/data/scratch/file", Body: "written"})
	for path, want := range map[string]string{
		"map/key": "map", "secret/renamed": "secret", "mixed/a": "map", "mixed/b": "secret",
		"sub-path": "map", "sub-path-expr": "map", "scratch/file": "written",
	} {
		expectEqual(t, path, gateway.Get(host, "/file?path=/data/"+path).Body, want)
	}
	expectStatus(t, "the token", gateway.Get(host, "/file?path=/data/mixed/token"), http.StatusOK)
	expectStatus(t, "an optional source", gateway.Get(host, "/file?path=/data/optional/key"), http.StatusNotFound)
}

func TestPodSpecSeveralContainers(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	byTag, byDigest := e.OwnImage("v1"), e.Image("testapp")
	resolved := strings.TrimSuffix(byTag, ":v1") + "@" + e.Push("testapp", byTag)
	service := e.CreateReady("app", harness.WithSpec(func(s *v1.RevisionSpec) {
		s.InitContainers = []corev1.Container{{Image: byTag, Env: []corev1.EnvVar{{Name: "EXIT_CODE", Value: "0"}}}}
		s.Containers = []corev1.Container{{
			Image: byTag,
			Env:   []corev1.EnvVar{{Name: "PORT", Value: "8882"}, {Name: "MESSAGE", Value: "beside"}, {Name: "START_DELAY", Value: "2s"}},
			ReadinessProbe: &corev1.Probe{
				PeriodSeconds: 1, ProbeHandler: corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: "/healthz", Port: intstr.FromInt32(8882)}},
			},
		}, {
			Image: byDigest, Ports: []corev1.ContainerPort{{ContainerPort: 8881}},
		}}
	}))
	gateway, host := e.Gateway(), harness.Host(service)
	expectEqual(t, "the late container, over localhost", gateway.Get(host, "/fetch?url=http://localhost:8882/").Body, "beside")
	gateway.Expect(host, "ok")
	var beside seenProcess
	gateway.JSON(harness.Request{Host: host, Path: "/fetch?url=http://localhost:8882/process"}, &beside)
	expectEntries(t, "the other container", beside.Env, map[string]string{"K_REVISION": "app-00001", "PORT": "8882"})

	revision, pod := harness.Get(e, e.Revisions(), "app-00001"), e.Pods(harness.OfService("app"))[0]
	expectEqual(t, "containerStatuses", revision.Status.ContainerStatuses,
		[]v1.ContainerStatus{{Name: "user-container-0", ImageDigest: resolved}, {Name: "user-container-1", ImageDigest: byDigest}})
	expectEqual(t, "initContainerStatuses", revision.Status.InitContainerStatuses, []v1.ContainerStatus{{Name: "init-container", ImageDigest: resolved}})
	expectEqual(t, "the pod's images", []string{pod.Spec.InitContainers[0].Image, pod.Spec.Containers[0].Image}, []string{resolved, resolved})
	expectEntries(t, "pod", pod.Annotations, map[string]string{"kubectl.kubernetes.io/default-container": "user-container-1"})
}

func TestPodSpecFieldsReachThePod(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	harness.Create(e, e.Kube.CoreV1().ServiceAccounts(e.Namespace), &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: "own"}})
	want := e.Create("app", harness.WithSpec(func(s *v1.RevisionSpec) {
		s.ServiceAccountName, s.AutomountServiceAccountToken = "own", new(false)
		s.NodeSelector = map[string]string{corev1.LabelOSStable: "linux"}
		s.Tolerations = []corev1.Toleration{{Key: "test.ebbtide.dev/any", Operator: corev1.TolerationOpExists}}
		s.SecurityContext = &corev1.PodSecurityContext{RunAsUser: new(int64(1234)), SupplementalGroups: []int64{5}}
		s.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{
			PreferredDuringSchedulingIgnoredDuringExecution: []corev1.PreferredSchedulingTerm{{Weight: 1}},
		}}
		s.Containers[0].Resources = corev1.ResourceRequirements{
			Requests: corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("20Mi")},
			Limits:   corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("350Mi")},
		}
	})).Spec.Template.Spec
	e.WaitReady("app")

	fields := func(s *corev1.PodSpec) []any {
		return []any{
			s.ServiceAccountName, s.AutomountServiceAccountToken, s.EnableServiceLinks, s.NodeSelector, s.Tolerations[0],
			s.SecurityContext, s.Affinity, s.Containers[0].Resources,
		}
	}
	expectEqual(t, "the pod", fields(&e.Pods(harness.OfService("app"))[0].Spec), fields(&want.PodSpec))
}

func TestPodSpecExtraPorts(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	metrics := corev1.ContainerPort{Name: "metrics", ContainerPort: 9090, Protocol: corev1.ProtocolTCP}
	service := e.CreateReady("app", harness.WithSpec(func(s *v1.RevisionSpec) {
		s.Containers[0].Ports = []corev1.ContainerPort{{Name: "admin", ContainerPort: 9091}, {ContainerPort: 8081}}
		s.Containers = append(s.Containers, corev1.Container{
			Name: "exporter", Image: s.Containers[0].Image, Ports: []corev1.ContainerPort{metrics},
			Env: []corev1.EnvVar{{Name: "PORT", Value: "9090"}, {Name: "MESSAGE", Value: "figures"}},
		})
	}))
	e.Gateway().Expect(harness.Host(service), "ok")

	pod := e.Pods(harness.OfService("app"))[0]
	expectEqual(t, "the app's ports", pod.Spec.Containers[0].Ports, []corev1.ContainerPort{
		{Name: "admin", ContainerPort: 9091, Protocol: corev1.ProtocolTCP}, {Name: "user-port", ContainerPort: 8081, Protocol: corev1.ProtocolTCP},
	})
	expectEqual(t, "the exporter's ports", pod.Spec.Containers[1].Ports, []corev1.ContainerPort{metrics})
	e.Eventually("the extra port can be scraped", e.ClientOf(pod, "9090").Answers(pod.Name, "figures"))
}

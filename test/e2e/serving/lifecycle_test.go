//go:build e2e

package serving

import (
	"archive/tar"
	"bytes"
	"context"
	"io"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// imageWithShell returns the test app's image with this machine's sh and sleep added, which suit the built-in cluster's node.
func imageWithShell(e *harness.Env) string {
	e.T.Helper()
	files := []string{"/bin/sh", "/bin/sleep"}
	for _, match := range regexp.MustCompile(`(/\S+) \(0x`).FindAllStringSubmatch(e.Run("", "ldd", files[0], files[1]).Stdout, -1) {
		files = append(files, match[1])
	}
	slices.Sort(files)
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for _, file := range slices.Compact(files) {
		content, err := os.ReadFile(file)
		e.Must(err)
		e.Must(writer.WriteHeader(&tar.Header{Name: file[1:], Mode: 0o555, Size: int64(len(content))}))
		_, err = writer.Write(content)
		e.Must(err)
	}
	e.Must(writer.Close())
	layer, err := tarball.LayerFromOpener(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil })
	e.Must(err)

	from, err := name.ParseReference(e.Image("testapp"))
	e.Must(err)
	to, err := name.ParseReference(e.OwnImage("shell"))
	e.Must(err)
	image, err := remote.Image(from, remote.WithContext(e.Ctx))
	e.Must(err)
	image, err = mutate.AppendLayers(image, layer)
	e.Must(err)
	e.Must(remote.Write(to, image, remote.WithContext(e.Ctx)))
	return to.String()
}

func shellHook(script string) *corev1.LifecycleHandler {
	return &corev1.LifecycleHandler{Exec: &corev1.ExecAction{Command: []string{"/bin/sh", "-c", script}}}
}

// withNativeSidecar adds the test app once more, on port 8882, where it answers "beside".
func withNativeSidecar(change func(*corev1.Container)) harness.Option {
	return harness.WithSpec(func(s *v1.RevisionSpec) {
		sidecar := corev1.Container{
			Name: "sidecar", Image: s.Containers[0].Image, RestartPolicy: new(corev1.ContainerRestartPolicyAlways),
			Env:   []corev1.EnvVar{{Name: "PORT", Value: "8882"}, {Name: "MESSAGE", Value: "beside"}},
			Ports: []corev1.ContainerPort{{Name: "http", ContainerPort: 8882}},
			ReadinessProbe: &corev1.Probe{ProbeHandler: corev1.ProbeHandler{
				HTTPGet: &corev1.HTTPGetAction{Path: "/healthz", Port: intstr.FromString("http")},
			}},
		}
		change(&sidecar)
		s.InitContainers = append(s.InitContainers, sidecar)
	})
}

const throughSidecar = "/fetch?url=http://localhost:8882/"

func TestWakeWaitsForPostStartAndSidecars(t *testing.T) {
	t.Parallel()
	harness.SkipUnlessBuiltin(t)
	e := harness.New(t)
	e.Create("hook", withoutPods, harness.WithImage(imageWithShell(e)), harness.WithContainer(func(c *corev1.Container) {
		c.Lifecycle = &corev1.Lifecycle{PostStart: shellHook("sleep 2; printf warm >/tmp/state")}
	}))
	e.Create("sidecar", withoutPods, withNativeSidecar(func(c *corev1.Container) {
		c.Env = append(c.Env, corev1.EnvVar{Name: "START_DELAY", Value: "2s"})
	}))

	gateway := e.Gateway()
	expectEqual(t, "what postStart wrote", gateway.Get(harness.Host(e.WaitReady("hook")), "/file?path=/tmp/state").Body, "warm")
	host := harness.Host(e.WaitReady("sidecar"))
	expectEqual(t, "the sidecar's answer", gateway.Get(host, throughSidecar).Body, "beside")
	var sidecar seenProcess
	gateway.JSON(harness.Request{Host: host, Path: throughSidecar + "process"}, &sidecar)
	expectEntries(t, "the sidecar's environment", sidecar.Env, map[string]string{"K_REVISION": "sidecar-00001"})
}

// Each hook ends its own container at once, as "nginx -s quit" would. So one that ran before the delay would lose requests.
func TestPreStopRunsAfterTheTerminationDelay(t *testing.T) {
	t.Parallel()
	harness.SkipUnlessBuiltin(t)
	e := harness.New(t)
	quits := func(c *corev1.Container) {
		c.Lifecycle = &corev1.Lifecycle{PreStop: shellHook("/ko-app/testapp probe '/exit?code=0&message=hook'; sleep 5")}
	}
	service := e.CreateReady("app", harness.WithScale(2, 2), harness.WithTemplateAnnotation("ebbtide.dev/termination-delay", "3s"),
		harness.WithImage(imageWithShell(e)), harness.WithContainer(quits), withNativeSidecar(quits))
	pod, history := e.WaitReadyPods("", 2)[0], e.WatchPods("")
	load := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Path: throughSidecar + "&sleep=500ms", Callers: 8})
	waitBusy(e, pod)

	e.Must(e.Kube.CoreV1().Pods(e.Namespace).Delete(e.Ctx, pod.Name, metav1.DeleteOptions{}))
	e.WaitGone(pod)
	e.ExpectNoFailures(load.Stop())
	e.Eventually("the hooks are what ended both containers", func() error {
		messages := map[string]string{}
		for _, change := range history.Changes() {
			for _, status := range slices.Concat(change.Object.Status.InitContainerStatuses, change.Object.Status.ContainerStatuses) {
				if exit := status.State.Terminated; exit != nil && change.Object.UID == pod.UID {
					messages[status.Name] = exit.Message
				}
			}
		}
		return harness.Differs(messages, map[string]string{"user-container": "hook", "sidecar": "hook"})
	})
}

// The device is made up, and no driver prepares it. The scheduler that allocates it is the real one.
func TestEachPodClaimsADevice(t *testing.T) {
	t.Parallel()
	harness.SkipUnlessBuiltin(t)
	e := harness.New(t)
	api, meta, driver := e.Kube.ResourceV1(), metav1.ObjectMeta{Name: e.Namespace}, "gpu.test.ebbtide.dev"
	harness.Create(e, api.DeviceClasses(), &resourcev1.DeviceClass{ObjectMeta: meta})
	t.Cleanup(func() { e.Must(api.DeviceClasses().Delete(context.Background(), meta.Name, metav1.DeleteOptions{})) })
	harness.Create(e, api.ResourceSlices(), &resourcev1.ResourceSlice{ObjectMeta: meta, Spec: resourcev1.ResourceSliceSpec{
		Driver: driver, AllNodes: new(true), Pool: resourcev1.ResourcePool{Name: meta.Name, ResourceSliceCount: 1},
		Devices: []resourcev1.Device{{Name: "gpu-0"}},
	}})
	t.Cleanup(func() { e.Must(api.ResourceSlices().Delete(context.Background(), meta.Name, metav1.DeleteOptions{})) })
	template := &resourcev1.ResourceClaimTemplate{ObjectMeta: metav1.ObjectMeta{Name: "one-gpu"}}
	template.Spec.Spec.Devices.Requests = []resourcev1.DeviceRequest{{Name: "gpu", Exactly: &resourcev1.ExactDeviceRequest{DeviceClassName: meta.Name}}}
	harness.Create(e, api.ResourceClaimTemplates(e.Namespace), template)

	withGPU := harness.WithSpec(func(s *v1.RevisionSpec) {
		s.ResourceClaims = []corev1.PodResourceClaim{{Name: "gpu", ResourceClaimTemplateName: &template.Name}}
		s.Containers[0].Resources.Claims = []corev1.ResourceClaim{{Name: "gpu"}}
	})
	e.Gateway().Expect(harness.Host(e.CreateReady("app", withGPU, harness.WithScale(1, 1))), "ok")
	pod := e.Pods(harness.OfService("app"))[0]
	expectEqual(t, "the container's claims", pod.Spec.Containers[0].Resources.Claims, []corev1.ResourceClaim{{Name: "gpu"}})
	claim := harness.Get(e, api.ResourceClaims(e.Namespace), *pod.Status.ResourceClaimStatuses[0].ResourceClaimName)
	expectEqual(t, "the device's driver", claim.Status.Allocation.Devices.Results[0].Driver, driver)

	e.Create("second", withGPU, harness.WithTemplateAnnotation("serving.knative.dev/progress-deadline", "2s"))
	e.WaitFalse("second", "No node can take its pod", "cannot allocate all claims")
}

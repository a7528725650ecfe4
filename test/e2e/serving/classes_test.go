//go:build e2e

package serving

import (
	"fmt"
	"math"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	"ebbtide.dev/serving/test/internal/harness"
)

// The cluster has no metrics API, so this sees the object and not its scaling.
func TestClassHPA(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	hpaClass, hpas := harness.WithAutoscaling("class", "hpa.autoscaling.knative.dev"), e.Kube.AutoscalingV2().HorizontalPodAutoscalers(e.Namespace)
	e.Create("memory", hpaClass, harness.WithAutoscaling("metric", "memory"), harness.WithAutoscaling("target", "200"))
	service := e.CreateReady("cpu", hpaClass, harness.WithScale(2, 5), harness.WithAutoscaling("target", "59.5"), harness.WithAutoscaling("window", "30s"))
	e.Gateway().Expect(harness.Host(service), "ok")
	e.WaitReadyPods(harness.OfService("cpu"), 2)

	cpu := harness.Get(e, hpas, "cpu-00001").Spec
	expectEqual(t, "target", cpu.ScaleTargetRef, autoscalingv2.CrossVersionObjectReference{APIVersion: "apps/v1", Kind: "Deployment", Name: "cpu-00001-deployment"})
	expectEqual(t, "bounds and windows",
		[]int32{*cpu.MinReplicas, cpu.MaxReplicas, *cpu.Behavior.ScaleUp.StabilizationWindowSeconds, *cpu.Behavior.ScaleDown.StabilizationWindowSeconds},
		[]int32{2, 5, 30, 30})
	expectEqual(t, "metric", cpu.Metrics[0].Resource, &autoscalingv2.ResourceMetricSource{
		Name: corev1.ResourceCPU, Target: autoscalingv2.MetricTarget{Type: autoscalingv2.UtilizationMetricType, AverageUtilization: new(int32(60))},
	})

	e.WaitReady("memory")
	memory := harness.Get(e, hpas, "memory-00001").Spec
	expectEqual(t, "bounds", []int32{*memory.MinReplicas, memory.MaxReplicas}, []int32{1, math.MaxInt32})
	expectEqual(t, "metric", memory.Metrics[0].Resource, &autoscalingv2.ResourceMetricSource{
		Name: corev1.ResourceMemory, Target: autoscalingv2.MetricTarget{Type: autoscalingv2.AverageValueMetricType, AverageValue: new(resource.MustParse("200Mi"))},
	})

	// As the HPA would.
	expectReplicasAreLeftAlone(e, "cpu-00001", 3)
}

func TestClassHPAGivesUpAReplacedRevisionsPods(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithAutoscaling("class", "hpa.autoscaling.knative.dev"), harness.WithAutoscaling("window", "6s"), withoutTerminationDelay)
	old := harness.OfRevision("app-00001")
	// This request outlasts the window, and nothing but a drain protects it.
	slow := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Path: "/?sleep=15s", Requests: 1})
	waitBusy(e, e.WaitReadyPods(old, 1)...)

	e.UpdateReady("app", harness.WithMessage("new"))
	e.WaitPods(old, 0)
	e.ExpectNoFailures(slow.Wait())

	e.UpdateReady("app", harness.WithTraffic(routedTo("app-00001", 100, "", false)))
	e.Gateway().Expect(harness.Host(service), "ok")
}

func expectReplicasAreLeftAlone(e *harness.Env, revision string, replicas int32) {
	e.T.Helper()
	deployments, name := e.Kube.AppsV1().Deployments(e.Namespace), revision+"-deployment"
	harness.Edit(e, deployments, name, func(d *appsv1.Deployment) { d.Spec.Replicas = &replicas })
	e.WaitReadyPods(harness.OfRevision(revision), int(replicas))
	e.Consistently(3*time.Second, "Ebbtide leaves the replicas alone", func() error { return harness.Differs(*harness.Get(e, deployments, name).Spec.Replicas, replicas) })
}

func TestClassOfAnotherController(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	const name = "app-00001"
	autoscalers := e.Ebbtide.AutoscalingV1alpha1().PodAutoscalers(e.Namespace)
	e.Create("app", harness.WithAutoscaling("class", "scaler.example.com"))
	e.WaitReadyPods(harness.OfRevision(name), 1)
	expectReplicasAreLeftAlone(e, name, 2)

	pa := harness.Get(e, autoscalers, name)
	expectEntries(t, "PodAutoscaler", pa.Annotations, map[string]string{"autoscaling.knative.dev/class": "scaler.example.com"})
	expectEqual(t, "its status", pa.Status, autoscalingv1alpha1.PodAutoscalerStatus{})
	e.Must(harness.IsAbsent(e, e.Kube.AutoscalingV2().HorizontalPodAutoscalers(e.Namespace), name)())

	// As that controller would.
	status := fmt.Sprintf(`{"status": {"observedGeneration": %d, "desiredScale": 2, "actualScale": 2, "conditions": [
		{"type": "Active", "status": "True"}, {"type": "Ready", "status": "True"},
		{"type": "SKSReady", "status": "True"}, {"type": "ScaleTargetInitialized", "status": "True"}]}}`, pa.Generation)
	_, err := autoscalers.Patch(e.Ctx, name, types.MergePatchType, []byte(status), metav1.PatchOptions{}, "status")
	e.Must(err)
	e.Gateway().Expect(harness.Host(e.WaitReady("app")), "ok")
}

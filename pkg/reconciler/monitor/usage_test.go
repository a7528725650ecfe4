package monitor

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/metrics/metricstest"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	fakeclient "ebbtide.dev/serving/pkg/client/injection/client/fake"
)

func TestUsageIsAddedUpBetweenScrapes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pa, m := &v1alpha1.PodAutoscaler{ObjectMeta: meta("rev", "rev")}, new(monitor)
		ctx, impl, _ := rt.Start(t, func(ctx context.Context, _ configmap.Watcher) *controller.Impl { return m.start(ctx) }, pa)
		after := func(seconds time.Duration, err error) {
			if err != nil {
				t.Fatal(err)
			}
			time.Sleep(seconds * time.Second)
		}
		pod := &corev1.Pod{ObjectMeta: meta("pod", "rev"), Spec: corev1.PodSpec{Containers: []corev1.Container{{Resources: corev1.ResourceRequirements{
			Requests: corev1.ResourceList{"cpu": resource.MustParse("500m"), "memory": resource.MustParse("1k"), "nvidia.com/gpu": resource.MustParse("2")},
		}}}}}
		pod.Labels[keys.Revision] = "rev"
		pods := fakekube.Get(ctx).CoreV1().Pods("ns")

		after(1000, nil) // Another replica counts this.
		if got := metricstest.Read(t, m.usage.write); len(got) > 0 {
			t.Errorf("A replica that does not lead reports %v", got)
		}
		rt.Lead(t, impl)
		_, err := pods.Create(ctx, pod, metav1.CreateOptions{})
		after(3, err)
		pod.Spec.NodeName = "node"
		_, err = pods.Update(ctx, pod, metav1.UpdateOptions{})
		after(10, err)
		pod.Spec.Containers[0].Resources.Requests["cpu"] = resource.MustParse("10m")
		_, err = pods.Update(ctx, pod, metav1.UpdateOptions{})
		after(0, err)
		_, err = fakeclient.Get(ctx).AutoscalingV1alpha1().PodAutoscalers("ns").Update(ctx,
			rt.Marked(pa, conditions.True(), v1alpha1.PodAutoscalerConditionStandby), metav1.UpdateOptions{})
		after(100, err)
		after(20, pods.Delete(ctx, "pod", metav1.DeleteOptions{}))

		want := metricstest.Series{
			"ebbtide_pod_seconds_total{ns,s}": 110, "ebbtide_requested_cpu_seconds_total{ns,s}": 6,
			"ebbtide_requested_memory_byte_seconds_total{ns,s}": 110_000, "ebbtide_requested_gpu_seconds_total{ns,s}": 220,
			"ebbtide_zero_seconds_total{ns,s}": 23, "ebbtide_standby_seconds_total{ns,s}": 100,
		}
		if diff := cmp.Diff(want, metricstest.Read(t, m.usage.write), cmpopts.EquateApprox(1e-9, 0)); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}

		after(1, fakeclient.Get(ctx).AutoscalingV1alpha1().PodAutoscalers("ns").Delete(ctx, "rev", metav1.DeleteOptions{}))
		if got := metricstest.Read(t, m.usage.write); len(got) > 0 {
			t.Errorf("A Service that has gone has %v", got)
		}
	})
}

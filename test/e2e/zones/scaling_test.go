//go:build e2e

package zones

import (
	"fmt"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	"ebbtide.dev/serving/test/internal/harness"
)

const (
	preparePath   = "grafana.com/prepare-downscale-http-path"
	preparePort   = "grafana.com/prepare-downscale-http-port"
	lastDownscale = "grafana.com/last-downscale"
	mirror        = "grafana.com/rollout-mirror-replicas-from-resource-"
)

func (g *group) waitSize(name string, want int32) *appsv1.StatefulSet {
	g.T.Helper()
	return harness.WaitFor(g.Env, g.Kube.AppsV1().StatefulSets(g.Namespace), name, func(set *appsv1.StatefulSet) error {
		return harness.Differs(*set.Spec.Replicas, want)
	})
}

func TestPreparedDownscalesGoOneZoneAtATime(t *testing.T) {
	t.Parallel()
	const minTime = 6 * time.Second
	labels := pairs{"grafana.com/prepare-downscale": "true", "grafana.com/min-time-between-zones-downscale": minTime.String()}
	g := newGroup(t,
		zone{2, labels, pairs{preparePort: "8080", preparePath: "prepare?status=500"}},
		zone{2, labels, pairs{preparePort: "8080", preparePath: "/prepare", leader: "a"}})

	g.waitGuarded("prepare-downscale-scale")
	g.expectRefusal(metav1.StatusReasonForbidden, "on pod a-1: it answered 500", func() error { return g.scale("a", 1) })
	g.Must(g.update("a", func(set *appsv1.StatefulSet) { set.Annotations[preparePath] = "prepare" }))
	g.Eventually("the autoscaler's write lands", func() error { return g.scale("a", 1) })

	g.waitSize("b", 1)
	var stamps [2]time.Time
	for i, name := range g.names {
		harness.WaitFor(g.Env, g.Kube.AppsV1().StatefulSets(g.Namespace), name, func(set *appsv1.StatefulSet) (err error) {
			stamps[i], err = time.Parse(time.RFC3339, set.Annotations[lastDownscale])
			return err
		})
	}
	if gap := stamps[1].Sub(stamps[0]); gap < minTime {
		t.Errorf("b shrank %v after a, want %v", gap, minTime)
	}
}

func TestCrashLoopingPodDoesNotBlockAPreparedDownscale(t *testing.T) {
	t.Parallel()
	g := startGroup(t, func(pod *corev1.PodSpec) { pod.Containers[0].Env = []corev1.EnvVar{{Name: "EXIT_CODE", Value: "3"}} },
		zone{2, pairs{"grafana.com/prepare-downscale": "true"}, pairs{preparePort: "8080", preparePath: "prepare"}})
	g.waitFor(func(group *v1alpha1.RolloutGroup) error {
		return harness.IsFalse(group, v1alpha1.RolloutGroupConditionAvailable, "CrashLoopBackOff")
	})
	g.Eventually("the last pod has crashed", func() error {
		statuses := harness.Get(g.Env, g.Kube.CoreV1().Pods(g.Namespace), "a-1").Status.ContainerStatuses
		return harness.Differs(len(statuses) > 0 && statuses[0].RestartCount > 0, true)
	})
	g.waitGuarded("prepare-downscale-scale")

	var warnings harness.Warnings
	user := &group{Env: g.WithClients(func(c *rest.Config) { c.WarningHandler = &warnings })}
	g.Eventually("the downscale lands", func() error { return user.scale("a", 1) })
	g.Must(harness.HasWords(strings.Join(warnings, "\n"), "not prepared", "a-1"))
	g.WaitPods(inGroup, 1)
}

func TestFollowerWithAReferenceFollowsAndWritesBack(t *testing.T) {
	t.Parallel()
	g := newGroup(t, zone{replicas: 1}, zone{replicas: 1, annotations: pairs{
		leader: "a", mirror + "name": "size", mirror + "kind": "ReplicaTemplate", mirror + "api-version": "rollout-operator.grafana.com/v1",
	}})
	templates := g.Ebbtide.RolloutOperatorV1().ReplicaTemplates(g.Namespace)
	harness.Create(g.Env, templates, &rolloutv1.ReplicaTemplate{ObjectMeta: metav1.ObjectMeta{Name: "size"}})
	g.resize("a", 2)
	g.waitSize("b", 2)
	harness.WaitFor(g.Env, templates, "size", func(template *rolloutv1.ReplicaTemplate) error {
		return harness.Differs(template.Status.Replicas, 2)
	})
}

func TestNoDownscaleGuardsTheSetAndItsScale(t *testing.T) {
	t.Parallel()
	g := newGroup(t, zone{replicas: 1, labels: pairs{"grafana.com/no-downscale": "true"}}, zone{replicas: 1})
	g.waitGuarded("no-downscale-scale")
	g.expectRefusal(metav1.StatusReasonForbidden, "from 1 to 0", func() error { return g.scale("a", 0) })
	g.expectRefusal(metav1.StatusReasonForbidden, "grafana.com/no-downscale", func() error {
		return g.update("a", func(set *appsv1.StatefulSet) {
			set.Spec.Replicas = new(int32(0))
			delete(set.Labels, "grafana.com/no-downscale")
		})
	})
	g.resize("a", 2)
	g.Eventually("an unlabelled set shrinks", func() error { return g.scale("b", 0) })
}

func TestMirroringWithADelay(t *testing.T) {
	t.Parallel()
	g := newGroup(t, zone{replicas: 1, annotations: pairs{
		mirror + "name": "size", mirror + "kind": "ReplicaTemplate", mirror + "api-version": "rollout-operator.grafana.com/v1",
		"grafana.com/rollout-delayed-downscale": "100y", "grafana.com/rollout-prepare-delayed-downscale-url": "http://pod:8080/prepare",
	}})
	g.waitFor(func(group *v1alpha1.RolloutGroup) error {
		return harness.IsFalse(group, v1alpha1.RolloutGroupConditionScaled, "ReferenceUnreadable")
	})
	templates := g.Ebbtide.RolloutOperatorV1().ReplicaTemplates(g.Namespace)
	harness.Create(g.Env, templates, &rolloutv1.ReplicaTemplate{ObjectMeta: metav1.ObjectMeta{Name: "size"}})
	resize := func(to, thenWrittenBack int32) {
		t.Helper()
		_, err := g.Dynamic.Resource(rolloutv1.SchemeGroupVersion.WithResource("replicatemplates")).Namespace(g.Namespace).
			Patch(g.Ctx, "size", types.MergePatchType, fmt.Appendf(nil, `{"spec":{"replicas":%d}}`, to), metav1.PatchOptions{}, "scale")
		g.Must(err)
		harness.WaitFor(g.Env, templates, "size", func(template *rolloutv1.ReplicaTemplate) error {
			return harness.Differs(template.Status.Replicas, thenWrittenBack)
		})
	}
	resize(2, 2)
	g.WaitReadyPods(inGroup, 2)
	resize(1, 2)
	g.waitFor(func(group *v1alpha1.RolloutGroup) error {
		if z := group.Status.Zones[0]; !strings.Contains(z.Scaling, "goes below 2 replicas at 2101-") || z.TargetReplicas == nil {
			return fmt.Errorf("the zone is %+v", z)
		}
		return nil
	})
	g.Must(g.update("a", func(set *appsv1.StatefulSet) { set.Annotations["grafana.com/rollout-delayed-downscale"] = "1h" }))
	resize(1, 1)
}

func TestWrongSettingsAreWarnedOfAndTheGroupGoesWithItsSets(t *testing.T) {
	t.Parallel()
	g := newGroup(t, zone{replicas: 1})
	var got harness.Warnings
	user := g.WithClients(func(c *rest.Config) { c.WarningHandler = &got })
	_, err := user.Kube.AppsV1().StatefulSets(g.Namespace).Patch(g.Ctx, "a", types.MergePatchType,
		[]byte(`{"metadata":{"annotations":{"grafana.com/prepare-downscale":"true"}}}`), metav1.PatchOptions{})
	if g.Must(err); len(got) != 1 || !strings.Contains(got[0], "make it a label") {
		t.Errorf("Warnings = %q", got)
	}
	g.waitFor(func(group *v1alpha1.RolloutGroup) error {
		return harness.IsFalse(group, v1alpha1.RolloutGroupConditionConfigured, "make it a label")
	})

	var scraped strings.Builder
	for _, replica := range replicas(g.Env) {
		scraped.WriteString(g.ClientOf(replica, "9090").Get(replica.Name, "/metrics").Body)
	}
	if want := fmt.Sprintf(`rollout_operator_group_reconciles_total{namespace=%q,rollout_group=%q}`, g.Namespace, groupName); !strings.Contains(scraped.String(), want) {
		t.Errorf("Neither replica serves %s", want)
	}

	g.Must(g.Kube.AppsV1().StatefulSets(g.Namespace).Delete(g.Ctx, "a", metav1.DeleteOptions{}))
	g.Eventually("the group is gone", harness.IsAbsent(g.Env, g.Ebbtide.ZonesV1alpha1().RolloutGroups(g.Namespace), groupName))
}

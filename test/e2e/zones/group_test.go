//go:build e2e

package zones

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"

	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	"ebbtide.dev/serving/test/internal/harness"
)

const (
	groupName = "store"
	inGroup   = "rollout-group=" + groupName

	leader = "grafana.com/rollout-downscale-leader"
)

type pairs = map[string]string

// zone describes a StatefulSet.
type zone struct {
	replicas            int32
	labels, annotations pairs
}

// group is a namespace with the zones a, b, ….
type group struct {
	*harness.Env
	names []string
}

func newGroup(t *testing.T, zones ...zone) *group {
	t.Helper()
	g := startGroup(t, func(*corev1.PodSpec) {}, zones...)
	g.waitRolledOut("v1")
	return g
}

// startGroup changes the pods of every zone, and does not wait for them.
func startGroup(t *testing.T, change func(*corev1.PodSpec), zones ...zone) *group {
	t.Helper()
	g := &group{Env: harness.New(t)}
	replicas(g.Env)
	for i, z := range zones {
		g.names = append(g.names, string(rune('a'+i)))
		set := z.statefulSet(g.names[i])
		change(&set.Spec.Template.Spec)
		harness.Create(g.Env, g.Kube.AppsV1().StatefulSets(g.Namespace), set)
	}
	return g
}

func (z zone) statefulSet(name string) *appsv1.StatefulSet {
	podLabels, labels := pairs{"rollout-group": groupName, "zone": name}, pairs{"rollout-group": groupName}
	maps.Copy(labels, z.labels)
	return &appsv1.StatefulSet{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels, Annotations: z.annotations},
		Spec: appsv1.StatefulSetSpec{
			Replicas:            &z.replicas,
			ServiceName:         "no-such-service",
			Selector:            &metav1.LabelSelector{MatchLabels: podLabels},
			PodManagementPolicy: appsv1.ParallelPodManagement,
			UpdateStrategy:      appsv1.StatefulSetUpdateStrategy{Type: appsv1.OnDeleteStatefulSetStrategyType},
			Template: corev1.PodTemplateSpec{
				ObjectMeta: metav1.ObjectMeta{Labels: podLabels, Annotations: pairs{"version": "v1"}},
				Spec: corev1.PodSpec{Containers: []corev1.Container{{
					Name: "app", Image: image,
					// Any path of the test app answers this, as a pod that was prepared long ago would.
					Env: []corev1.EnvVar{{Name: "MESSAGE", Value: `{"timestamp": 1000000000}`}},
					ReadinessProbe: &corev1.Probe{PeriodSeconds: 1, TimeoutSeconds: 10, ProbeHandler: corev1.ProbeHandler{
						HTTPGet: &corev1.HTTPGetAction{Path: "/healthz", Port: intstr.FromInt32(8080)},
					}},
				}}},
			},
		},
	}
}

// deploy gives every zone a new template, with these variables beside MESSAGE.
func (g *group) deploy(version string, env ...corev1.EnvVar) {
	g.T.Helper()
	for _, name := range g.names {
		g.Must(g.update(name, func(set *appsv1.StatefulSet) {
			app := &set.Spec.Template.Spec.Containers[0]
			set.Spec.Template.Annotations["version"], app.Env = version, append(app.Env[:1], env...)
		}))
	}
}

func (g *group) update(name string, change func(*appsv1.StatefulSet)) error {
	_, err := harness.TryEdit(g.Env, g.Kube.AppsV1().StatefulSets(g.Namespace), name, change)
	return err
}

// scale writes as an autoscaler does: once, with the resource version that it read.
func (g *group) scale(name string, to int32) error {
	sets := g.Kube.AppsV1().StatefulSets(g.Namespace)
	scale, err := sets.GetScale(g.Ctx, name, metav1.GetOptions{})
	if err == nil {
		scale.Spec.Replicas = to
		_, err = sets.UpdateScale(g.Ctx, name, scale, metav1.UpdateOptions{})
	}
	return err
}

func (g *group) resize(name string, to int32) {
	g.T.Helper()
	g.Must(g.patch(name, fmt.Sprintf(`{"spec":{"replicas":%d}}`, to)))
}

func (g *group) patch(name, patch string, dryRun ...string) error {
	_, err := g.Kube.AppsV1().StatefulSets(g.Namespace).Patch(g.Ctx, name, types.MergePatchType, []byte(patch), metav1.PatchOptions{DryRun: dryRun})
	return err
}

func (g *group) set(name string) *appsv1.StatefulSet {
	g.T.Helper()
	return harness.Get(g.Env, g.Kube.AppsV1().StatefulSets(g.Namespace), name)
}

func (g *group) budget(spec rolloutv1.ZoneAwarePodDisruptionBudgetSpec) error {
	spec.Selector.MatchLabels = pairs{"rollout-group": groupName}
	_, err := g.Ebbtide.RolloutOperatorV1().ZoneAwarePodDisruptionBudgets(g.Namespace).Create(g.Ctx,
		&rolloutv1.ZoneAwarePodDisruptionBudget{ObjectMeta: metav1.ObjectMeta{Name: groupName}, Spec: spec}, metav1.CreateOptions{})
	return err
}

func (g *group) waitFor(check func(*v1alpha1.RolloutGroup) error) *v1alpha1.RolloutGroup {
	g.T.Helper()
	return harness.WaitFor(g.Env, g.Ebbtide.ZonesV1alpha1().RolloutGroups(g.Namespace), groupName, check)
}

// waitRolledOut waits for Ready as a deployment pipeline would. By then every pod must have the version.
func (g *group) waitRolledOut(version string) {
	g.T.Helper()
	g.waitFor(harness.IsReady)
	pods := g.Pods(inGroup)
	for _, pod := range pods {
		if pod.Annotations["version"] != version {
			g.T.Fatalf("The group is Ready, but pod %s has %s, not %s", pod.Name, pod.Annotations["version"], version)
		}
	}
	if len(pods) < len(g.names) {
		g.T.Fatalf("The group is Ready with %d pods", len(pods))
	}
}

// answer repeats a request until a webhook allows or refuses it. On a busy machine a webhook can time
// out and fail closed, which says nothing about what it would have decided.
func (g *group) answer(request func() error) (err error) {
	g.T.Helper()
	g.Eventually("the request is judged", func() error {
		if err = request(); apierrors.IsInternalError(err) || apierrors.IsConflict(err) || strings.Contains(fmt.Sprint(err), "deadline") {
			return err
		}
		return nil
	})
	return err
}

func (g *group) expectRefusal(reason metav1.StatusReason, words string, request func() error) {
	g.T.Helper()
	if err := g.answer(request); apierrors.ReasonForError(err) != reason || !strings.Contains(err.Error(), words) {
		g.T.Fatalf("Got %v, want %s with %q", err, reason, words)
	}
}

// waitGuarded waits until a webhook fails closed in this namespace.
func (g *group) waitGuarded(name string) {
	g.T.Helper()
	harness.WaitFor(g.Env, g.Kube.AdmissionregistrationV1().ValidatingWebhookConfigurations(), webhooks, func(c *registrationv1.ValidatingWebhookConfiguration) error {
		for _, webhook := range c.Webhooks {
			if webhook.Name == name+"."+webhooks && strings.Contains(webhook.NamespaceSelector.String(), g.Namespace) {
				return nil
			}
		}
		return fmt.Errorf("%s does not list the namespace", name)
	})
}

func (g *group) protect(spec rolloutv1.ZoneAwarePodDisruptionBudgetSpec) {
	g.T.Helper()
	g.Must(g.answer(func() error { return g.budget(spec) }))
	g.waitGuarded("pod-eviction")
}

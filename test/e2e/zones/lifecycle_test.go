//go:build e2e

package zones

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// killZones takes both replicas away with no grace period.
func (g *group) killZones() {
	g.T.Helper()
	g.Must(g.Kube.CoreV1().Pods(systemNamespace).DeleteCollection(g.Ctx,
		metav1.DeleteOptions{GracePeriodSeconds: new(int64(0))}, metav1.ListOptions{LabelSelector: "app=zones"}))
}

func (g *group) waitUpdated(version string, atLeast int) {
	g.T.Helper()
	g.Eventually(fmt.Sprintf("%d pods have %s", atLeast, version), func() error {
		if n := len(slices.DeleteFunc(g.Pods(inGroup), func(p corev1.Pod) bool { return p.Annotations["version"] != version })); n < atLeast {
			return fmt.Errorf("%d have", n)
		}
		return nil
	})
}

func TestGlobalKilledZonesResumeSafely(t *testing.T) {
	z := zone{replicas: 2}
	g := newGroup(t, z, z)
	g.protect(rolloutv1.ZoneAwarePodDisruptionBudgetSpec{})
	seen := g.record()
	g.deploy("v2")
	for _, updated := range []int{1, 3} {
		g.waitUpdated("v2", updated)
		g.killZones()
	}
	g.waitRolledOut("v2")
	seen.expectAtMost(1, 1)
}

func TestGlobalKillsAtRandomDuringRolloutsAndEvictions(t *testing.T) {
	harness.SkipUnlessLong(t)
	z := zone{replicas: 2}
	g := newGroup(t, z, z, z)
	g.protect(rolloutv1.ZoneAwarePodDisruptionBudgetSpec{})
	seen, random := g.record(), rand.New(rand.NewPCG(1, 0))
	for round := range 3 {
		version := fmt.Sprint("round-", round)
		replicas(g.Env)
		g.deploy(version)
		_, _, stop := g.evictEverywhere()
		for range 4 {
			time.Sleep(time.Duration(random.IntN(8000)) * time.Millisecond) // The moment of the kill.
			g.killZones()
		}
		stop()
		// An eviction that was approved as its replica died holds its zone for two minutes.
		g.Within(5*time.Minute, "the rollout is over", func() error {
			return harness.IsReady(harness.Get(g.Env, g.Ebbtide.ZonesV1alpha1().RolloutGroups(g.Namespace), groupName))
		})
		g.waitRolledOut(version)
	}
	seen.expectAtMost(1, 1)
}

// Deleting only the namespace is the careless way to uninstall, and must be enough.
func TestGlobalUninstallLeavesNoWebhook(t *testing.T) {
	g := newGroup(t, zone{replicas: 1, labels: pairs{"grafana.com/no-downscale": "true"}}, zone{replicas: 1})
	g.protect(rolloutv1.ZoneAwarePodDisruptionBudgetSpec{MaxUnavailable: new(int32(0))})
	g.expectRefusal(metav1.StatusReasonForbidden, "allows no eviction", func() error { return g.AskToEvict("a-0") })

	reinstall := sync.OnceFunc(g.snapshot())
	t.Cleanup(reinstall)
	g.Must(g.Kube.CoreV1().Namespaces().Delete(g.Ctx, systemNamespace, metav1.DeleteOptions{}))
	g.Eventually("no webhook points into our namespace", func() error {
		list, err := g.Kube.AdmissionregistrationV1().ValidatingWebhookConfigurations().List(g.Ctx, metav1.ListOptions{})
		if err == nil && slices.ContainsFunc(list.Items, func(c registrationv1.ValidatingWebhookConfiguration) bool {
			return slices.ContainsFunc(c.Webhooks, func(w registrationv1.ValidatingWebhook) bool {
				return w.ClientConfig.Service != nil && w.ClientConfig.Service.Namespace == systemNamespace
			})
		}) {
			return errors.New("one does")
		}
		return err
	})
	g.Eventually("an eviction passes", func() error { return g.AskToEvict("b-0") })
	g.Eventually("a downscale passes", func() error { return g.scale("a", 0) })

	reinstall()
	g.Eventually("the guards are back", func() error {
		if err := g.AskToEvict("b-0", metav1.DryRunAll); !apierrors.IsForbidden(err) {
			return errors.Join(errors.New("an eviction is not forbidden"), err)
		}
		return nil
	})
}

// snapshot returns a function that creates again, as they were shipped, the objects that go with our namespace.
func (g *group) snapshot() (restore func()) {
	type saved struct {
		resource schema.GroupVersionResource
		object   unstructured.Unstructured
	}
	var objects []saved
	for _, kind := range [][2]string{
		{"", "namespaces"}, {"admissionregistration.k8s.io", "validatingwebhookconfigurations"}, {"", "secrets"}, {"", "serviceaccounts"},
		{"rbac.authorization.k8s.io", "roles"}, {"rbac.authorization.k8s.io", "rolebindings"}, {"", "configmaps"},
		{"apps", "deployments"}, {"", "services"}, {"policy", "poddisruptionbudgets"},
	} {
		resource := schema.GroupVersionResource{Group: kind[0], Version: "v1", Resource: kind[1]}
		list, err := g.Dynamic.Resource(resource).List(g.Ctx, metav1.ListOptions{LabelSelector: "app.kubernetes.io/name=ebbtide-zones"})
		g.Must(err)
		for _, object := range list.Items {
			for _, field := range [][]string{
				{"metadata", "resourceVersion"}, {"metadata", "uid"}, {"metadata", "ownerReferences"}, {"metadata", "managedFields"},
				{"spec", "clusterIP"}, {"spec", "clusterIPs"}, {"webhooks"}, {"status"},
			} {
				unstructured.RemoveNestedField(object.Object, field...)
			}
			if resource.Resource == "secrets" {
				delete(object.Object, "data")
			}
			objects = append(objects, saved{resource, object})
		}
	}
	return func() {
		for _, s := range objects {
			g.Eventually(s.resource.Resource+"/"+s.object.GetName()+" is created again", func() error {
				_, err := g.Dynamic.Resource(s.resource).Namespace(s.object.GetNamespace()).Create(g.Ctx, &s.object, metav1.CreateOptions{})
				return err
			})
		}
		replicas(g.Env)
	}
}

//go:build e2e

package release

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/test/internal/harness"
)

// tenant is a namespace with objects of every kind.
type tenant struct {
	*harness.Env
	// hosts answer "ok" on the public listener.
	hosts []string
}

func populate(e *harness.Env) tenant {
	e.T.Helper()
	e.Create("split", harness.WithScale(1, 1), harness.WithReadinessPath("/healthz"), harness.WithTimeout(60))
	e.Create("limited", harness.WithScale(1, 1), harness.WithConcurrency(1), harness.WithAnnotation("ebbtide.dev/rollout-strategy", "Recreate"))
	e.CreateZones("db", "db-a", "db-b")
	e.WaitReady("split")
	e.UpdateReady("split", harness.WithEnv("SECOND", "true"), harness.WithTraffic(harness.ToRevision("split-00001", 50, "old"), harness.ToLatest(50, "")))

	rollouts := e.Ebbtide.RolloutOperatorV1()
	harness.Create(e, rollouts.ReplicaTemplates(e.Namespace), &rolloutv1.ReplicaTemplate{
		ObjectMeta: metav1.ObjectMeta{Name: "db"},
		Spec:       rolloutv1.ReplicaTemplateSpec{Replicas: new(int32(1)), LabelSelector: "name=db-a"},
	})
	harness.Create(e, rollouts.ZoneAwarePodDisruptionBudgets(e.Namespace), &rolloutv1.ZoneAwarePodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Name: "db"},
		Spec: rolloutv1.ZoneAwarePodDisruptionBudgetSpec{
			Selector: metav1.LabelSelector{MatchLabels: map[string]string{"rollout-group": "db"}}, MaxUnavailable: new(int32(1)),
		},
	})
	// A rollout makes the DisruptionLedger.
	e.Must(e.Run("", "kubectl", "set", "env", "statefulset/db-a", "SECOND=true", "-n", e.Namespace).Is(0))

	t := tenant{e, []string{mapDomain(e, "split"), mapDomain(e, "limited")}}
	harness.WaitFor(e, e.Ebbtide.ZonesV1alpha1().RolloutGroups(e.Namespace), "db", harness.IsReady)
	return t
}

// mapDomain returns a public host of a Service, which needs no setting of the cluster.
func mapDomain(e *harness.Env, service string) (host string) {
	e.T.Helper()
	host = service + "." + e.Namespace + ".example.org"
	claims := e.Ebbtide.NetworkingV1alpha1().ClusterDomainClaims()
	harness.Create(e, claims, &networkingv1alpha1.ClusterDomainClaim{
		ObjectMeta: metav1.ObjectMeta{Name: host, Labels: map[string]string{harness.NamespaceLabel: e.Namespace}},
		Spec:       networkingv1alpha1.ClusterDomainClaimSpec{Namespace: e.Namespace},
	})
	e.T.Cleanup(func() {
		if err := claims.Delete(e.Ctx, host, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
			e.Must(err)
		}
	})
	harness.Create(e, e.DomainMappings(), &v1beta1.DomainMapping{
		ObjectMeta: metav1.ObjectMeta{Name: host},
		Spec:       v1beta1.DomainMappingSpec{Ref: duckv1.KReference{APIVersion: "serving.knative.dev/v1", Kind: "Service", Name: service}},
	})
	harness.WaitFor(e, e.DomainMappings(), host, harness.IsReady)
	return host
}

// notPopulated are the kinds that are never stored, or that take a certificate authority or Gateway API's CRDs.
var notPopulated = []string{"activityreviews", "hostcertificates", "orderledgers", "resolvedroutes"}

// stored reads the tenant's objects, of each kind that the cluster has a CRD of ours for.
func (t tenant) stored(visit func(schema.GroupVersionResource, *unstructured.Unstructured)) {
	t.T.Helper()
	for _, resource := range t.resources() {
		client, options := t.Dynamic.Resource(resource.GroupVersionResource).Namespace(t.Namespace), metav1.ListOptions{}
		if !resource.namespaced {
			client, options.LabelSelector = t.Dynamic.Resource(resource.GroupVersionResource), harness.NamespaceLabel+"="+t.Namespace
		}
		list, err := client.List(t.Ctx, options)
		if t.Must(err); len(list.Items) == 0 && !slices.Contains(notPopulated, resource.Resource) {
			t.T.Errorf("populate makes no %s", resource.Resource)
		}
		for i := range list.Items {
			visit(resource.GroupVersionResource, &list.Items[i])
		}
	}
}

type servedResource struct {
	schema.GroupVersionResource
	namespaced bool
}

func (t tenant) resources() (resources []servedResource) {
	t.T.Helper()
	lists, err := t.Kube.Discovery().ServerPreferredResources()
	t.Must(err)
	for _, list := range lists {
		version, err := schema.ParseGroupVersion(list.GroupVersion)
		t.Must(err)
		if strings.HasSuffix(version.Group, ".ebbtide.dev") || slices.Contains([]string{
			"serving.knative.dev", "autoscaling.internal.knative.dev", "networking.internal.knative.dev", rolloutv1.SchemeGroupVersion.Group,
		}, version.Group) {
			for _, resource := range list.APIResources {
				resources = append(resources, servedResource{version.WithResource(resource.Name), resource.Namespaced})
			}
		}
	}
	return resources
}

// volatileFields are the fields that the controllers change by themselves, with time or with their gateways.
var volatileFields = []string{
	".metadata.resourceVersion", ".metadata.managedFields", ".lastTransitionTime",
	".status.slots", ".status.routing.version",
	".status.rollouts[0].phase", ".status.rollouts[0].stable", ".status.rollouts[0].stepTime", ".status.rollouts[0].revisions",
	".spec.announced", ".spec.reservations",
}

// snapshot maps each field of each object to its value. Of a pod it holds what a restart would change.
func (t tenant) snapshot() map[string]string {
	t.T.Helper()
	fields := map[string]string{}
	t.stored(func(_ schema.GroupVersionResource, object *unstructured.Unstructured) {
		if strings.HasPrefix(object.GetAPIVersion(), "zones.") {
			// The controller writes volatile fields to their specs, which moves their generations.
			object.SetGeneration(0)
			unstructured.RemoveNestedField(object.Object, "status", "observedGeneration")
		}
		flatten(nameOf(object)+" ", object.Object, fields)
	})
	for _, pod := range t.Pods("") {
		for _, container := range pod.Status.ContainerStatuses {
			fields["Pod "+pod.Name] += fmt.Sprintf("%s, %d restarts, deleted %v; ", pod.UID, container.RestartCount, pod.DeletionTimestamp)
		}
	}
	return fields
}

func flatten(path string, value any, fields map[string]string) {
	if slices.ContainsFunc(volatileFields, func(suffix string) bool { return strings.HasSuffix(path, suffix) }) {
		return
	}
	switch value := value.(type) {
	case map[string]any:
		for key, child := range value {
			flatten(path+"."+key, child, fields)
		}
	case []any:
		for i, child := range value {
			var key any = i
			if strings.HasSuffix(path, ".conditions") {
				key = child.(map[string]any)["type"]
			}
			flatten(fmt.Sprintf("%s[%v]", path, key), child, fields)
		}
	default:
		fields[path] = fmt.Sprint(value)
	}
}

// reworded holds the messages of earlier releases that have stopped being true, each with what is said now.
var reworded = map[string]string{
	"Ebbtide issues no certificates. Gateways use their default one, if there is one.": noneOrdered,
	"No certificate is named. Gateways use their default one, if there is one.":        noneOrdered,
}

const noneOrdered = "No certificate is ordered. Gateways use an admin's, if there is one."

// migrated returns before, with the next generation for each object whose spec has gained a field since, and with
// either wording of a reworded message.
func migrated(before, after map[string]string) map[string]string {
	fields := maps.Clone(before)
	for field, now := range after {
		if was := before[field]; was != "" && now != "" && (reworded[was] == now || reworded[now] == was) {
			fields[field] = now
		}
		object, _, inSpec := strings.Cut(field, " .spec.")
		if _, old := before[field]; old || !inSpec {
			continue
		}
		for _, counter := range []string{object + " .metadata.generation", object + " .status.observedGeneration"} {
			if generation, err := strconv.Atoi(before[counter]); err == nil {
				fields[counter] = strconv.Itoa(generation + 1)
			}
		}
	}
	return fields
}

// expectIntact requires that every field of before has its value, and that each object can be written
// back as it is. Another build may add fields, in one write to a spec; the result has those generations.
func (t tenant) expectIntact(before map[string]string) (want map[string]string) {
	t.T.Helper()
	// Statuses lag behind a new gateway or leader, by 30 s at most.
	if err := harness.Poll(t.Ctx, 30*time.Second, func() error {
		var changes []error
		after := t.snapshot()
		want = migrated(before, after)
		for _, field := range slices.Sorted(maps.Keys(want)) {
			if value, found := after[field]; !found || value != want[field] {
				changes = append(changes, fmt.Errorf("%s should be %q, and is %q", field, want[field], value))
			}
		}
		return errors.Join(changes...)
	}); err != nil {
		t.T.Error(err)
	}

	objects := 0
	t.stored(func(resource schema.GroupVersionResource, object *unstructured.Unstructured) {
		objects++
		_, err := t.Dynamic.Resource(resource).Namespace(object.GetNamespace()).Update(t.Ctx, object,
			metav1.UpdateOptions{DryRun: []string{metav1.DryRunAll}, FieldValidation: metav1.FieldValidationStrict})
		if err != nil && !apierrors.IsConflict(err) {
			t.T.Errorf("%s cannot be written back: %v", nameOf(object), err)
		}
	})
	t.T.Logf("Compared %d fields of %d objects and %d pods", len(before), objects, len(t.Pods("")))
	return want
}

// expectMigrations waits for what the working tree adds to the objects of an earlier release.
func (t tenant) expectMigrations() {
	t.T.Helper()
	t.Eventually("the PodAutoscaler of the Recreate Service has noSurge", func() error {
		return harness.Differs(harness.Get(t.Env, t.Ebbtide.AutoscalingV1alpha1().PodAutoscalers(t.Namespace), "limited-00001").Spec.NoSurge, true)
	})
}

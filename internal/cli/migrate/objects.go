package migrate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	"ebbtide.dev/serving/internal/cli/cluster"
)

type (
	resource = schema.GroupVersionResource
	object   = unstructured.Unstructured
	// fields is a JSON merge patch, or a part of one. A nil value removes a field.
	fields = map[string]any
)

var (
	configMaps  = corev1.SchemeGroupVersion.WithResource("configmaps")
	endpoints   = corev1.SchemeGroupVersion.WithResource("endpoints")
	pods        = corev1.SchemeGroupVersion.WithResource("pods")
	secrets     = corev1.SchemeGroupVersion.WithResource("secrets")
	services    = corev1.SchemeGroupVersion.WithResource("services")
	crds        = resource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"}
	deployments = resource{Group: "apps", Version: "v1", Resource: "deployments"}
	replicaSets = resource{Group: "apps", Version: "v1", Resource: "replicasets"}

	knativeServices = resource{Group: "serving.knative.dev", Version: "v1", Resource: "services"}
	configurations  = resource{Group: "serving.knative.dev", Version: "v1", Resource: "configurations"}
	revisions       = resource{Group: "serving.knative.dev", Version: "v1", Resource: "revisions"}
	routes          = resource{Group: "serving.knative.dev", Version: "v1", Resource: "routes"}
	domainMappings  = resource{Group: "serving.knative.dev", Version: "v1beta1", Resource: "domainmappings"}

	hostCertificates = resource{Group: "certificates.ebbtide.dev", Version: "v1alpha1", Resource: "hostcertificates"}

	// Only Knative has these.
	ingresses    = resource{Group: "networking.internal.knative.dev", Version: "v1alpha1", Resource: "ingresses"}
	certificates = resource{Group: "networking.internal.knative.dev", Version: "v1alpha1", Resource: "certificates"}
)

// list returns the objects of all namespaces. A kind that is not installed has none.
func (m *Migration) list(ctx context.Context, r resource, selector string) ([]object, error) {
	found, err := m.Dynamic.Resource(r).List(ctx, selecting(selector))
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	return found.Items, nil
}

func (m *Migration) routesAndMappings(ctx context.Context) ([]object, error) {
	foundRoutes, routesErr := m.list(ctx, routes, "")
	foundMappings, mappingsErr := m.list(ctx, domainMappings, "")
	return append(foundRoutes, foundMappings...), errors.Join(routesErr, mappingsErr)
}

// listing names all objects of a kind, for a dry run.
func (m *Migration) listing(r resource) func(context.Context) ([]string, error) {
	return func(ctx context.Context) ([]string, error) {
		found, err := m.list(ctx, r, "")
		return describeAll(found), err
	}
}

func selecting(selector string) metav1.ListOptions {
	return metav1.ListOptions{LabelSelector: selector}
}

// patch does nothing to an object that has gone.
func (m *Migration) patch(ctx context.Context, r resource, obj metav1.Object, change fields) error {
	data, err := json.Marshal(change)
	if err == nil {
		_, err = m.Dynamic.Resource(r).Namespace(obj.GetNamespace()).Patch(ctx, obj.GetName(), types.MergePatchType, data,
			metav1.PatchOptions{FieldManager: cluster.FieldManager})
	}
	if ignoreNotFound(err) != nil {
		return fmt.Errorf("patch %s %s: %w", r.Resource, nameOf(obj), err)
	}
	return nil
}

func annotate(key string, value any) fields {
	return fields{"metadata": fields{"annotations": fields{key: value}}}
}

func (m *Migration) delete(ctx context.Context, r resource, namespace, name string) error {
	if err := m.Dynamic.Resource(r).Namespace(namespace).Delete(ctx, name, metav1.DeleteOptions{}); ignoreNotFound(err) != nil {
		return fmt.Errorf("delete %s %s: %w", r.Resource, path.Join(namespace, name), err)
	}
	return nil
}

func (m *Migration) deleteAll(ctx context.Context, r resource, selector string) error {
	found, err := m.list(ctx, r, selector)
	for i := 0; err == nil && i < len(found); i++ {
		err = m.delete(ctx, r, found[i].GetNamespace(), found[i].GetName())
	}
	return err
}

func ignoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

func ignoreExists(err error) error {
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}

func nameOf(obj metav1.Object) string { return path.Join(obj.GetNamespace(), obj.GetName()) }

func describe(obj *object) string { return obj.GetKind() + " " + nameOf(obj) }

func describeAll(objects []object) (names []string) {
	for i := range objects {
		names = append(names, describe(&objects[i]))
	}
	return names
}

func isOwnedBy(obj metav1.Object, kind string) bool {
	owner := metav1.GetControllerOfNoCopy(obj)
	return owner != nil && owner.Kind == kind
}

// whyNotReady returns "" for an object that is Ready at its present generation.
func whyNotReady(obj *object) string {
	var duck duckv1.KResource
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, &duck); err != nil {
		return err.Error()
	}
	switch ready := duck.Status.GetCondition(apis.ConditionReady); {
	case ready == nil || duck.Status.ObservedGeneration != duck.Generation:
		return "no controller has seen it yet"
	case !ready.IsTrue():
		return fmt.Sprintf("%s: %s", ready.Reason, ready.Message)
	}
	return ""
}

// children returns the objects in a list. They are not copies.
func children(parent fields, path ...string) (found []fields) {
	value, _, _ := unstructured.NestedFieldNoCopy(parent, path...)
	list, _ := value.([]any)
	for _, item := range list {
		if child, ok := item.(fields); ok {
			found = append(found, child)
		}
	}
	return found
}

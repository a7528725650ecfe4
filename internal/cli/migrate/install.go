package migrate

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic"
	"knative.dev/pkg/kmap"
)

// Before an object of the release is written, a Secret records what was there: Knative's object under keyOriginal,
// or under keyAdded that there was none. They are Secrets because one of the objects is.
const (
	keyOriginal = "original"
	keyAdded    = "added"

	// kubectlManager, with kubectl's annotation, lets both kinds of `kubectl apply` install the next release.
	kubectlManager = "kubectl-client-side-apply"
)

// Release is the part of a release's manifest that Serving needs.
type Release struct{ objects []*object }

// ReadRelease reads ebbtide.yaml. It leaves zones out, which must not start beside a rollout-operator.
func ReadRelease(manifest io.Reader) (Release, error) {
	var release Release
	for decoder := yaml.NewYAMLOrJSONDecoder(manifest, 4096); ; {
		var raw runtime.RawExtension
		obj := &object{}
		switch err := decoder.Decode(&raw); {
		case errors.Is(err, io.EOF):
			return release, release.validate()
		case err != nil:
			return release, err
		case len(raw.Raw) == 0:
			continue
		case strings.Contains(string(raw.Raw), `"ko://`):
			return release, errors.New("its images are not built yet: use a release's ebbtide.yaml, or the output of `ko resolve`")
		}
		if err := obj.UnmarshalJSON(raw.Raw); err != nil {
			return release, err
		}
		if obj.GetLabels()[nameLabel] == ebbtideName {
			release.objects = append(release.objects, obj)
		}
	}
}

func (r Release) validate() error {
	for _, needed := range []string{"CustomResourceDefinition " + routes.GroupResource().String(), "Deployment " + systemNamespace + "/" + gateway} {
		if !slices.Contains(r.names(), needed) {
			return fmt.Errorf("it has no %s: use a release's whole ebbtide.yaml", needed)
		}
	}
	return nil
}

func (r Release) names() (names []string) {
	for _, obj := range r.objects {
		names = append(names, describe(obj))
	}
	return names
}

func (m *Migration) clientFor(obj *object) dynamic.ResourceInterface {
	r, _ := meta.UnsafeGuessKindToResource(obj.GroupVersionKind())
	return m.Dynamic.Resource(r).Namespace(obj.GetNamespace())
}

// install replaces Knative's objects whole. An apply would keep the fields that only Knative's have, such as a
// webhook's selectors and a container's variables.
func (m *Migration) install(ctx context.Context, release Release) error {
	// A controller that started before its CRDs and roles would be refused, or have its fields pruned.
	for _, deploying := range []bool{false, true} {
		for _, obj := range release.objects {
			if (obj.GetKind() == "Deployment") != deploying {
				continue
			}
			if err := m.installObject(ctx, obj); err != nil {
				return fmt.Errorf("install %s: %w", describe(obj), err)
			}
		}
	}
	return nil
}

func (m *Migration) installObject(ctx context.Context, want *object) error {
	have, err := m.clientFor(want).Get(ctx, want.GetName(), metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		have, err = nil, m.save(ctx, keyAdded, want)
	case err == nil && want.GetKind() == "ConfigMap":
		return nil // The settings are the user's.
	case err == nil:
		err = m.save(ctx, keyOriginal, have)
	}
	if err != nil {
		return err
	}

	applied, err := want.MarshalJSON()
	if err != nil {
		return err
	}
	next := want.DeepCopy()
	if have != nil && (want.GetKind() == "Namespace" || want.GetKind() == "ServiceAccount") {
		// These carry what admins add, such as a mesh's label or pull secrets.
		next = have.DeepCopy()
		next.SetLabels(kmap.Union(have.GetLabels(), want.GetLabels()))
	}
	next.SetAnnotations(kmap.Union(next.GetAnnotations(), map[string]string{corev1.LastAppliedConfigAnnotation: string(applied)}))
	return m.write(ctx, next)
}

// write creates an object, or replaces the one of its name.
func (m *Migration) write(ctx context.Context, obj *object) error {
	client := m.clientFor(obj)
	have, err := client.Get(ctx, obj.GetName(), metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		obj.SetResourceVersion("")
		_, err = client.Create(ctx, obj, metav1.CreateOptions{FieldManager: kubectlManager})
	} else if err == nil {
		obj.SetResourceVersion(have.GetResourceVersion())
		_, err = client.Update(ctx, obj, metav1.UpdateOptions{FieldManager: kubectlManager})
	}
	return err
}

// save keeps the first record of an object: on a second try, what is there may be ours.
func (m *Migration) save(ctx context.Context, key string, obj *object) error {
	obj = obj.DeepCopy()
	obj.SetManagedFields(nil)
	obj.SetUID("")
	unstructured.RemoveNestedField(obj.Object, "status")
	data, err := obj.MarshalJSON()
	if err != nil {
		return err
	}
	sum := sha256.Sum256([]byte(describe(obj)))
	backup := &corev1.Secret{ObjectMeta: ownMeta(systemNamespace, fmt.Sprintf("%s-%x", recordName, sum[:8])), Data: map[string][]byte{key: data}}
	_, err = m.Kube.CoreV1().Secrets(systemNamespace).Create(ctx, backup, metav1.CreateOptions{})
	return ignoreExists(err)
}

// saved returns the objects that were recorded under a key.
func (m *Migration) saved(ctx context.Context, key string) (objects []*object, _ error) {
	backups, err := m.Kube.CoreV1().Secrets(systemNamespace).List(ctx, selecting(ownLabel))
	if err != nil {
		return nil, err
	}
	for _, backup := range backups.Items {
		if data, ok := backup.Data[key]; ok {
			obj := &object{}
			if err := obj.UnmarshalJSON(data); err != nil {
				return nil, fmt.Errorf("read Secret %s: %w", nameOf(&backup), err)
			}
			objects = append(objects, obj)
		}
	}
	return objects, nil
}

// uninstall puts Knative's objects back, and deletes those that only Ebbtide has. Knative's controller was saved
// after it was stopped, so it does not start yet.
func (m *Migration) uninstall(ctx context.Context) error {
	originals, err := m.saved(ctx, keyOriginal)
	if err != nil {
		return err
	}
	for _, obj := range originals {
		if err := m.write(ctx, obj); err != nil {
			return fmt.Errorf("restore %s: %w", describe(obj), err)
		}
	}
	added, err := m.saved(ctx, keyAdded)
	for _, obj := range added {
		// An old Knative may lack a CRD. To delete that would delete what users have stored since.
		if obj.GetKind() != "CustomResourceDefinition" {
			err = errors.Join(err, ignoreNotFound(m.clientFor(obj).Delete(ctx, obj.GetName(), metav1.DeleteOptions{})))
		}
	}
	return err
}

// knativeController returns Knative's Deployment, whether or not Ebbtide's has taken its place yet.
func (m *Migration) knativeController(ctx context.Context) (*appsv1.Deployment, error) {
	originals, err := m.saved(ctx, keyOriginal)
	if err != nil {
		return nil, err
	}
	for _, obj := range originals {
		if obj.GetKind() == "Deployment" && obj.GetName() == controller {
			deployment := &appsv1.Deployment{}
			return deployment, runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, deployment)
		}
	}
	return m.Kube.AppsV1().Deployments(systemNamespace).Get(ctx, controller, metav1.GetOptions{})
}

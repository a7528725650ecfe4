package rolloutgroup

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"

	jsonpatch "github.com/evanphx/json-patch/v5"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"

	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

const (
	namespace = "ns"

	sets      = "statefulsets"
	pods      = "pods"
	budgets   = "zoneawarepoddisruptionbudgets"
	templates = "replicatemplates"
	groups    = "rolloutgroups"
	ledgers   = "disruptionledgers"
)

type object interface {
	metav1.Object
	runtime.Object
}

// apiServer holds one namespace. Unlike client-go's fakes it counts versions and generations and
// checks preconditions, which is what these tests are about. A stored object is never changed.
type apiServer struct {
	objects map[string]map[string]object
	version int

	// admit may refuse any call.
	admit func(clienttesting.Action) error
	// deleting and resizing are told of our own disruptions just before they happen.
	deleting func(*corev1.Pod)
	resizing func(set *appsv1.StatefulSet, to int32)
}

func all[T object](s *apiServer, resource string) []T {
	var found []T
	for _, name := range slices.Sorted(maps.Keys(s.objects[resource])) {
		found = append(found, s.objects[resource][name].(T))
	}
	return found
}

func get[T object](s *apiServer, resource, name string) T {
	found, _ := s.objects[resource][name].(T)
	return found
}

func edit[T object](s *apiServer, resource, name string, change func(T)) {
	changed := s.objects[resource][name].DeepCopyObject().(T)
	change(changed)
	s.put(resource, changed)
}

func (s *apiServer) put(resource string, obj object) object {
	old := s.objects[resource][obj.GetName()]
	field := func(o object) any { return reflect.ValueOf(o).Elem().FieldByName("Spec").Interface() }
	switch {
	case old == nil:
		obj.SetNamespace(namespace)
		obj.SetUID(types.UID("uid-" + strconv.Itoa(s.version)))
		obj.SetCreationTimestamp(metav1.Now().Rfc3339Copy())
		obj.SetGeneration(1)
	case reflect.DeepEqual(old, obj):
		return old
	case !equality.Semantic.DeepEqual(field(old), field(obj)):
		obj.SetGeneration(old.GetGeneration() + 1)
	}
	s.version++
	obj.SetResourceVersion(strconv.Itoa(s.version))
	if s.objects[resource] == nil {
		s.objects[resource] = map[string]object{}
	}
	s.objects[resource][obj.GetName()] = obj
	return obj
}

func (s *apiServer) remove(resource, name string) {
	s.version++
	delete(s.objects[resource], name)
}

func (s *apiServer) serve(action clienttesting.Action) (runtime.Object, error) {
	if s.admit != nil {
		if err := s.admit(action); err != nil {
			return nil, err
		}
	}
	resource := action.GetResource().GroupResource()
	var name string
	var sent object
	switch a := action.(type) {
	case clienttesting.ListActionImpl:
		return s.list(resource.Resource, a.ListRestrictions.Labels)
	case interface{ GetName() string }:
		name = a.GetName()
	case interface{ GetObject() runtime.Object }:
		sent = a.GetObject().DeepCopyObject().(object)
		name = sent.GetName()
	}

	stored := s.objects[resource.Resource][name]
	conflict := apierrors.NewConflict(resource, name, errors.New("it has changed"))
	switch verb := action.GetVerb(); {
	case verb == "create" && stored != nil:
		return nil, apierrors.NewAlreadyExists(resource, name)
	case verb == "create":
		return s.put(resource.Resource, sent).DeepCopyObject(), nil
	case stored == nil:
		return nil, apierrors.NewNotFound(resource, name)
	case verb == "get" && action.GetSubresource() == "scale":
		return scaleOf(stored.(*rolloutv1.ReplicaTemplate)), nil
	case verb == "get":
		return stored.DeepCopyObject(), nil
	case verb == "delete":
		only := action.(clienttesting.DeleteAction).GetDeleteOptions().Preconditions
		if *only.UID != stored.GetUID() || (only.ResourceVersion != nil && *only.ResourceVersion != stored.GetResourceVersion()) {
			return nil, conflict
		}
		if pod, isPod := stored.(*corev1.Pod); isPod {
			s.deleting(pod)
			s.terminate(name)
		} else {
			s.remove(resource.Resource, name)
		}
		return nil, nil
	case verb == "patch":
		patch := action.(clienttesting.PatchActionImpl)
		var err error
		if sent, err = patched(stored, patch); err != nil {
			return nil, apierrors.NewInvalid(schema.GroupKind{}, name, nil)
		}
		if len(patch.PatchOptions.DryRun) > 0 {
			return sent, nil
		}
	}
	if sent.GetResourceVersion() != stored.GetResourceVersion() {
		return nil, conflict
	}
	if set, isSet := sent.(*appsv1.StatefulSet); isSet {
		s.resizing(stored.(*appsv1.StatefulSet), *set.Spec.Replicas)
	}
	written := s.put(resource.Resource, sent).DeepCopyObject()
	if template, dynamic := written.(*rolloutv1.ReplicaTemplate); dynamic {
		return scaleOf(template), nil
	}
	return written, nil
}

func (s *apiServer) terminate(pod string) {
	edit(s, pods, pod, func(p *corev1.Pod) {
		if p.DeletionTimestamp == nil {
			p.DeletionTimestamp = new(metav1.Now())
		}
	})
}

func (s *apiServer) list(resource string, selector labels.Selector) (runtime.Object, error) {
	list := map[string]runtime.Object{
		sets: &appsv1.StatefulSetList{}, pods: &corev1.PodList{}, budgets: &rolloutv1.ZoneAwarePodDisruptionBudgetList{},
		groups: &v1alpha1.RolloutGroupList{},
	}[resource]
	var items []runtime.Object
	for _, obj := range all[object](s, resource) {
		if selector.Matches(labels.Set(obj.GetLabels())) {
			items = append(items, obj)
		}
	}
	return list, meta.SetList(list, items)
}

func patched(stored object, patch clienttesting.PatchActionImpl) (object, error) {
	document, err := json.Marshal(stored)
	if err != nil {
		return nil, err
	}
	switch patch.PatchType {
	case types.MergePatchType:
		document, err = jsonpatch.MergePatch(document, patch.Patch)
	case types.JSONPatchType:
		var operations jsonpatch.Patch
		if operations, err = jsonpatch.DecodePatch(patch.Patch); err == nil {
			document, err = operations.Apply(document)
		}
	default:
		err = fmt.Errorf("patch type %s", patch.PatchType)
	}
	result := reflect.New(reflect.TypeOf(stored).Elem()).Interface().(object)
	return result, errors.Join(err, json.Unmarshal(document, result))
}

func scaleOf(template *rolloutv1.ReplicaTemplate) *unstructured.Unstructured {
	spec := map[string]any{}
	if *template.Spec.Replicas > 0 {
		spec["replicas"] = int64(*template.Spec.Replicas)
	}
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "autoscaling/v1", "kind": "Scale", "spec": spec, "status": map[string]any{"replicas": int64(template.Status.Replicas)},
	}}
}

// failing is an admit function that answers one kind of call with err.
func failing(verb, resource string, err error) func(clienttesting.Action) error {
	return func(action clienttesting.Action) error {
		if action.Matches(verb, resource) && action.GetSubresource() == "" {
			return err
		}
		return nil
	}
}

func forbidding(verb, resource string) func(clienttesting.Action) error {
	return failing(verb, resource, apierrors.NewForbidden(schema.GroupResource{Resource: resource}, "", errors.New("a policy says no")))
}

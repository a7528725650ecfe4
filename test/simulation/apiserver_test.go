package simulation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/config"
)

type object interface {
	metav1.Object
	runtime.Object
}

// kind is the pointer type of an object.
type kind = reflect.Type

// change is a write that took effect.
type change struct {
	actor string
	what  watch.EventType
	// before is nil for a new object. obj is the last state of a deleted one.
	before, obj object
}

func (c change) beginsTermination() bool {
	return c.obj.GetDeletionTimestamp() != nil && c.before.GetDeletionTimestamp() == nil
}

// apiServer stores the objects of one namespace. Objects are shared without copying, so nobody may
// change one that is stored or has been passed to a write.
type apiServer struct {
	*world
	objects   map[kind]map[string]object
	alive     map[types.UID]bool
	version   int
	observers []func(change)
}

func newAPIServer(w *world) *apiServer {
	return &apiServer{world: w, objects: map[kind]map[string]object{}, alive: map[types.UID]bool{}}
}

// observe calls see, during the write, for each change to an object of type T.
func observe[T object](a *apiServer, see func(T, change)) {
	a.observers = append(a.observers, func(c change) {
		if obj, ok := c.obj.(T); ok {
			see(obj, c)
		}
	})
}

// get returns nil for an object that does not exist.
func get[T object](a *apiServer, name string) T {
	obj, _ := a.objects[reflect.TypeFor[T]()][name].(T)
	return obj
}

func list[T object](a *apiServer) []T { return where(a, func(T) bool { return true }) }

func where[T object](a *apiServer, keep func(T) bool) []T {
	return listKind(a, reflect.TypeFor[T](), keep)
}

func listKind[T object](a *apiServer, k kind, keep func(T) bool) (found []T) {
	for _, obj := range a.objects[k] {
		if keep(obj.(T)) {
			found = append(found, obj.(T))
		}
	}
	slices.SortFunc(found, func(a, b T) int { return cmp.Compare(a.GetName(), b.GetName()) })
	return found
}

// matching returns the stored object if it has this UID and version, where an empty one matches any.
func (a *apiServer) matching(k kind, name string, uid types.UID, version string) (object, error) {
	stored := a.objects[k][name]
	if stored == nil {
		return nil, apierrors.NewNotFound(resourceOf(k), name)
	}
	if uid != "" && uid != stored.GetUID() || version != "" && version != stored.GetResourceVersion() {
		return nil, apierrors.NewConflict(resourceOf(k), name, errors.New("the object has been modified"))
	}
	return stored, nil
}

func (a *apiServer) create(actor string, obj object) (object, error) {
	if k := reflect.TypeOf(obj); a.objects[k][obj.GetName()] != nil {
		return nil, apierrors.NewAlreadyExists(resourceOf(k), obj.GetName())
	}
	if err := admit(apis.WithinCreate(admission), obj); err != nil {
		return nil, err
	}
	if status := field(obj, "Status"); status.IsValid() {
		status.SetZero()
	}
	obj.SetUID(types.UID(fmt.Sprint("uid-", a.version+1)))
	obj.SetGeneration(1)
	obj.SetCreationTimestamp(wholeSecond())
	return a.commit(change{actor, watch.Added, nil, obj}), nil
}

func (a *apiServer) update(actor string, obj object) (object, error) {
	stored, err := a.matching(reflect.TypeOf(obj), obj.GetName(), obj.GetUID(), obj.GetResourceVersion())
	if err != nil {
		return nil, err
	}
	if status := field(obj, "Status"); status.IsValid() {
		status.Set(field(stored, "Status"))
	}
	if err := admit(apis.WithinUpdate(admission, stored), obj); err != nil {
		return nil, err
	}
	obj.SetResourceVersion(stored.GetResourceVersion())
	obj.SetGeneration(stored.GetGeneration())
	if reflect.DeepEqual(obj, stored) {
		return stored, nil
	}
	_, isDeployment := obj.(*appsv1.Deployment)
	if spec := field(obj, "Spec"); spec.IsValid() && !reflect.DeepEqual(spec.Addr().Interface(), field(stored, "Spec").Addr().Interface()) ||
		isDeployment && !maps.Equal(obj.GetAnnotations(), stored.GetAnnotations()) {
		obj.SetGeneration(stored.GetGeneration() + 1)
	}
	return a.commit(change{actor, watch.Modified, stored, obj}), nil
}

func (a *apiServer) updateStatus(actor string, obj object) (object, error) {
	stored, err := a.matching(reflect.TypeOf(obj), obj.GetName(), obj.GetUID(), obj.GetResourceVersion())
	if err != nil {
		return nil, err
	}
	status := field(obj, "Status")
	asIfEncoded(status)
	if reflect.DeepEqual(status.Addr().Interface(), field(stored, "Status").Addr().Interface()) {
		return stored, nil
	}
	next := shallowCopy(stored)
	field(next, "Status").Set(status)
	return a.commit(change{actor, watch.Modified, stored, next}), nil
}

// remove deletes an object. A pod that has a node only starts terminating, and goes when its kubelet says so.
func (a *apiServer) remove(actor string, stored object) {
	next := shallowCopy(stored)
	switch pod, isPod := next.(*corev1.Pod); {
	case !isPod || pod.Spec.NodeName == "" || actor == actorKubelet:
		a.commit(change{actor, watch.Deleted, stored, next})
	case pod.DeletionTimestamp == nil:
		pod.DeletionTimestamp = new(wholeSecond())
		a.commit(change{actor, watch.Modified, stored, next})
	}
}

func (a *apiServer) commit(c change) object {
	a.version++
	c.obj.SetResourceVersion(strconv.Itoa(a.version))
	k := reflect.TypeOf(c.obj)
	if a.objects[k] == nil {
		a.objects[k] = map[string]object{}
	}
	a.objects[k][c.obj.GetName()], a.alive[c.obj.GetUID()] = c.obj, true
	if c.what == watch.Deleted {
		delete(a.objects[k], c.obj.GetName())
		delete(a.alive, c.obj.GetUID())
	}
	a.note(c.actor, "%v", c)
	for _, see := range a.observers {
		see(c)
	}
	return c.obj
}

// must takes the result of a call by the model itself, which has no reason to fail.
func (a *apiServer) must(_ object, err error) {
	if err != nil {
		a.violated("model", "%v", err)
	}
}

var admission = config.ToContext(context.Background(), config.Default())

func admit(ctx context.Context, obj object) error {
	if len(obj.GetAnnotations()) == 0 {
		obj.SetAnnotations(nil)
	}
	if defaultable, ok := obj.(apis.Defaultable); ok {
		defaultable.SetDefaults(ctx)
	}
	// Only the user's objects are validated. Validating the controller's too would double the cost of a write.
	if validatable, ok := obj.(apis.Validatable); ok && len(obj.GetOwnerReferences()) == 0 {
		if err := validatable.Validate(ctx).Filter(apis.ErrorLevel); err != nil {
			return apierrors.NewBadRequest(err.Error())
		}
	}
	return nil
}

// asIfEncoded drops what a round trip through JSON would, but faster: fractions of seconds, and empty lists.
func asIfEncoded(v reflect.Value) {
	switch {
	case !v.CanSet():
	case v.Type() == reflect.TypeFor[metav1.Time]():
		t := v.Addr().Interface().(*metav1.Time)
		t.Time = t.Truncate(time.Second)
	case v.Kind() == reflect.Pointer && !v.IsNil():
		asIfEncoded(v.Elem())
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			asIfEncoded(v.Field(i))
		}
	case v.Kind() == reflect.Slice && v.Len() == 0:
		v.SetZero()
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			asIfEncoded(v.Index(i))
		}
	}
}

func field(obj object, name string) reflect.Value {
	return reflect.ValueOf(obj).Elem().FieldByName(name)
}

func shallowCopy[T object](obj T) T {
	clone := reflect.New(reflect.TypeOf(obj).Elem())
	clone.Elem().Set(reflect.ValueOf(obj).Elem())
	return clone.Interface().(T)
}

func resourceOf(k kind) schema.GroupResource { return schema.GroupResource{Resource: k.Elem().Name()} }

func wholeSecond() metav1.Time { return metav1.NewTime(time.Now().Truncate(time.Second)) }

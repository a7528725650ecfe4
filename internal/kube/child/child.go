// Package child creates and updates the objects that a reconciled object owns. It also makes a patch or a
// deletion of any object a compare-and-swap.
package child

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Object is any API object.
type Object interface {
	metav1.Object
	runtime.Object
}

// Lister is a typed lister for one namespace.
type Lister[T Object] interface {
	Get(name string) (T, error)
}

// Getter is the reading part of a typed client for one namespace.
type Getter[T Object] interface {
	Get(ctx context.Context, name string, opts metav1.GetOptions) (T, error)
}

// Client is a typed client for one namespace.
type Client[T Object] interface {
	Getter[T]
	Create(ctx context.Context, obj T, opts metav1.CreateOptions) (T, error)
	Update(ctx context.Context, obj T, opts metav1.UpdateOptions) (T, error)
}

// Parent is the object being reconciled.
type Parent struct {
	metav1.Object
	reread func(context.Context) (metav1.Object, error)
	// adopts is the label by which an object with no owner asks for this parent, or "".
	adopts string
}

// ParentOf pairs an object with the client that can read it afresh.
func ParentOf[T Object](obj T, client Getter[T]) Parent {
	return Parent{Object: obj, reread: func(ctx context.Context) (metav1.Object, error) {
		return client.Get(ctx, obj.GetName(), metav1.GetOptions{})
	}}
}

// Adopting returns a parent that also takes over an object which has no owner, if this label on it has the
// parent's name. That is how children return from a backup.
func (p Parent) Adopting(label string) Parent {
	p.adopts = label
	return p
}

// Claims reports whether obj is the parent's child, or would be adopted by Sync.
func (p Parent) Claims(obj metav1.Object) bool {
	return metav1.IsControlledBy(obj, p) ||
		p.adopts != "" && obj.GetLabels()[p.adopts] == p.GetName() && len(obj.GetOwnerReferences()) == 0 && obj.GetDeletionTimestamp() == nil
}

// Sync creates want if it is missing. Otherwise it lets adjust edit a copy of what exists, and writes
// that if it differs. An object that the parent does not claim gives a NotOwnedError.
func Sync[T Object](ctx context.Context, parent Parent, lister Lister[T], client Client[T], want T, adjust func(have T)) (T, error) {
	var none T
	have, err := lister.Get(want.GetName())
	if apierrors.IsNotFound(err) {
		if have, err = create(ctx, parent, client, want); err == nil {
			return have, nil
		}
		if apierrors.IsAlreadyExists(err) {
			// The cache is behind, or does not hold objects without our labels.
			have, err = client.Get(ctx, want.GetName(), metav1.GetOptions{})
		}
	}
	if err != nil {
		return none, fmt.Errorf("create %s %q: %w", kindOf(want), want.GetName(), err)
	}
	if !parent.Claims(have) {
		return none, notOwned(parent, have)
	}

	adjusted := have.DeepCopyObject().(T)
	if !metav1.IsControlledBy(have, parent) {
		if err := parent.confirm(ctx); err != nil {
			return none, fmt.Errorf("adopt %s %q: %w", kindOf(want), want.GetName(), err)
		}
		adjusted.SetOwnerReferences(want.GetOwnerReferences())
	}
	adjust(adjusted)
	// reflect.DeepEqual is much cheaper, and is usually enough.
	if have.GetDeletionTimestamp() != nil || reflect.DeepEqual(have, adjusted) || equality.Semantic.DeepEqual(have, adjusted) {
		return have, nil
	}
	updated, err := client.Update(ctx, adjusted, metav1.UpdateOptions{})
	if apierrors.IsNotFound(err) {
		err = errStale // It has just been deleted.
	}
	if err != nil {
		return none, fmt.Errorf("update %s %q: %w", kindOf(want), want.GetName(), err)
	}
	return updated, nil
}

// errStale means that our caches are behind. The next watch event will trigger another reconcile.
var errStale = apierrors.NewConflict(metav1.SchemeGroupVersion.WithResource("parent").GroupResource(), "",
	errors.New("it is being deleted or has changed"))

func create[T Object](ctx context.Context, parent Parent, client Client[T], want T) (T, error) {
	var none T
	if err := parent.confirm(ctx); err != nil {
		return none, err
	}
	return client.Create(ctx, want, metav1.CreateOptions{})
}

// confirm reads the parent afresh. When a parent is deleted, we may see the garbage collector delete or orphan its
// child before we see the parent go, and must not create or adopt the child again.
func (p Parent) confirm(ctx context.Context) error {
	fresh, err := p.reread(ctx)
	switch {
	case apierrors.IsNotFound(err):
		return errStale
	case err != nil:
		return err
	case fresh.GetUID() != p.GetUID(), fresh.GetDeletionTimestamp() != nil, fresh.GetGeneration() != p.GetGeneration():
		return errStale
	}
	return nil
}

// NotOwnedError means that something else holds a child's name.
type NotOwnedError struct {
	Kind, Name string
	// Leftover means that its owner is a deleted object of the parent's name, so the garbage collector will remove
	// it.
	Leftover bool
}

func (e *NotOwnedError) Error() string {
	return fmt.Sprintf("%s %q belongs to something else", e.Kind, e.Name)
}

func notOwned(parent Parent, obj Object) error {
	owner := metav1.GetControllerOf(obj)
	return &NotOwnedError{Kind: kindOf(obj), Name: obj.GetName(), Leftover: owner != nil && owner.Name == parent.GetName() && owner.Kind == kindOf(parent.Object)}
}

// IsStaleCache reports whether an error from Sync only means that a cache was behind. The caller should then leave
// its conditions as they were.
func IsStaleCache(err error) bool { return apierrors.IsConflict(err) }

func kindOf(obj any) string { return reflect.TypeOf(obj).Elem().Name() }

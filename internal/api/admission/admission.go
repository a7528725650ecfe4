// Package admission holds what the defaulting and validation of every kind have in common.
package admission

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"knative.dev/pkg/apis"
)

// Active reports whether ctx belongs to a write that is being admitted. Generated reconcilers call
// SetDefaults as well, and there it must do nothing, or a change of config would look like one of spec.
func Active(ctx context.Context) bool { return apis.IsInCreate(ctx) || apis.IsInUpdate(ctx) }

// Stored returns the object that an update replaces, or nil if this is no update.
func Stored[T any](ctx context.Context) *T {
	stored, _ := apis.GetBaseline(ctx).(*T)
	return stored
}

type controllerKey struct{}

// WithController tells admission under which user name Ebbtide's controller writes.
func WithController(ctx context.Context, username string) context.Context {
	return context.WithValue(ctx, controllerKey{}, username)
}

// Derived reports whether our controller is writing obj for an owner of the given kind. Such an object
// is a copy of what was admitted before, and is neither defaulted nor judged by today's config.
// The owner alone is not enough, since anybody can write an owner reference.
func Derived(ctx context.Context, obj metav1.Object, owner schema.GroupKind) bool {
	user := apis.GetUserInfo(ctx)
	return ControlledBy(obj, owner) && (user == nil || ctx.Value(controllerKey{}) == user.Username)
}

// ControlledBy reports whether obj's controller owner is of the given kind.
func ControlledBy(obj metav1.Object, kind schema.GroupKind) bool {
	owner := metav1.GetControllerOf(obj)
	return owner != nil && schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind() == kind
}

// Introduced returns the findings that were not there before. What an update leaves as it was is no
// reason to refuse it, even if the rules have tightened since.
func Introduced(now, before *apis.FieldError) *apis.FieldError {
	known := before.WrappedErrors()
	var errs *apis.FieldError
	for _, err := range now.WrappedErrors() {
		fresh := *err
		fresh.Paths = slices.DeleteFunc(slices.Clone(err.Paths), func(path string) bool {
			return slices.ContainsFunc(known, func(old *apis.FieldError) bool {
				return old.Message == err.Message && old.Details == err.Details && slices.Contains(old.Paths, path)
			})
		})
		if len(fresh.Paths) > 0 {
			errs = errs.Also(&fresh)
		}
	}
	return errs
}

// Ratchet applies check to obj and, in an update, keeps only what the stored object did not fail too.
// The findings of check must quote the values at fault, or a change to one would go unseen.
func Ratchet[T any](ctx context.Context, obj *T, check func(*T) *apis.FieldError) *apis.FieldError {
	if stored := Stored[T](ctx); stored != nil {
		return Introduced(check(obj), check(stored))
	}
	return check(obj)
}

// Package admission holds what the defaulting and validation of every kind have in common.
package admission

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"knative.dev/pkg/apis"
)

// Active reports whether ctx belongs to an admission request. Generated reconcilers call SetDefaults too. There it
// must do nothing, or a change to config-defaults would look like a change to the spec.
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

// Derived reports whether our controller is writing obj for an owner of the given kind. Such an object is a copy of
// something that was admitted earlier, so today's config must neither default nor refuse it. We check the user as
// well, because anybody can write an owner reference.
func Derived(ctx context.Context, obj metav1.Object, owner schema.GroupKind) bool {
	user := apis.GetUserInfo(ctx)
	return ControlledBy(obj, owner) && (user == nil || ctx.Value(controllerKey{}) == user.Username)
}

// ControlledBy reports whether obj's controller owner is of the given kind.
func ControlledBy(obj metav1.Object, kind schema.GroupKind) bool {
	owner := metav1.GetControllerOf(obj)
	return owner != nil && schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind() == kind
}

// Introduced returns the errors in now that are not in before. An update is not refused for a field that it leaves
// unchanged, even if the rules have become stricter.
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

// Ratchet applies check to obj. In an update, it drops the errors that the stored object has too. Each error must
// quote the invalid value, or a change to another invalid value would be accepted.
func Ratchet[T any](ctx context.Context, obj *T, check func(*T) *apis.FieldError) *apis.FieldError {
	if stored := Stored[T](ctx); stored != nil {
		return Introduced(check(obj), check(stored))
	}
	return check(obj)
}

// NotNegative refuses a value below zero.
func NotNegative[T int32 | int64](value T, path string) *apis.FieldError {
	if value < 0 {
		return apis.ErrInvalidValue(value, path, "must not be negative")
	}
	return nil
}

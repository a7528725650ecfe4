package admission

import (
	"context"

	"knative.dev/pkg/apis"
)

type pruningKey struct{}

// WithPruning lets defaulting drop the fields that Knative's schema lacks, as the API server would under Knative.
// warn is told of them. Without it they stay, and validation refuses them.
func WithPruning(ctx context.Context, warn func(*apis.FieldError)) context.Context {
	return context.WithValue(ctx, pruningKey{}, warn)
}

// Pruning returns the function given to WithPruning, or nil.
func Pruning(ctx context.Context) (warn func(*apis.FieldError)) {
	warn, _ = ctx.Value(pruningKey{}).(func(*apis.FieldError))
	return warn
}

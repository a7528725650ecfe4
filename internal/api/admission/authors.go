package admission

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/keys"
)

// RecordAuthor notes who created an object, or who changed its spec.
func RecordAuthor(ctx context.Context, meta *metav1.ObjectMeta, specChanged bool) {
	user := apis.GetUserInfo(ctx)
	if user == nil {
		return
	}
	if apis.IsInCreate(ctx) {
		metav1.SetMetaDataAnnotation(meta, keys.Creator, user.Username)
	}
	if apis.IsInCreate(ctx) || specChanged {
		metav1.SetMetaDataAnnotation(meta, keys.LastModifier, user.Username)
	}
}

// ValidateAuthors refuses an update that rewrites what RecordAuthor noted.
func ValidateAuthors(meta, stored *metav1.ObjectMeta, specChanged bool) *apis.FieldError {
	var errs *apis.FieldError
	for _, key := range []string{keys.Creator, keys.LastModifier} {
		if meta.Annotations[key] != stored.Annotations[key] && (key == keys.Creator || !specChanged) {
			errs = errs.Also(&apis.FieldError{
				Message: "annotation value is immutable",
				Paths:   []string{"metadata.annotations." + key},
				Details: "Ebbtide keeps this record. Send it back as it is stored, or use apply or patch.",
			})
		}
	}
	return errs
}

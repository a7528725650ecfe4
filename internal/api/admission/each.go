package admission

import (
	"slices"

	"knative.dev/pkg/apis"
)

// maxReported is how many items of one list are reported on, for errors and for warnings each.
const maxReported = 32

// Each collects the errors and warnings of check for every item, up to maxReported of each. Merging FieldErrors
// takes quadratic time, so without a limit one large object could stall admission.
func Each[T any](items []T, check func(i int, item T) *apis.FieldError) *apis.FieldError {
	var errs, warnings []*apis.FieldError
	for i, item := range items {
		switch found := check(i, item); {
		case hasError(found):
			errs = append(errs, found)
		case found != nil && len(warnings) < maxReported:
			warnings = append(warnings, found)
		}
		if len(errs) > maxReported {
			errs[maxReported] = apis.ErrGeneric("too many problems to list; mend these first", apis.CurrentField)
			break
		}
	}
	var none *apis.FieldError
	return none.Also(append(errs, warnings...)...)
}

// hasError avoids Filter, whose cost is quadratic too.
func hasError(findings *apis.FieldError) bool {
	return findings != nil && slices.ContainsFunc(findings.WrappedErrors(), func(f *apis.FieldError) bool { return f.Level == apis.ErrorLevel })
}

package admission

import (
	"slices"

	"knative.dev/pkg/apis"
)

// maxReported is how many items of one list are reported on, for errors and for warnings each.
const maxReported = 32

// Each gathers the findings of check on every item. The cost of a FieldError grows with the square of
// its size, and one object must not stall admission, so it gives up after too many errors, and drops
// the warnings that are too many.
func Each[T any](items []T, check func(i int, item T) *apis.FieldError) *apis.FieldError {
	var faulty, doubtful []*apis.FieldError
	for i, item := range items {
		switch found := check(i, item); {
		case hasError(found):
			faulty = append(faulty, found)
		case found != nil && len(doubtful) < maxReported:
			doubtful = append(doubtful, found)
		}
		if len(faulty) > maxReported {
			faulty[maxReported] = apis.ErrGeneric("too many problems to list; mend these first", apis.CurrentField)
			break
		}
	}
	var none *apis.FieldError
	return none.Also(append(faulty, doubtful...)...)
}

// hasError avoids Filter, whose cost is quadratic too.
func hasError(findings *apis.FieldError) bool {
	return findings != nil && slices.ContainsFunc(findings.WrappedErrors(), func(f *apis.FieldError) bool { return f.Level == apis.ErrorLevel })
}

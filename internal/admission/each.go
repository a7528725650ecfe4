package admission

import "knative.dev/pkg/apis"

// maxFaulty is how many items of one list are reported on.
const maxFaulty = 32

// Each gathers the findings of check on every item. It gives up with an error after too many, because
// the cost of a FieldError grows with the square of its size, and one object must not stall admission.
func Each[T any](items []T, check func(i int, item T) *apis.FieldError) *apis.FieldError {
	var found []*apis.FieldError
	for i, item := range items {
		if err := check(i, item); err != nil {
			if len(found) == maxFaulty {
				found = append(found, apis.ErrGeneric("too many problems to list; mend these first", apis.CurrentField))
				break
			}
			found = append(found, err)
		}
	}
	var none *apis.FieldError
	return none.Also(found...)
}

package v1

import (
	"fmt"
	"slices"
	"strings"

	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/config"
)

// invalidIf turns the messages of one of apimachinery's validators into an error.
func invalidIf(problems []string, value any, path string) *apis.FieldError {
	if len(problems) == 0 {
		return nil
	}
	return apis.ErrInvalidValue(value, path, strings.Join(problems, "\n"))
}

func inRange[T int32 | int64](value, lo, hi T, path string) *apis.FieldError {
	if value < lo || value > hi {
		return apis.ErrOutOfBoundsValue(value, lo, hi, path)
	}
	return nil
}

func inRangeIfSet(value *int64, lo, hi int64, path string) *apis.FieldError {
	if value == nil {
		return nil
	}
	return inRange(*value, lo, hi, path)
}

func required(value, path string) *apis.FieldError {
	if value == "" {
		return apis.ErrMissingField(path)
	}
	return nil
}

// oneOf accepts the empty value and the choices.
func oneOf[T ~string](value T, path string, choices ...T) *apis.FieldError {
	if value == "" || slices.Contains(choices, value) {
		return nil
	}
	return apis.ErrInvalidValue(value, path, fmt.Sprintf("must be one of %q", choices))
}

// oneOfInAnyCase is oneOf for a field whose value is respelled on its way into the pod.
func oneOfInAnyCase[T ~string](value T, path string, choices ...T) *apis.FieldError {
	if _, err := config.OneOf(choices...)(string(value)); err == nil || config.Clean(string(value)) == "" {
		return nil
	}
	return oneOf(value, path, choices...)
}

func refuse(path, why string) *apis.FieldError {
	err := apis.ErrDisallowedFields(path)
	err.Details = why
	return err
}

func warn(path, message string) *apis.FieldError {
	return apis.ErrGeneric(message, path).At(apis.WarningLevel)
}

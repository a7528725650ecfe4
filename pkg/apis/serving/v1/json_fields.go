package v1

import (
	"reflect"
	"slices"
	"strings"

	"knative.dev/pkg/apis"
)

// jsonField is a field of a struct, under its JSON name.
type jsonField struct {
	name  string
	value reflect.Value
}

// jsonFields lists a struct's fields as JSON shows them, with inlined structs flattened.
func jsonFields(v reflect.Value) []jsonField {
	var fields []jsonField
	for field, value := range v.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case name == "" && field.Anonymous && value.Kind() == reflect.Struct:
			fields = append(fields, jsonFields(value)...)
		case name != "" && name != "-":
			fields = append(fields, jsonField{name, value})
		}
	}
	return fields
}

func setFields(structure any) []jsonField {
	return slices.DeleteFunc(jsonFields(reflect.ValueOf(structure)), jsonField.isUnset)
}

func (f jsonField) isUnset() bool {
	kind := f.value.Kind()
	return f.value.IsZero() || (kind == reflect.Slice || kind == reflect.Map) && f.value.Len() == 0
}

// exactlyOne checks a struct whose fields are alternatives. The usual ones are named if none is set.
func exactlyOne(alternatives any, usual ...string) *apis.FieldError {
	var names []string
	for _, field := range setFields(alternatives) {
		names = append(names, field.name)
	}
	switch len(names) {
	case 0:
		return apis.ErrMissingOneOf(usual...)
	case 1:
		return nil
	}
	return apis.ErrMultipleOneOf(names...)
}

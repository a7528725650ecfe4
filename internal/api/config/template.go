package config

import (
	"errors"
	"strings"
	"text/template"
)

// Template is a Go template that yields a name.
type Template struct {
	source string
	parsed *template.Template
}

// ParseTemplate parses a Template. A label or annotation that an object lacks yields nothing.
func ParseTemplate(source string) (Template, error) {
	parsed, err := template.New("").Option("missingkey=zero").Parse(source)
	return Template{source, parsed}, err
}

func mustTemplate(source string) Template {
	t, err := ParseTemplate(source)
	if err != nil {
		panic(err)
	}
	return t
}

// Execute applies the template to data.
func (t Template) Execute(data any) (string, error) {
	if t.parsed == nil {
		return "", errors.New("no template is set")
	}
	var out strings.Builder
	err := t.parsed.Execute(&out, data)
	return Clean(out.String()), err
}

func (t Template) String() string { return t.source }

// Equal reports whether both have the same source.
func (t Template) Equal(other Template) bool { return t.source == other.source }

// MarshalText returns the source.
func (t Template) MarshalText() ([]byte, error) { return []byte(t.source), nil }

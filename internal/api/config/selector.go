package config

import (
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"
)

// Choices maps each name to the labels that select it.
type Choices map[string]Choice

// Choice is selected by an object that has all the labels in Selector.
type Choice struct {
	Selector map[string]string `json:"selector,omitempty"`
}

// pick returns the match with the most selector keys, and of those the alphabetically first.
func (c Choices) pick(set labels.Set) (name string, found bool) {
	most := -1
	for candidate, choice := range c {
		if n := len(choice.Selector); labels.SelectorFromValidatedSet(choice.Selector).Matches(set) && (n > most || n == most && candidate < name) {
			name, most = candidate, n
		}
	}
	return name, most >= 0
}

// untypedChoice is a Choice whose values still have the types that YAML gave them.
type untypedChoice struct {
	Selector map[string]any `json:"selector"`
}

// warnUnquoted warns about values that YAML did not parse as strings. It turns 1.10 into 1.1 and yes into true, so
// they may not match the intended label.
func (r *reader) warnUnquoted(key string, choice Choice, untyped untypedChoice) {
	for label, value := range untyped.Selector {
		if _, text := value.(string); !text && value != nil {
			r.warn(key, "selects %s=%s; put the value in quotes to have it taken as written", label, choice.Selector[label])
		}
	}
}

// warnMisspelled warns about unknown and repeated fields in YAML that is otherwise a valid T.
func warnMisspelled[T any](r *reader, key, source string) {
	if err := yaml.UnmarshalStrict([]byte(source), new(T)); err != nil {
		r.warn(key, "has a field with no effect, and an entry with no selector matches everything: %s", strings.Join(strings.Fields(err.Error()), " "))
	}
}

// reread parses again, in another shape, YAML that has been checked already.
func reread[T any](source string) (value T) {
	_ = yaml.Unmarshal([]byte(source), &value) // The first parse has reported any error.
	return value
}

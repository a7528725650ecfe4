package config

// Choices maps each name to the labels that select it.
type Choices map[string]Choice

// Choice is selected by an object that has all the labels in Selector.
type Choice struct {
	Selector map[string]string `json:"selector,omitempty"`
}

// pick returns the match with the most selector keys, and of those the alphabetically first.
func (c Choices) pick(labels map[string]string) (name string, found bool) {
	most := -1
	for candidate, choice := range c {
		if n := len(choice.Selector); choice.matches(labels) && (n > most || n == most && candidate < name) {
			name, most = candidate, n
		}
	}
	return name, most >= 0
}

func (c Choice) matches(labels map[string]string) bool {
	for key, want := range c.Selector {
		if got, ok := labels[key]; !ok || got != want {
			return false
		}
	}
	return true
}

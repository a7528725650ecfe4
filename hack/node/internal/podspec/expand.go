// Package podspec works out what a pod's spec means for its containers. It makes no calls of its own.
package podspec

import (
	"regexp"
)

var reference = regexp.MustCompile(`\$\$|\$\([^)]*\)`)

// Expand replaces each $(NAME) that vars defines, and each $$ by $. The rest stays as it is.
func Expand(text string, vars map[string]string) string {
	return reference.ReplaceAllStringFunc(text, func(match string) string {
		if match == "$$" {
			return "$"
		}
		if value, ok := vars[match[2:len(match)-1]]; ok {
			return value
		}
		return match
	})
}

// ExpandAll applies Expand to each word.
func ExpandAll(words []string, vars map[string]string) []string {
	expanded := make([]string, len(words))
	for i, word := range words {
		expanded[i] = Expand(word, vars)
	}
	return expanded
}

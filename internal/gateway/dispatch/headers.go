package dispatch

import (
	"net/http"
	"slices"
	"strings"

	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
)

// first is Header.Get for a name that is in canonical form already.
func first(h http.Header, name string) string {
	if values := h[name]; len(values) > 0 {
		return values[0]
	}
	return ""
}

// removeLookalikes removes the headers that start with a prefix. Many servers take an underscore or a dot for a dash.
func removeLookalikes(header http.Header, prefix string) {
	for name := range header {
		if len(name) >= len(prefix) && name[0] == prefix[0] && strings.EqualFold(dashes.Replace(name[:len(prefix)]), prefix) {
			delete(header, name)
		}
	}
}

var dashes = strings.NewReplacer("_", "-", ".", "-")

// setCookies adds cookies to the app's response.
func (req *request) setCookies(cookies ...string) {
	for _, cookie := range cookies {
		req.responseEdits = append(req.responseEdits, &headerEdit{Add: []routingv1alpha1.Pair{{Name: "Set-Cookie", Value: cookie}}})
	}
}

type headerEdit routingv1alpha1.HeaderEdit

// Edit implements proxy.HeaderEditor. It writes to no slice of values, since some are shared.
func (e *headerEdit) Edit(header http.Header) {
	for _, name := range e.Remove {
		delete(header, name)
	}
	for _, field := range e.Set {
		header[field.Name] = []string{field.Value}
	}
	for _, field := range e.Add {
		header[field.Name] = append(slices.Clip(header[field.Name]), field.Value)
	}
}

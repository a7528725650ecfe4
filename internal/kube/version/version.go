// Package version says which release a binary belongs to.
package version

// Label is the label that carries the release on every installed object.
const Label = "app.kubernetes.io/version"

// Development is the version of a build that is no release.
const Development = "devel"

// stamp is set by the linker: see hack/release.sh and .ko.yaml.
var stamp string

// Get returns the release, or Development.
func Get() string {
	if stamp == "" {
		return Development
	}
	return stamp
}

package config

import (
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"
)

// Deployment is config-deployment.
type Deployment struct {
	ProgressDeadline time.Duration

	// RegistriesSkippingTagResolving holds host names, with their ports, in lower case.
	RegistriesSkippingTagResolving sets.Set[string]
	DigestResolutionTimeout        time.Duration

	// SpreadOverNodes gives a pod with no affinity a preference for nodes without its Revision.
	SpreadOverNodes bool
	RuntimeClasses  Choices
	// PodIsAlwaysSchedulable means that an unschedulable pod is not taken for a failure.
	PodIsAlwaysSchedulable bool
}

// RuntimeClassFor returns the runtime class of a pod with these labels, or nil for the cluster's own.
func (d *Deployment) RuntimeClassFor(labels map[string]string) *string {
	if class, _ := d.RuntimeClasses.pick(labels); class != "" {
		return &class
	}
	return nil
}

func readDeployment(r *reader) *Deployment {
	const spread = "prefer-spread-revision-over-nodes"
	d := &Deployment{
		ProgressDeadline: read(r, "progress-deadline", 10*time.Minute, Seconds(time.Second, Unbounded), "progressDeadline"),
		DigestResolutionTimeout: read(r, "digest-resolution-timeout", 10*time.Second,
			Duration(time.Nanosecond, Unbounded), "digestResolutionTimeout"),
		SpreadOverNodes:        read(r, "default-affinity-type", spread, OneOf(spread, "none")) == spread,
		RuntimeClasses:         readRuntimeClasses(r),
		PodIsAlwaysSchedulable: read(r, "pod-is-always-schedulable", false, Bool),
	}

	// For this key only, a blank value is not the same as none: it means the empty list.
	const skipKey = "registries-skipping-tag-resolving"
	skipped := sets.New[string]()
	if !sets.KeySet(r.unread).HasAny(skipKey, CamelCase(skipKey)) {
		skipped.Insert("kind.local", "ko.local", "dev.local")
	}
	d.RegistriesSkippingTagResolving = read(r, skipKey, skipped, registries, CamelCase(skipKey))
	for entry := range d.RegistriesSkippingTagResolving {
		if strings.ContainsAny(entry, `/;"'*`) {
			r.warn(skipKey, "takes host names separated by commas, so %q has no effect", entry)
			d.RegistriesSkippingTagResolving.Delete(entry)
		}
	}

	r.ignore("pods have no sidecar", "queue-sidecar-*", "queueSidecar*", "concurrency-state-endpoint")
	return d
}

func registries(s string) (sets.Set[string], error) {
	hosts := splitList(strings.ToLower(s))
	skipped := sets.New(hosts...)
	if skipped.Has("docker.io") {
		skipped.Insert("index.docker.io") // Every spelling of Docker Hub is looked up under this name.
	}
	return skipped, nil
}

func readRuntimeClasses(r *reader) Choices {
	const key = "runtime-class-name"
	source := Clean(r.unread[key])
	untyped := reread[map[string]untypedChoice](source)
	classes := read(r, key, nil, runtimeClasses)
	if classes != nil {
		warnMisspelled[Choices](r, key, source)
	}
	for class, choice := range classes {
		r.warnUnquoted(key, choice, untyped[class])
	}
	return classes
}

func runtimeClasses(s string) (Choices, error) {
	var classes Choices
	if err := yaml.Unmarshal([]byte(s), &classes); err != nil {
		return nil, fmt.Errorf("must be YAML that maps each class to its selector: %w", err)
	}
	for class := range classes {
		if class != "" && len(validation.IsDNS1123Subdomain(class)) > 0 {
			return nil, fmt.Errorf("%q is not the name of a RuntimeClass", class)
		}
	}
	return classes, nil
}

package config

import (
	"strings"

	"k8s.io/apimachinery/pkg/types"
)

// Observability is our part of config-observability. knative.dev/pkg reads the rest.
type Observability struct {
	RevisionURLTemplate string
}

// LogURL returns where the logs of the Revision with this UID can be read, or "".
func (o *Observability) LogURL(revision types.UID) string {
	return strings.ReplaceAll(o.RevisionURLTemplate, "${REVISION_UID}", string(revision))
}

func readObservability(r *reader) *Observability {
	_, url := r.take("logging.revision-url-template")
	for _, key := range []string{
		"metrics-protocol", "metrics-endpoint", "metrics-export-interval",
		"tracing-protocol", "tracing-endpoint", "tracing-sampling-rate",
		"runtime-profiling", "runtime-export-interval",
	} {
		r.take(key)
	}
	r.ignore("pods have no sidecar", "request-metrics-*", "logging.enable-var-log-collection",
		"logging.enable-request-log", "logging.enable-probe-request-log", "logging.request-log-template")
	r.ignore("use metrics-protocol", "metrics.*")
	r.ignore("use runtime-profiling", "profiling.enable")
	return &Observability{RevisionURLTemplate: url}
}

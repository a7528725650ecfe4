package config

import (
	"strings"

	"k8s.io/apimachinery/pkg/types"
)

// TracingAdvice is for someone who has asked for traces where Knative takes that.
const TracingAdvice = "to trace requests, set tracing-endpoint in " + GatewayName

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
		"tracing-endpoint", "tracing-sampling-rate",
		"runtime-profiling", "runtime-export-interval",
	} {
		r.take(key)
	}
	if key, protocol := r.take("tracing-protocol"); protocol != "" && !strings.EqualFold(protocol, "none") {
		r.warn(key, "traces the controller, and no request: "+TracingAdvice)
	}
	r.ignore("use access-log in "+GatewayName+", or kubectl ebb logs --requests", "logging.enable-request-log", "logging.request-log-template")
	r.ignore("pods have no sidecar", "request-metrics-*", "logging.enable-var-log-collection", "logging.enable-probe-request-log")
	r.ignore("use metrics-protocol", "metrics.*")
	r.ignore("use runtime-profiling", "profiling.enable")
	return &Observability{RevisionURLTemplate: url}
}

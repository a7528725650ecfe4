package metrics

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/keys"
)

// NoService is the service_name of what belongs to none.
const NoService = "unknown"

// Revision names the Revision that a series is about.
type Revision struct {
	Namespace, Service, Configuration, Name string
}

// RevisionOf reads a Revision, or a child of the same name.
func RevisionOf(obj metav1.Object) Revision {
	labels := obj.GetLabels()
	return Revision{obj.GetNamespace(), labels[keys.Service], labels[keys.Configuration], obj.GetName()}
}

// ByRevision returns the label names for a Revision, followed by more. They are Knative's names, because scrapers
// put their own values in "namespace" and "service".
func ByRevision(more ...string) []string {
	return append([]string{"namespace_name", "service_name", "configuration_name", "revision_name"}, more...)
}

// Labels returns the values for ByRevision.
func (r Revision) Labels(more ...string) []string {
	return append([]string{r.Namespace, cmp.Or(r.Service, NoService), r.Configuration, r.Name}, more...)
}

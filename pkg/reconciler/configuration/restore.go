package configuration

import (
	"context"
	"errors"
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/kmap"
	"knative.dev/pkg/kmeta"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/configuration/resources"
)

// A Revision is restored if this Configuration did not make it: it is from a backup, or from `kn service import`.
// It can arrive at any time, and its name and number say nothing of the present template.

// The metadata of a Revision that is not from its template.
var (
	addedLabels = []string{
		keys.Service, keys.ServiceUID, keys.Configuration, keys.ConfigurationGeneration, keys.ConfigurationUID, keys.RoutingState,
	}
	addedAnnotations = []string{
		keys.Creator, keys.Routes, keys.RoutingStateModified, keys.AwaitsRollout, keys.Rejected, keys.LastLogs, corev1.LastAppliedConfigAnnotation,
	}
)

// isRestored goes by a label that adoption leaves as it is.
func isRestored(revision *v1.Revision, configuration *v1.Configuration) bool {
	return revision.Labels[keys.ConfigurationUID] != string(configuration.UID)
}

// matchesTemplate reports whether a restored Revision can stand for the present template.
func matchesTemplate(revision *v1.Revision, configuration *v1.Configuration) bool {
	template := &configuration.Spec.Template
	same := func(a, b map[string]string, except []string) bool {
		return maps.Equal(kmap.ExcludeKeyList(a, except), kmap.ExcludeKeyList(b, except))
	}
	switch {
	case !equality.Semantic.DeepEqual(revision.Spec, template.Spec):
		return false
	case template.Name != "":
		return revision.Name == template.Name
	case revision.Name != resources.NameAt(configuration, routed.Generation(revision)):
		return false
	}
	// Once it is the latest, its metadata may be edited like that of any other.
	return revision.Name == configuration.Status.LatestCreatedRevisionName ||
		same(revision.Labels, template.Labels, addedLabels) && same(revision.Annotations, template.Annotations, addedAnnotations)
}

// generationOffset returns the offset that numbers the present template after every other that a restored Revision
// has, or may yet bring. Numbers then still order Revisions, and no name comes to mean another template.
func generationOffset(configuration *v1.Configuration, revisions []*v1.Revision) int64 {
	number := configuration.Generation + configuration.Status.GenerationOffset
	var matching, taken int64
	for _, revision := range revisions {
		switch {
		case !isRestored(revision, configuration):
		case matchesTemplate(revision, configuration):
			matching = max(matching, routed.Generation(revision))
		case configuration.Spec.Template.Name == "" && revision.Name == resources.RevisionName(configuration):
			taken = max(taken, number, routed.Generation(revision))
		default:
			taken = max(taken, routed.Generation(revision))
		}
	}
	if last := annotations.LastRevision(configuration.Annotations); configuration.Status.LatestCreatedRevisionName == "" && matching < last {
		taken = max(taken, last)
	}
	return max(number, matching, taken+1) - configuration.Generation
}

// adopt gives restored Revisions their owner, and the UID of their Service, which is new as well.
func (r *reconciler) adopt(ctx context.Context, parent child.Parent, configuration *v1.Configuration, revisions []*v1.Revision) error {
	var errs []error
	ns, service := configuration.Namespace, configuration.Labels[keys.ServiceUID]
	for _, revision := range revisions {
		if metav1.IsControlledBy(revision, configuration) && (service == "" || revision.Labels[keys.ServiceUID] == service) {
			continue
		}
		want := revision.DeepCopy()
		want.OwnerReferences = []metav1.OwnerReference{*kmeta.NewControllerRef(configuration)}
		_, err := child.Sync(ctx, parent, only{revision}, r.client.Revisions(ns), want, ofService(configuration))
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func ofService(configuration *v1.Configuration) func(*v1.Revision) {
	return func(revision *v1.Revision) {
		if uid := configuration.Labels[keys.ServiceUID]; uid != "" {
			metav1.SetMetaDataLabel(&revision.ObjectMeta, keys.Service, configuration.Labels[keys.Service])
			metav1.SetMetaDataLabel(&revision.ObjectMeta, keys.ServiceUID, uid)
		}
	}
}

// only is a lister of one Revision. With the cache, Sync would create again a Revision that has just been deleted.
type only struct{ revision *v1.Revision }

func (o only) Get(string) (*v1.Revision, error) { return o.revision, nil }

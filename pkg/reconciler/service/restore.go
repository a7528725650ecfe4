package service

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/watch"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// hasOrphanedRoute reports whether a Route of a Service's name is there to be adopted, as after a restore.
func (r *reconciler) hasOrphanedRoute(namespace, name string) bool {
	route, err := r.routes.Routes(namespace).Get(name)
	return err == nil && metav1.GetControllerOfNoCopy(route) == nil
}

// awaitsRevisions reports whether it is too early to adopt a restored Route. It may be serving Revisions that are
// still labelled with the UID of the Service that was backed up. Once adopted, it would take them for that
// Service's leftovers, and drop them until their Configuration had changed the label.
func (r *reconciler) awaitsRevisions(service *v1.Service, configuration *v1.Configuration) bool {
	return r.hasOrphanedRoute(service.Namespace, service.Name) &&
		slices.ContainsFunc(r.revisions.Get(watch.Key(service.Namespace, service.Name)), func(revision *v1.Revision) bool {
			uid, owner := revision.Labels[keys.ServiceUID], metav1.GetControllerOfNoCopy(revision)
			ours := owner == nil || configuration == nil || owner.UID == configuration.UID
			return ours && revision.DeletionTimestamp == nil && uid != "" && uid != string(service.UID)
		})
}

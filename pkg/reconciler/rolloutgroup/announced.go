package rolloutgroup

import (
	"context"
	"maps"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// storeTime is how long a write may take from our webhook to storage. Nothing tells us when another webhook refuses
// it, so after that time we ask the API server.
const storeTime = 3 * time.Second

// awaitedSet returns a set with a change that the webhook has announced but the view does not show yet, or "".
func (r *reconciler) awaitedSet(ctx context.Context, group *v1alpha1.RolloutGroup, v *zones.View) string {
	ctx, cancel := context.WithTimeout(ctx, storeTime)
	defer cancel()
	for _, name := range slices.Sorted(maps.Keys(group.Spec.Announced)) {
		change := group.Spec.Announced[name]
		shows := func(set *appsv1.StatefulSet) bool {
			return zones.GroupOf(set) == group.Name && set.UID == change.UID && set.Generation >= change.Generation
		}
		if z := v.Zone(name); (z != nil && shows(z.Set)) || !v.Before(change.Expires.Time) {
			continue
		}
		if v.Before(change.Expires.Add(storeTime - zones.AnnouncementLifetime)) {
			return name
		}
		set, err := r.arbiter.Kube.AppsV1().StatefulSets(group.Namespace).Get(ctx, name, metav1.GetOptions{})
		if !apierrors.IsNotFound(err) && (err != nil || shows(set)) {
			return name
		}
	}
	return ""
}

package zones

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// tracked reports whether the ledger keeps the size of a set.
func tracked(set *appsv1.StatefulSet) bool {
	return set.Labels[LabelGroup] != "" || set.Labels[LabelPrepareDownscale] == "true"
}

// recordSizes notices each downscale, whoever made it, and how far each upscale has come into service.
func (v *View) recordSizes(sets []*appsv1.StatefulSet) {
	var sizes []v1alpha1.Size
	for _, set := range filter(sets, tracked) {
		size := v1alpha1.Size{Set: set.Name, UID: set.UID, Generation: set.Generation, Replicas: Replicas(set), Served: Replicas(set)}
		if i := slices.IndexFunc(v.Ledger.Sizes, func(s v1alpha1.Size) bool { return s.UID == set.UID }); i >= 0 {
			size = v.Ledger.Sizes[i]
		}
		// A cache can be behind the ledger, and an older size must not pass for a downscale.
		if set.Generation > size.Generation && Replicas(set) != size.Replicas {
			if Replicas(set) < size.Replicas {
				size.ShrunkAt = ptr.To(Stamp(v.Now))
			}
			size.Generation, size.Replicas, size.Served = set.Generation, Replicas(set), min(size.Served, Replicas(set))
		}
		if stamp, err := parseTime(set.Annotations[AnnotationLastDownscale]); err == nil && size.ShrunkAt != nil && !stamp.Before(size.ShrunkAt.Time) {
			size.ShrunkAt = nil
		}
		if z := v.Zone(set.Name); z != nil {
			for _, p := range z.Between(size.Served, size.Replicas) {
				if p.Health <= Warming {
					size.Served = z.sizeWith(p)
				}
			}
			z.served, z.shrunkAt = size.Served, ptr.Deref(size.ShrunkAt, metav1.Time{}).Time
		}
		sizes = append(sizes, size)
	}
	slices.SortFunc(sizes, func(a, b v1alpha1.Size) int { return cmp.Compare(a.Set, b.Set) })
	v.Ledger.Sizes = sizes
}

// Unstamped returns the downscales that belong in a last-downscale annotation and are not there yet.
// As with rollout-operator only sets with the prepare-downscale label get one, because a stamp makes
// the minimum time compulsory for every follower in the group.
func (v *View) Unstamped() []v1alpha1.Size {
	return filter(v.Ledger.Sizes, func(size v1alpha1.Size) bool {
		return size.ShrunkAt != nil && slices.ContainsFunc(v.source.Sets, func(set *appsv1.StatefulSet) bool {
			return set.UID == size.UID && set.Labels[LabelPrepareDownscale] == "true"
		})
	})
}

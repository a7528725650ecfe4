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
	return GroupOf(set) != "" || set.Labels[LabelPrepareDownscale] == "true"
}

// recordSizes records each downscale, whoever made it, and how many pods of each upscale have come into service.
func (v *View) recordSizes(sets []*appsv1.StatefulSet) {
	var sizes []v1alpha1.Size
	for _, set := range filter(sets, tracked) {
		size := v1alpha1.Size{Set: set.Name, UID: set.UID, Generation: set.Generation, Replicas: Replicas(set), Served: Replicas(set)}
		if i := slices.IndexFunc(v.Ledger.Sizes, func(s v1alpha1.Size) bool { return s.UID == set.UID }); i >= 0 {
			size = v.Ledger.Sizes[i]
		}
		// The cached set can be older than the ledger. Its smaller size would then look like a downscale.
		if set.Generation > size.Generation && Replicas(set) != size.Replicas {
			if Replicas(set) < size.Replicas {
				size.ShrunkAt = ptr.To(RoundUp(v.Now))
			}
			size.Generation, size.Replicas, size.Served = set.Generation, Replicas(set), min(size.Served, Replicas(set))
		}
		if annotated, err := parseTime(set.Annotations[AnnotationLastDownscale]); err == nil && size.ShrunkAt != nil && !annotated.Before(size.ShrunkAt.Time) {
			size.ShrunkAt = nil
		}
		if z := v.Zone(set.Name); z != nil {
			for _, p := range z.Between(size.Served, size.Replicas) {
				if p.Health <= NotYetAvailable {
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

// UnannotatedDownscales returns the downscales that are missing from their set's last-downscale annotation. As in
// rollout-operator, only sets with the prepare-downscale label get the annotation, because it obliges every follower
// in the group to have a minimum time.
func (v *View) UnannotatedDownscales() []v1alpha1.Size {
	return filter(v.Ledger.Sizes, func(size v1alpha1.Size) bool {
		return size.ShrunkAt != nil && slices.ContainsFunc(v.source.Sets, func(set *appsv1.StatefulSet) bool {
			return set.UID == size.UID && set.Labels[LabelPrepareDownscale] == "true"
		})
	})
}

package zones

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// AnnouncementLifetime is about as long as the API server works on a write.
const AnnouncementLifetime = 30 * time.Second

// noGroup is the value of AnnotationGroup that leaves a set out of every group.
const noGroup = "none"

// groupValue returns the label's value, unless the annotation overrides it. Charts often fix the label, and budgets
// select by it, so two apps that share it by accident cannot always change it.
func groupValue(set *appsv1.StatefulSet) string {
	if text, given := set.Annotations[AnnotationGroup]; given {
		if value, err := parseGroup(text); err == nil {
			return value
		}
	}
	return set.Labels[LabelGroup]
}

// GroupOf returns the name of a set's RolloutGroup, or "" if it has none. That is the group's value,
// unless the value has characters that an object's name may not.
func GroupOf(set *appsv1.StatefulSet) string {
	value := groupValue(set)
	if value == "" || len(validation.IsDNS1123Subdomain(value)) == 0 {
		return value
	}
	sum := sha256.Sum256([]byte(value))
	return fmt.Sprintf("%s-%x", strings.NewReplacer("_", "-", ".", "-").Replace(strings.ToLower(value)), sum[:4])
}

// NewGroup returns the RolloutGroup of a set that is in one.
func NewGroup(set *appsv1.StatefulSet) *v1alpha1.RolloutGroup {
	return &v1alpha1.RolloutGroup{
		ObjectMeta: metav1.ObjectMeta{Namespace: set.Namespace, Name: GroupOf(set)},
		Spec:       v1alpha1.RolloutGroupSpec{Group: groupValue(set)},
	}
}

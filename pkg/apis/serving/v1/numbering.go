package v1

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/kmeta"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
)

// A Service that returns from a backup starts again at generation 1, perhaps before its Revisions are back. Its
// first Revision would then take the name of an old one, and with it the traffic that is pinned there. So each
// Service and Configuration notes in an annotation how far its numbers have got, and a copy of it goes on from there.

// noteRevisionsOnUpdate carries the annotation over, and raises it when the spec changes.
func noteRevisionsOnUpdate(meta, stored *metav1.ObjectMeta, status ConfigurationStatusFields, specChanged, templateChanged bool) {
	last := annotations.LastRevision(stored.Annotations)
	if templateChanged || specChanged && status.LatestCreatedRevisionName != "" {
		last = max(cmp.Or(last, stored.Generation), revisionNumber(stored.Name, status.LatestCreatedRevisionName))
	}
	if templateChanged {
		last++
	}
	noteLastRevision(meta, last)
}

// noteRevisionsOfCopy covers a backup from before the annotation existed, where only the pins tell of old
// Revisions. A copy of a stored Service has a creator. A new manifest has none, and may pin its own first Revision.
func (s *Service) noteRevisionsOfCopy() {
	if s.Annotations[keys.Creator] == "" {
		return
	}
	for _, target := range s.Spec.Traffic {
		if target.RevisionName != s.Spec.Template.Name {
			noteLastRevision(&s.ObjectMeta, revisionNumber(s.Name, target.RevisionName))
		}
	}
}

func noteLastRevision(meta *metav1.ObjectMeta, number int64) {
	if number > annotations.LastRevision(meta.Annotations) {
		metav1.SetMetaDataAnnotation(meta, annotations.LastRevisionKey, strconv.FormatInt(number, 10))
	}
}

// revisionNumber returns the number in a generated name, or 0 for any other name.
func revisionNumber(parent, name string) int64 {
	number, err := strconv.ParseInt(name[strings.LastIndex(name, "-")+1:], 10, 32)
	if err != nil || name != kmeta.ChildName(parent, fmt.Sprintf("-%05d", number)) {
		return 0
	}
	return number
}

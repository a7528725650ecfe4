package digests

import (
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	"k8s.io/apimachinery/pkg/util/sets"
)

// IsUnpinned reports whether an image is given by a tag that should be pinned to a digest.
func IsUnpinned(image string, skip sets.Set[string]) bool {
	if IsPinned(image) {
		return false
	}
	ref, err := name.ParseReference(image)
	return err == nil && !isSkipped(ref, skip)
}

// IsPinned reports whether an image is given by digest.
func IsPinned(image string) bool { return strings.Contains(image, "@") }

// Pulled returns image pinned to what a node runs for it, or "" if the node does not say. inPod is the image in the
// pod's spec, which an admission webhook may have pointed at a mirror, and imageID is from the pod's status.
//
// An imageID without a repository is the runtime's own name for an image that was loaded onto the node. One of
// another repository is from an earlier pull of the same layers, and this repository may not have its digest.
func Pulled(image, inPod, imageID string) string {
	if IsPinned(inPod) {
		imageID = inPod
	}
	wanted, wantedErr := name.ParseReference(image)
	asked, askedErr := name.ParseReference(inPod)
	got, gotErr := name.NewDigest(strings.TrimPrefix(imageID, "docker-pullable://"))
	if wantedErr != nil || askedErr != nil || gotErr != nil || got.Context().Name() != asked.Context().Name() {
		return ""
	}
	return wanted.Context().Name() + "@" + got.DigestStr()
}

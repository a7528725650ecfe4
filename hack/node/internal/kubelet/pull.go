package kubelet

import (
	"context"
	"fmt"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/hack/node/internal/images"
)

const (
	pullTimeout = 2 * time.Minute
	// pullErrorShown is how long ErrImagePull stands before ImagePullBackOff replaces it.
	pullErrorShown = 2 * time.Second
)

// awaitImage returns the container's image, or nil if the context ends first.
func (c *container) awaitImage(ctx context.Context) *images.Image {
	store := c.pod.node.Images
	ref, err := name.ParseReference(c.spec.Image)
	if err != nil {
		c.wait("InvalidImageName", fmt.Sprintf("Failed to apply default image tag %q: %v", c.spec.Image, err))
		<-ctx.Done()
		return nil
	}

	for ctx.Err() == nil {
		if image := store.Cached(ref); image != nil && c.spec.ImagePullPolicy != corev1.PullAlways {
			return image
		}
		if c.spec.ImagePullPolicy == corev1.PullNever {
			c.wait("ErrImageNeverPull", fmt.Sprintf("Container image %q is not present with pull policy of Never", c.spec.Image))
			sleep(ctx, resyncDelay)
			continue
		}

		pullCtx, cancel := context.WithTimeout(ctx, pullTimeout)
		image, err := store.Pull(pullCtx, ref)
		cancel()
		if err == nil || ctx.Err() != nil {
			return image
		}
		cause := fmt.Sprintf("failed to pull and unpack image %q: %v", c.spec.Image, err)
		c.wait("ErrImagePull", cause)
		c.pod.warn("Failed", fmt.Sprintf("Failed to pull image %q: %s", c.spec.Image, cause))
		if sleep(ctx, pullErrorShown) {
			c.wait("ImagePullBackOff", fmt.Sprintf("Back-off pulling image %q: ErrImagePull: %s", c.spec.Image, cause))
			sleep(ctx, c.pulls.next()-pullErrorShown)
		}
	}
	return nil
}

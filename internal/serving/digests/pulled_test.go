package digests

import "testing"

func TestPulled(t *testing.T) {
	const image, pinned = "cloud.test/app:v1", "cloud.test/app@"
	for _, tc := range []struct{ name, image, inPod, imageID, want string }{
		{"containerd and CRI-O", image, image, pinned + digest, pinned + digest},
		{"Docker", image, image, "docker-pullable://" + pinned + digest, pinned + digest},
		{"a short name", "nginx", "nginx", "docker.io/library/nginx@" + digest, "index.docker.io/library/nginx@" + digest},
		{"a webhook's mirror", image, "mirror.test/cloud/app:v1", "mirror.test/cloud/app@" + digest, pinned + digest},
		{"a pod that is pinned already", image, pinned + digest, "", pinned + digest},
		{"not pulled yet", image, image, "", ""},
		{"loaded onto the node", image, image, digest, ""},
		{"pulled from another repository before", image, image, "cloud.test/other@" + digest, ""},
		{"no digest", image, image, pinned + "sha256:short", ""},
	} {
		if got := Pulled(tc.image, tc.inPod, tc.imageID); got != tc.want {
			t.Errorf("%s: Pulled() = %q, want %q", tc.name, got, tc.want)
		}
	}
}

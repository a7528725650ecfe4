// Package volumes keeps a pod's volumes as plain directories on the node.
package volumes

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"

	"ebbtide.dev/serving/hack/node/internal/podspec"
	"ebbtide.dev/serving/hack/node/internal/sandbox"
)

// Set is the volumes of one pod. Only one goroutine at a time may call Sync.
type Set struct {
	dir      string
	sources  podspec.Sources
	accounts coreclient.ServiceAccountsGetter
	written  map[string]map[string]file
	tokens   map[string]token
}

// NewSet keeps volumes under dir.
func NewSet(dir string, sources podspec.Sources, accounts coreclient.ServiceAccountsGetter) *Set {
	return &Set{dir: dir, sources: sources, accounts: accounts, written: map[string]map[string]file{}, tokens: map[string]token{}}
}

// Sync brings each mounted volume up to date, and returns an error for each that it could not.
// Those keep what they held. Like the kubelet, it ignores a volume that no container mounts.
func (s *Set) Sync(ctx context.Context, pod *corev1.Pod) []error {
	mounted := map[string]bool{}
	for _, c := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		for _, mount := range c.VolumeMounts {
			mounted[mount.Name] = true
		}
	}
	var errs []error
	for _, volume := range pod.Spec.Volumes {
		if !mounted[volume.Name] {
			continue
		}
		if err := s.sync(ctx, pod, &volume); err != nil {
			errs = append(errs, fmt.Errorf("MountVolume.SetUp failed for volume %q : %w", volume.Name, err))
		}
	}
	return errs
}

func (s *Set) sync(ctx context.Context, pod *corev1.Pod, volume *corev1.Volume) error {
	dir := filepath.Join(s.dir, volume.Name)
	written, exists := s.written[volume.Name]
	if !exists {
		if err := makeDir(dir, 0o777); err != nil {
			return err
		}
	}
	if volume.EmptyDir != nil {
		s.written[volume.Name] = nil
		return nil
	}

	projected := asProjection(&volume.VolumeSource)
	if projected == nil {
		return errors.New("this node supports only emptyDir, configMap, secret, downwardAPI and projected volumes")
	}
	files, err := s.project(ctx, pod, volume.Name, projected)
	if err != nil || exists && maps.Equal(files, written) {
		return err
	}
	var fsGroup *int64
	if pod.Spec.SecurityContext != nil {
		fsGroup = pod.Spec.SecurityContext.FSGroup
	}
	if err := writeAtomically(dir, files, fsGroup); err != nil {
		return err
	}
	s.written[volume.Name] = files
	return nil
}

// Mounts returns what to mount for a container that has these variables.
func (s *Set) Mounts(pod *corev1.Pod, c *corev1.Container, vars map[string]string) ([]sandbox.Mount, error) {
	mounts := make([]sandbox.Mount, 0, len(c.VolumeMounts))
	for _, mount := range c.VolumeMounts {
		subPath := mount.SubPath
		if mount.SubPathExpr != "" {
			if subPath = podspec.Expand(mount.SubPathExpr, vars); strings.Contains(subPath, "$(") {
				return nil, fmt.Errorf("missing value for a variable of subPathExpr %q", mount.SubPathExpr)
			}
		}
		source, err := resolve(filepath.Join(s.dir, mount.Name), subPath)
		if err != nil {
			return nil, fmt.Errorf("failed to prepare subPath for volumeMount %q of container %q: %w", mount.Name, c.Name, err)
		}
		writable := slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name && v.EmptyDir != nil })
		mounts = append(mounts, sandbox.Mount{Source: source, Target: filepath.Join("/", mount.MountPath), ReadOnly: mount.ReadOnly || !writable})
	}
	return mounts, nil
}

// resolve returns the real path of subPath, which must lie in the volume. A missing one becomes a directory.
func resolve(volume, subPath string) (string, error) {
	root, err := os.OpenRoot(volume)
	if err != nil {
		return "", err
	}
	defer root.Close()
	subPath = filepath.Clean(subPath)
	if _, err = root.Stat(subPath); errors.Is(err, fs.ErrNotExist) {
		err = errors.Join(root.MkdirAll(subPath, 0o777), root.Chmod(subPath, 0o777))
	}
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(filepath.Join(volume, subPath))
}

func makeDir(dir string, mode fs.FileMode) error {
	return errors.Join(os.MkdirAll(dir, mode), os.Chmod(dir, mode))
}

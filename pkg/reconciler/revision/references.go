package revision

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	kindSecret    = "Secret"
	kindConfigMap = "ConfigMap"
)

// reference is a Secret or ConfigMap, and the keys in it, without which a pod cannot start.
type reference struct {
	kind, name string
	keys       []string
}

// findMissing names the first reference that does not exist. If all do, it returns when the newest was made.
// We read them ourselves, because the status of a pod that waits for a volume does not say why it waits.
func (r *reconciler) findMissing(ctx context.Context, revision *v1.Revision) (missing string, newest time.Time, _ error) {
	for _, ref := range references(&revision.Spec.PodSpec) {
		created, keys, err := r.read(ctx, revision.Namespace, ref)
		if apierrors.IsNotFound(err) {
			return fmt.Sprintf("%s %q", ref.kind, ref.name), time.Time{}, nil
		} else if err != nil {
			return "", time.Time{}, fmt.Errorf("read %s %q: %w", ref.kind, ref.name, err)
		}
		for _, key := range ref.keys {
			if !slices.Contains(keys, key) {
				return fmt.Sprintf("Key %q of %s %q", key, ref.kind, ref.name), time.Time{}, nil
			}
		}
		if created.After(newest) {
			newest = created
		}
	}
	return "", newest, nil
}

func (r *reconciler) read(ctx context.Context, namespace string, ref reference) (created time.Time, keys []string, _ error) {
	if ref.kind == kindSecret {
		secret, err := r.kube.CoreV1().Secrets(namespace).Get(ctx, ref.name, metav1.GetOptions{})
		if err != nil {
			return time.Time{}, nil, err
		}
		return secret.CreationTimestamp.Time, slices.Collect(maps.Keys(secret.Data)), nil
	}
	configMap, err := r.kube.CoreV1().ConfigMaps(namespace).Get(ctx, ref.name, metav1.GetOptions{})
	if err != nil {
		return time.Time{}, nil, err
	}
	return configMap.CreationTimestamp.Time, slices.AppendSeq(slices.Collect(maps.Keys(configMap.Data)), maps.Keys(configMap.BinaryData)), nil
}

func references(spec *corev1.PodSpec) []reference {
	var refs []reference
	need := func(kind, name string, optional *bool, items ...corev1.KeyToPath) {
		if ptr.Deref(optional, false) {
			return
		}
		i := slices.IndexFunc(refs, func(ref reference) bool { return ref.kind == kind && ref.name == name })
		if i < 0 {
			i, refs = len(refs), append(refs, reference{kind: kind, name: name})
		}
		for _, item := range items {
			refs[i].keys = append(refs[i].keys, item.Key)
		}
	}

	for _, volume := range spec.Volumes {
		if s := volume.Secret; s != nil {
			need(kindSecret, s.SecretName, s.Optional, s.Items...)
		}
		if c := volume.ConfigMap; c != nil {
			need(kindConfigMap, c.Name, c.Optional, c.Items...)
		}
		for _, source := range ptr.Deref(volume.Projected, corev1.ProjectedVolumeSource{}).Sources {
			if s := source.Secret; s != nil {
				need(kindSecret, s.Name, s.Optional, s.Items...)
			}
			if c := source.ConfigMap; c != nil {
				need(kindConfigMap, c.Name, c.Optional, c.Items...)
			}
		}
	}
	for _, container := range slices.Concat(spec.InitContainers, spec.Containers) {
		for _, source := range container.EnvFrom {
			if s := source.SecretRef; s != nil {
				need(kindSecret, s.Name, s.Optional)
			}
			if c := source.ConfigMapRef; c != nil {
				need(kindConfigMap, c.Name, c.Optional)
			}
		}
		for _, env := range container.Env {
			source := ptr.Deref(env.ValueFrom, corev1.EnvVarSource{})
			if s := source.SecretKeyRef; s != nil {
				need(kindSecret, s.Name, s.Optional, corev1.KeyToPath{Key: s.Key})
			}
			if c := source.ConfigMapKeyRef; c != nil {
				need(kindConfigMap, c.Name, c.Optional, corev1.KeyToPath{Key: c.Key})
			}
		}
	}
	return refs
}

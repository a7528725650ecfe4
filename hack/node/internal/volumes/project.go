package volumes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/hack/node/internal/podspec"
)

// asProjection returns the projected volume that has the same content, or nil if there is none.
func asProjection(v *corev1.VolumeSource) *corev1.ProjectedVolumeSource {
	single := func(mode *int32, source corev1.VolumeProjection) *corev1.ProjectedVolumeSource {
		return &corev1.ProjectedVolumeSource{DefaultMode: mode, Sources: []corev1.VolumeProjection{source}}
	}
	switch {
	case v.ConfigMap != nil:
		return single(v.ConfigMap.DefaultMode, corev1.VolumeProjection{ConfigMap: &corev1.ConfigMapProjection{
			LocalObjectReference: v.ConfigMap.LocalObjectReference, Items: v.ConfigMap.Items, Optional: v.ConfigMap.Optional,
		}})
	case v.Secret != nil:
		return single(v.Secret.DefaultMode, corev1.VolumeProjection{Secret: &corev1.SecretProjection{
			LocalObjectReference: corev1.LocalObjectReference{Name: v.Secret.SecretName}, Items: v.Secret.Items, Optional: v.Secret.Optional,
		}})
	case v.DownwardAPI != nil:
		return single(v.DownwardAPI.DefaultMode, corev1.VolumeProjection{DownwardAPI: &corev1.DownwardAPIProjection{Items: v.DownwardAPI.Items}})
	}
	return v.Projected
}

// projection gathers the files of one volume.
type projection struct {
	pod         *corev1.Pod
	defaultMode *int32
	files       map[string]file
}

func (p *projection) add(path, content string, mode *int32) {
	p.files[path] = file{content: content, mode: fs.FileMode(ptr.Deref(cmp.Or(mode, p.defaultMode), 0o644))}
}

func (s *Set) project(ctx context.Context, pod *corev1.Pod, name string, volume *corev1.ProjectedVolumeSource) (map[string]file, error) {
	p := projection{pod: pod, defaultMode: volume.DefaultMode, files: map[string]file{}}
	for _, from := range volume.Sources {
		var err error
		switch {
		case from.ConfigMap != nil:
			err = p.addKeys(ctx, s.sources, podspec.ConfigMap, from.ConfigMap.Name, from.ConfigMap.Items, from.ConfigMap.Optional)
		case from.Secret != nil:
			err = p.addKeys(ctx, s.sources, podspec.Secret, from.Secret.Name, from.Secret.Items, from.Secret.Optional)
		case from.DownwardAPI != nil:
			err = p.addFields(from.DownwardAPI.Items)
		case from.ServiceAccountToken != nil:
			var value string
			value, err = s.token(ctx, pod, name, from.ServiceAccountToken)
			p.add(from.ServiceAccountToken.Path, value, nil)
		default:
			err = errors.New("this node does not support that kind of projection")
		}
		if err != nil {
			return nil, err
		}
	}
	return p.files, nil
}

func (p *projection) addKeys(ctx context.Context, sources podspec.Sources, kind podspec.Kind, name string, items []corev1.KeyToPath, optional *bool) error {
	data, err := sources.Read(ctx, kind, p.pod.Namespace, name, optional)
	if err != nil {
		return err
	}
	if len(items) == 0 {
		for key, content := range data {
			p.add(key, string(content), nil)
		}
	}
	for _, item := range items {
		if content, ok := data[item.Key]; ok {
			p.add(item.Path, string(content), item.Mode)
		} else if !ptr.Deref(optional, false) {
			return fmt.Errorf("references non-existent %s key: %s", map[podspec.Kind]string{podspec.ConfigMap: "config", podspec.Secret: "secret"}[kind], item.Key)
		}
	}
	return nil
}

func (p *projection) addFields(items []corev1.DownwardAPIVolumeFile) error {
	for _, item := range items {
		var value string
		var err error
		if item.FieldRef != nil {
			value, err = podspec.Field(p.pod, item.FieldRef.FieldPath)
		} else {
			value, err = podspec.Resource(p.pod, "", item.ResourceFieldRef)
		}
		if err != nil {
			return err
		}
		p.add(item.Path, value, item.Mode)
	}
	return nil
}

type token struct {
	value   string
	renewAt time.Time
}

// token returns a token bound to the pod, and renews it after four fifths of its life.
func (s *Set) token(ctx context.Context, pod *corev1.Pod, volume string, want *corev1.ServiceAccountTokenProjection) (string, error) {
	key := volume + "/" + want.Path
	if held := s.tokens[key]; time.Now().Before(held.renewAt) {
		return held.value, nil
	}
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{
		ExpirationSeconds: want.ExpirationSeconds,
		BoundObjectRef:    &authenticationv1.BoundObjectReference{APIVersion: "v1", Kind: "Pod", Name: pod.Name, UID: pod.UID},
	}}
	if want.Audience != "" {
		request.Spec.Audiences = []string{want.Audience}
	}
	issued, err := s.accounts.ServiceAccounts(pod.Namespace).CreateToken(ctx, pod.Spec.ServiceAccountName, request, metav1.CreateOptions{})
	if err != nil {
		return "", fmt.Errorf("failed to fetch token: %w", err)
	}
	s.tokens[key] = token{issued.Status.Token, time.Now().Add(time.Until(issued.Status.ExpirationTimestamp.Time) / 5 * 4)}
	return issued.Status.Token, nil
}

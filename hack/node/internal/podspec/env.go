package podspec

import (
	"context"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/ptr"
)

// Kind is a kind of object whose data a pod can refer to.
type Kind string

// The kinds of source.
const (
	ConfigMap Kind = "ConfigMap"
	Secret    Kind = "Secret"
)

// Sources returns the data of a ConfigMap or Secret, or the API's NotFound error.
type Sources func(ctx context.Context, kind Kind, namespace, name string) (map[string][]byte, error)

// Read is like calling s, but takes a missing optional source for an empty one.
func (s Sources) Read(ctx context.Context, kind Kind, namespace, name string, optional *bool) (map[string][]byte, error) {
	data, err := s(ctx, kind, namespace, name)
	if apierrors.IsNotFound(err) && ptr.Deref(optional, false) {
		return map[string][]byte{}, nil
	}
	return data, err
}

// Env returns a container's variables: those of the node, then envFrom, then env, the later winning.
func Env(ctx context.Context, pod *corev1.Pod, c *corev1.Container, node map[string]string, sources Sources) (map[string]string, error) {
	vars := map[string]string{}
	maps.Copy(vars, node)

	for _, from := range c.EnvFrom {
		var data map[string][]byte
		var err error
		if ref := from.ConfigMapRef; ref != nil {
			data, err = sources.Read(ctx, ConfigMap, pod.Namespace, ref.Name, ref.Optional)
		} else if ref := from.SecretRef; ref != nil {
			data, err = sources.Read(ctx, Secret, pod.Namespace, ref.Name, ref.Optional)
		}
		if err != nil {
			return nil, err
		}
		for key, value := range data {
			vars[from.Prefix+key] = string(value)
		}
	}

	for _, v := range c.Env {
		fromKey := func(kind Kind, name, key string, optional *bool) error {
			data, err := sources.Read(ctx, kind, pod.Namespace, name, optional)
			if value, ok := data[key]; ok {
				vars[v.Name] = string(value)
			} else if err == nil && !ptr.Deref(optional, false) {
				return fmt.Errorf("couldn't find key %s in %s %s/%s", key, kind, pod.Namespace, name)
			}
			return err
		}
		var err error
		switch from := v.ValueFrom; {
		case from == nil:
			vars[v.Name] = Expand(v.Value, vars)
		case from.FieldRef != nil:
			vars[v.Name], err = Field(pod, from.FieldRef.FieldPath)
		case from.ResourceFieldRef != nil:
			vars[v.Name], err = Resource(pod, c.Name, from.ResourceFieldRef)
		case from.ConfigMapKeyRef != nil:
			err = fromKey(ConfigMap, from.ConfigMapKeyRef.Name, from.ConfigMapKeyRef.Key, from.ConfigMapKeyRef.Optional)
		case from.SecretKeyRef != nil:
			err = fromKey(Secret, from.SecretKeyRef.Name, from.SecretKeyRef.Key, from.SecretKeyRef.Optional)
		default:
			err = fmt.Errorf("the source of variable %s is not supported by this node", v.Name)
		}
		if err != nil {
			return nil, err
		}
	}
	return vars, nil
}

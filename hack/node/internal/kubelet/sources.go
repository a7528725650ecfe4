package kubelet

import (
	"context"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/hack/node/internal/podspec"
)

// readSource implements podspec.Sources. It asks the API server about what the cache
// lacks, since an object made just before its pod may not have arrived there yet.
func (k *Kubelet) readSource(ctx context.Context, kind podspec.Kind, namespace, name string) (map[string][]byte, error) {
	if kind == podspec.Secret {
		secret, err := k.secrets.Secrets(namespace).Get(name)
		if err != nil {
			secret, err = k.client.CoreV1().Secrets(namespace).Get(ctx, name, metav1.GetOptions{})
		}
		if err != nil {
			return nil, inKubeletWords(err, "secret", name)
		}
		return secret.Data, nil
	}

	configMap, err := k.configMaps.ConfigMaps(namespace).Get(name)
	if err != nil {
		configMap, err = k.client.CoreV1().ConfigMaps(namespace).Get(ctx, name, metav1.GetOptions{})
	}
	if err != nil {
		return nil, inKubeletWords(err, "configmap", name)
	}
	data := map[string][]byte{}
	maps.Copy(data, configMap.BinaryData)
	for key, value := range configMap.Data {
		data[key] = []byte(value)
	}
	return data, nil
}

// inKubeletWords says `secret "x" not found` where the API server says `secrets "x" not found`.
func inKubeletWords(err error, singular, name string) error {
	if apierrors.IsNotFound(err) {
		return apierrors.NewNotFound(corev1.Resource(singular), name)
	}
	return err
}

// sourceChanged refreshes the volumes of running pods. A pod that waits for a source is left to its back-off.
func (k *Kubelet) sourceChanged(obj any) {
	if name, err := cache.DeletionHandlingObjectToName(obj); err == nil {
		for _, p := range k.podsIn(name.Namespace) {
			p.volumesStale.raise()
		}
	}
}

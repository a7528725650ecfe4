package members

import (
	"context"
	"fmt"
	"net"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/kube/nodes"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/protocol/report"
)

// reportPort names the gateway container's port that streams reports.
const reportPort = "reports"

// Reconciler has one key, which stands for all gateways and their identity.
type Reconciler struct {
	reconciler.LeaderAwareFuncs

	key     types.NamespacedName
	kube    kubernetes.Interface
	pods    corelisters.PodLister
	secrets corelisters.SecretLister
	synced  func() bool
	nodes   nodes.Cache
	streams *streams
}

// Reconcile implements controller.Reconciler.
func (r *Reconciler) Reconcile(ctx context.Context, _ string) error {
	if !r.synced() {
		return nil // The key is enqueued again once the caches are full.
	}
	identityErr := r.syncIdentity(ctx)

	pods, err := r.pods.List(labels.Everything())
	if err != nil {
		return fmt.Errorf("list gateway pods: %w", err)
	}
	addresses := map[string]string{}
	var onLostNodes []string
	for _, pod := range pods {
		if address := reportAddress(pod); address != "" {
			addresses[pod.Name] = address
		}
		if r.nodes.IsLost(pod.Spec.NodeName) {
			onLostNodes = append(onLostNodes, pod.Name)
		}
	}
	r.streams.set(addresses)
	r.streams.reports.SetOnLostNodes(onLostNodes...)
	return identityErr
}

// reportAddress returns "" for a pod whose reports we need not wait for. A pod without an IP address has served no
// request, and serves none until a controller has confirmed its routing table.
func reportAddress(pod *corev1.Pod) string {
	if pod.Status.PodIP == "" || podstatus.HasEnded(pod) {
		return ""
	}
	for _, container := range pod.Spec.Containers {
		for _, port := range container.Ports {
			if port.Name == reportPort {
				return net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(int(port.ContainerPort)))
			}
		}
	}
	return ""
}

// syncIdentity takes the identity from its Secret. The leader makes a new one if it is missing or broken.
func (r *Reconciler) syncIdentity(ctx context.Context) error {
	secret, err := r.secrets.Secrets(r.key.Namespace).Get(r.key.Name)
	if err == nil {
		if id, err := report.ParseIdentity(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey]); err == nil {
			r.streams.identity.Store(id)
			return nil
		}
	}
	if !r.IsLeaderFor(r.key) {
		return nil
	}

	cert, key, err := report.GenerateIdentity()
	if err != nil {
		return fmt.Errorf("generate the gateways' identity: %w", err)
	}
	data := map[string][]byte{corev1.TLSCertKey: cert, corev1.TLSPrivateKeyKey: key}
	client := r.kube.CoreV1().Secrets(r.key.Namespace)
	if secret == nil {
		_, err = client.Create(ctx, &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Name: r.key.Name, Labels: map[string]string{"app.kubernetes.io/name": "ebbtide"}},
			Type:       corev1.SecretTypeTLS,
			Data:       data,
		}, metav1.CreateOptions{})
	} else {
		secret = secret.DeepCopy()
		secret.Data = data
		_, err = client.Update(ctx, secret, metav1.UpdateOptions{})
	}
	// The winning write's event starts another pass.
	if err != nil && !apierrors.IsAlreadyExists(err) && !apierrors.IsConflict(err) {
		return fmt.Errorf("write Secret %s: %w", r.key, err)
	}
	return nil
}

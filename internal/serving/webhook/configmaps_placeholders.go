package webhook

import (
	"context"
	"encoding/json"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/utils/ptr"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/trust"
	"ebbtide.dev/serving/internal/serving/placeholder"
)

// placeholdersName is the webhook configuration in config/configmap-placeholders.yaml.
const placeholdersName = "placeholders.webhook.ebbtide.dev"

func newPlaceholderController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	return trust.NewController(ctx, placeholdersName, placeholderRemover{kubeclient.Get(ctx).CoreV1().ConfigMaps(system.Namespace())})
}

// placeholderRemover deletes an untouched placeholder whose name a new ConfigMap needs. It refuses nothing.
type placeholderRemover struct {
	client corev1client.ConfigMapInterface
}

func (placeholderRemover) Path() string { return "/placeholders" }

func (p placeholderRemover) Admit(ctx context.Context, req *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	response := &admissionv1.AdmissionResponse{Allowed: true}
	var cm corev1.ConfigMap
	if json.Unmarshal(req.Object.Raw, &cm) != nil || placeholder.IsUntouched(&cm) {
		return response
	}
	if req.Operation != admissionv1.Create || ptr.Deref(req.DryRun, false) {
		return response
	}
	if _, err := checkConfigMap(&cm); err != nil {
		return response // The other webhook refuses it.
	}
	// If the map was edited or deleted meanwhile, the create gets the answer that is right for that.
	if err := p.remove(ctx, cm.Name); err != nil && !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
		response.Warnings = append(response.Warnings, "Ebbtide's placeholder may be in the way; patch or apply over it: "+err.Error())
	}
	return response
}

func (p placeholderRemover) remove(ctx context.Context, name string) error {
	stored, err := p.client.Get(ctx, name, metav1.GetOptions{})
	if err != nil || !placeholder.IsUntouched(stored) {
		return err
	}
	return p.client.Delete(ctx, name, child.IfUnchanged(stored))
}

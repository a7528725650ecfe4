package harness

import (
	"encoding/json"
	"encoding/pem"
	"errors"
	"net/http"
	"net/http/httptest"

	admissionv1 "k8s.io/api/admission/v1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// InjectIntoPods changes each new pod of the namespace with a mutating webhook, as a mesh does. The test's own
// process serves the webhook on loopback, which only the built-in cluster's API server can reach.
func (e *Env) InjectIntoPods(inject func(*corev1.PodSpec)) {
	e.T.Helper()
	SkipUnlessBuiltin(e.T)
	const mark = "injected"
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		var pod corev1.Pod
		if json.NewDecoder(r.Body).Decode(&review) != nil || review.Request == nil || json.Unmarshal(review.Request.Object.Raw, &pod) != nil {
			http.Error(w, "not the review of a pod", http.StatusBadRequest)
			return
		}
		inject(&pod.Spec)
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, mark, "true")
		patch, _ := json.Marshal([]map[string]any{
			{"op": "replace", "path": "/spec", "value": pod.Spec},
			{"op": "add", "path": "/metadata/annotations", "value": pod.Annotations},
		})
		review.Response = &admissionv1.AdmissionResponse{UID: review.Request.UID, Allowed: true, Patch: patch, PatchType: new(admissionv1.PatchTypeJSONPatch)}
		_ = json.NewEncoder(w).Encode(review)
	}))
	e.T.Cleanup(server.Close)

	configurations := e.Kube.AdmissionregistrationV1().MutatingWebhookConfigurations()
	Create(e, configurations, &registrationv1.MutatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: e.Namespace},
		Webhooks: []registrationv1.MutatingWebhook{{
			Name: "injector.example.com", AdmissionReviewVersions: []string{"v1"}, SideEffects: new(registrationv1.SideEffectClassNone),
			ClientConfig: registrationv1.WebhookClientConfig{
				URL: &server.URL, CABundle: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}),
			},
			NamespaceSelector: &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: e.Namespace}},
			Rules: []registrationv1.RuleWithOperations{{
				Operations: []registrationv1.OperationType{registrationv1.Create},
				Rule:       registrationv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{"pods"}},
			}},
		}},
	})
	e.T.Cleanup(func() { e.Must(configurations.Delete(e.Ctx, e.Namespace, metav1.DeleteOptions{})) })

	e.Eventually("the API server calls the injector", func() error {
		pod, err := e.Kube.CoreV1().Pods(e.Namespace).Create(e.Ctx, &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Name: "trial"}, Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Image: "ko.local/trial"}}},
		}, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if err == nil && pod.Annotations[mark] == "" {
			return errors.New("a pod was left as it was")
		}
		return err
	})
}

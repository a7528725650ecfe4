//go:build e2e

package zones

import (
	"context"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	"ebbtide.dev/serving/test/internal/harness"
)

func TestUpdateThatAGuardRefusesLeavesTheGroupReady(t *testing.T) {
	t.Parallel()
	g := newGroup(t, zone{replicas: 1, labels: pairs{"grafana.com/no-downscale": "true"}})
	g.expectUnnoticed(func() {
		g.expectRefusal(metav1.StatusReasonForbidden, "from 1 to 0", func() error { return g.patch("a", `{"spec":{"replicas":0}}`) })
	})
}

func TestUpdateThatAnotherWebhookRefusesShowsOnceAndBriefly(t *testing.T) {
	t.Parallel()
	harness.SkipUnlessBuiltin(t) // Its API server can reach a port of the test.
	g := newGroup(t, zone{replicas: 1})
	const update, refusal = `{"spec":{"replicas":2}}`, "one replica is enough"
	g.refuse("object.spec.replicas > 1", refusal)
	g.Eventually("the webhook is in force", func() error {
		return harness.HasWords(fmt.Sprint(g.patch("a", update, metav1.DryRunAll)), refusal)
	})
	send := func() {
		g.expectRefusal(metav1.StatusReasonForbidden, refusal, func() error { return g.patch("a", update) })
	}

	send()
	t.Log("Ready again after", g.Within(20*time.Second, "the group is Ready again", func() error { return harness.IsReady(g.get()) }))
	g.expectUnnoticed(send)

	g.deploy("v2")
	g.waitRolledOut("v2")
}

func (g *group) get() *v1alpha1.RolloutGroup {
	g.T.Helper()
	return harness.Get(g.Env, g.Ebbtide.ZonesV1alpha1().RolloutGroups(g.Namespace), groupName)
}

// expectUnnoticed sends an update several times, as a GitOps tool would. The group must not change.
func (g *group) expectUnnoticed(send func()) {
	g.T.Helper()
	before := g.get().Generation
	for range 3 {
		send()
		after := g.get()
		g.Must(harness.IsReady(after))
		g.Must(harness.Differs(after.Generation, before))
	}
}

// refuse registers a webhook that refuses the updates of this namespace's StatefulSets that match. A
// ValidatingAdmissionPolicy would not do: the API server calls no webhook once that has refused.
func (g *group) refuse(expression, message string) {
	g.T.Helper()
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		review.Response = &admissionv1.AdmissionResponse{
			UID: review.Request.UID, Result: &metav1.Status{Code: http.StatusForbidden, Reason: metav1.StatusReasonForbidden, Message: message},
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(review)
	}))
	configurations := g.Kube.AdmissionregistrationV1().ValidatingWebhookConfigurations()
	g.T.Cleanup(func() {
		_ = configurations.Delete(context.Background(), g.Namespace, metav1.DeleteOptions{})
		server.Close()
	})
	harness.Create(g.Env, configurations, &registrationv1.ValidatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: g.Namespace},
		Webhooks: []registrationv1.ValidatingWebhook{{
			Name: "policy.test.ebbtide.dev", AdmissionReviewVersions: []string{"v1"}, SideEffects: new(registrationv1.SideEffectClassNone),
			ClientConfig: registrationv1.WebhookClientConfig{
				URL: &server.URL, CABundle: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}),
			},
			NamespaceSelector: &metav1.LabelSelector{MatchLabels: pairs{corev1.LabelMetadataName: g.Namespace}},
			MatchConditions:   []registrationv1.MatchCondition{{Name: "refused", Expression: expression}},
			Rules: []registrationv1.RuleWithOperations{{
				Operations: []registrationv1.OperationType{registrationv1.Update},
				Rule:       registrationv1.Rule{APIGroups: []string{"apps"}, APIVersions: []string{"v1"}, Resources: []string{"statefulsets"}},
			}},
		}},
	})
}

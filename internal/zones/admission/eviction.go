package admission

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	admissionv1 "k8s.io/api/admission/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/arbiter"
	"ebbtide.dev/serving/internal/zones/metrics"
)

func (w *Webhooks) eviction(ctx context.Context, req *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	metrics.OpenEvictions.Inc()
	defer metrics.OpenEvictions.Dec()
	decision := w.decideEviction(ctx, req)
	metrics.Decision(decision)
	switch {
	case !decision.Allowed():
		return refuse(decision.Code, "%s", decision.Message)
	case decision.Message != "":
		return allow(decision.Message)
	}
	return allow()
}

func (w *Webhooks) decideEviction(ctx context.Context, req *admissionv1.AdmissionRequest) zones.Decision {
	var eviction policyv1.Eviction
	if req.Operation != admissionv1.Create || req.SubResource != "eviction" || json.Unmarshal(req.Object.Raw, &eviction) != nil {
		return zones.Decisionf(http.StatusBadRequest, "invalid-request", "this webhook takes only the creation of pods/eviction")
	}
	// kubectl drain --dry-run=server says so in the body alone.
	dryRun := isDryRun(req) || (eviction.DeleteOptions != nil && len(eviction.DeleteOptions.DryRun) > 0)

	// An error must not block evictions in a namespace that has no budgets.
	budgets, err := w.Arbiter.Budgets(ctx, req.Namespace)
	switch {
	case err != nil && len(w.Caches.Budgets.In(req.Namespace)) > 0:
		return healthUnknown(err)
	case len(budgets) == 0:
		return zones.NotInScope
	}
	pod, err := w.Arbiter.Kube.CoreV1().Pods(req.Namespace).Get(ctx, req.Name, metav1.GetOptions{})
	if err != nil {
		return zones.Decisionf(http.StatusBadRequest, "pod-not-found", "pod %s cannot be read: %v", req.Name, err)
	}
	budget, decision := zones.BudgetForEviction(pod, budgets)
	if budget == nil {
		return decision
	}
	_, err = w.Arbiter.Decide(ctx, req.Namespace, zones.Named(zones.Owner(pod)), func(v *zones.View) bool {
		decision = v.ApproveEviction(pod)
		return decision.Allowed() && !dryRun
	})
	if err != nil {
		return healthUnknown(err)
	}
	return decision
}

func healthUnknown(err error) zones.Decision {
	if errors.Is(err, arbiter.ErrContended) {
		return zones.Decisionf(http.StatusTooManyRequests, "denied", "%v; try again", arbiter.ErrContended)
	}
	return zones.Decisionf(http.StatusInternalServerError, "err: sts-pod-status-not-determined", "the health of the zones is not known: %v", err)
}

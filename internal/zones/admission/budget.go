package admission

import (
	"context"
	"encoding/json"
	"net/http"

	admissionv1 "k8s.io/api/admission/v1"

	"ebbtide.dev/serving/internal/zones"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
)

func validateBudget(_ context.Context, req *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	if req.Operation != admissionv1.Create && req.Operation != admissionv1.Update {
		return allow()
	}
	var budget rolloutv1.ZoneAwarePodDisruptionBudget
	err := json.Unmarshal(req.Object.Raw, &budget)
	// An invalid budget that is already stored must still be able to lose its finalizers.
	if err == nil && budget.DeletionTimestamp == nil {
		_, err = zones.CompileBudget(&budget)
	}
	if err != nil {
		return refuse(http.StatusBadRequest, "%v", err)
	}
	return allow()
}

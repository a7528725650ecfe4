// Package admission holds the webhooks of the zones binary.
package admission

import (
	"context"
	"fmt"
	"net/http"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/zones/arbiter"
	"ebbtide.dev/serving/internal/zones/caches"
	"ebbtide.dev/serving/internal/zones/metrics"
)

// The webhooks' paths. All but the last are rollout-operator's.
const (
	PathNoDownscale      = "/admission/no-downscale"
	PathPrepareDownscale = "/admission/prepare-downscale"
	PathEviction         = "/admission/pod-eviction"
	PathBudget           = "/admission/zpdb-validation"
	PathStatefulSet      = "/admission/statefulset"
)

const defaultTimeout = 10 * time.Second

// Webhooks answers admission requests. Any number of replicas may do so at once.
type Webhooks struct {
	Arbiter *arbiter.Arbiter
	Caches  *caches.Caches
	// Self is the user name of our own writes.
	Self string
}

// Path implements webhook.AdmissionController.
func (*Webhooks) Path() string { return "/admission/" }

// Admit implements webhook.AdmissionController.
func (w *Webhooks) Admit(ctx context.Context, req *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	url := apis.GetHTTPRequest(ctx).URL
	// We answer well before the API server's timeout, so that the user gets our reason and we have time to undo a
	// half-made preparation.
	timeout, err := time.ParseDuration(url.Query().Get("timeout"))
	if err != nil || timeout <= 0 {
		timeout = defaultTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, min(timeout*7/10, arbiter.ActTimeout))
	defer cancel()
	return w.Review(ctx, url.Path, req)
}

// Review answers a request to the webhook at a path.
func (w *Webhooks) Review(ctx context.Context, path string, req *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	var review func(context.Context, *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse
	switch path {
	case PathNoDownscale:
		review = w.noDownscale
	case PathPrepareDownscale:
		review = w.prepareDownscale
	case PathEviction:
		review = w.eviction
	case PathBudget:
		review = validateBudget
	case PathStatefulSet:
		review = w.statefulSet
	default:
		return refuse(http.StatusNotFound, "there is no webhook at %.64q", path)
	}
	defer metrics.Admission(path)()
	if !w.Caches.Scope.Has(req.Namespace) {
		return allow()
	}
	return review(ctx, req)
}

func allow(warnings ...string) *admissionv1.AdmissionResponse {
	return &admissionv1.AdmissionResponse{Allowed: true, Warnings: warnings}
}

func refuse(code int32, format string, args ...any) *admissionv1.AdmissionResponse {
	status := &metav1.Status{Status: metav1.StatusFailure, Code: code, Message: fmt.Sprintf(format, args...)}
	status.Reason = map[int32]metav1.StatusReason{
		http.StatusBadRequest:      metav1.StatusReasonBadRequest,
		http.StatusForbidden:       metav1.StatusReasonForbidden,
		http.StatusTooManyRequests: metav1.StatusReasonTooManyRequests,
	}[code]
	return &admissionv1.AdmissionResponse{Result: status}
}

func isDryRun(req *admissionv1.AdmissionRequest) bool { return req.DryRun != nil && *req.DryRun }

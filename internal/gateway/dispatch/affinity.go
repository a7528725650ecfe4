package dispatch

import (
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/gateway/state"
)

// preferredPod returns the pod that the request's affinity cookie names, or "".
func (req *request) preferredPod() types.UID {
	if req.affinity == nil || req.failedPod != nil {
		return ""
	}
	_, pod := req.affinity.Read(req.query.Cookies)
	return pod
}

// keepOn adds an affinity cookie for the pod to the response, unless the client's cookie names that pod already. It must
// be undone after the attempt, as the next one may go to another pod.
func (req *request) keepOn(spec *state.Spec, pod types.UID) (undo func()) {
	edits := &req.responseEdits
	before := *edits
	if _, named := req.affinity.Read(req.query.Cookies); named != pod {
		// Exchange.Scheme would be empty for a request from another gateway.
		req.setCookies(req.affinity.SetCookie(spec.RevisionUID(), pod, first(req.r.Header, "X-Forwarded-Proto") == "https"))
	}
	return func() { *edits = before }
}

package dispatch

import (
	"cmp"
	"math/rand/v2"
	"net"
	"net/http"
	"strconv"
	"strings"

	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/gateway/routing"
)

// The reasons of the answers that an HTTPRoute leads to.
const (
	ReasonNoMatchingRule     = "NoMatchingRule"
	ReasonRedirected         = "Redirected"
	ReasonBackendInvalid     = "BackendInvalid"
	ReasonBackendUnavailable = "BackendUnavailable"
)

// matchRule finds the request's rule on a host of HTTPRoutes, applies its filters and chooses its backend.
// That choice is final. If the request is matched again, it is on the backend's own host.
func (req *request) matchRule(host routing.Destination) (dest routing.Destination, out outcome) {
	if req.mustUseHTTPS(host) {
		return dest, req.redirectToHTTPS()
	}
	path, out := req.normalizePath()
	if out.answered() {
		return dest, out
	}
	matched, found := host.Rules.Match(req.r, path)
	if !found {
		return dest, req.refuse(http.StatusNotFound, ReasonNoMatchingRule, "no rule of this host's HTTPRoutes matches the request")
	}
	rule := matched.Rule
	if rule.Redirect != nil {
		return dest, req.redirect(matched, path)
	}
	backend := matched.Backend(rand.Uint32())
	if backend == nil || backend.Invalid {
		return dest, req.refuse(http.StatusInternalServerError, ReasonBackendInvalid, "the rule for this request has no valid backend; see the HTTPRoute's status")
	}

	if rule.Rewrite != nil {
		req.r.Host = cmp.Or(rule.Rewrite.Host, req.r.Host)
		req.setPath(matched.Rewritten(rule.Rewrite, path))
	}
	req.editHeaders(rule.HeaderEdits)
	req.editHeaders(backend.HeaderEdits)
	req.timeout = rule.Timeout

	if backend.Host == "" {
		return routing.Destination{Plain: backend}, outcome{}
	}
	req.query.Host, req.query.Backend = backend.Host, true
	return req.match()
}

func (req *request) redirect(matched routing.Matched, path string) outcome {
	to := matched.Rule.Redirect
	scheme, host := cmp.Or(to.Scheme, req.exchange.Scheme()), cmp.Or(to.Host, req.query.Host)
	if usual := scheme == "http" && to.Port == 80 || scheme == "https" && to.Port == 443; to.Port != 0 && !usual {
		host = net.JoinHostPort(strings.Trim(host, "[]"), strconv.Itoa(int(to.Port)))
	}
	req.w.Header().Set("Location", scheme+"://"+host+matched.Rewritten(&to.Rewrite, path)+req.queryString())
	if edit := matched.Rule.Response; edit != nil {
		(*headerEdit)(edit).Edit(req.w.Header())
	}
	return req.refuse(int(to.Status), ReasonRedirected, "see the Location header")
}

func (req *request) editHeaders(edits routingv1alpha1.HeaderEdits) {
	if edits.Request != nil {
		(*headerEdit)(edits.Request).Edit(req.r.Header)
	}
	if edits.Response != nil {
		req.responseEdits = append(req.responseEdits, (*headerEdit)(edits.Response))
	}
}

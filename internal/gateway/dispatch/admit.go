package dispatch

import (
	"net/http"
	"strings"

	"ebbtide.dev/serving/internal/gateway/routing"
)

// admit holds the checks on a request: a new one belongs here. It answers a request that may not pass.
//
// It runs exactly once for a request, at the gateway that the client reached, however often the
// request is retried or rerouted afterwards. It runs before the request is counted as load, so a
// refused request wakes nothing. If the request is rerouted to a Route with another policy, only enforce runs again.
func (req *request) admit(dest routing.Destination) outcome {
	if req.mustUseHTTPS(dest) {
		return req.redirectToHTTPS()
	}
	if !req.query.Public && req.isIngressProbe() {
		return req.answerIngressProbe()
	}
	return req.enforce(dest.Policy)
}

func (req *request) mustUseHTTPS(dest routing.Destination) bool {
	return dest.RedirectToHTTPS && req.query.Public && req.exchange.Scheme() != "https"
}

func (req *request) redirectToHTTPS() outcome {
	status := http.StatusPermanentRedirect // Keeps the method and the body.
	if req.isGetOrHead() {
		status = http.StatusMovedPermanently
	}
	target := req.r.URL.RequestURI()
	if !strings.HasPrefix(target, "/") {
		target = "/"
	}
	req.w.Header().Set("Location", "https://"+req.query.Host+target)
	return req.refuse(status, ReasonHTTPSRequired, "this host is served over HTTPS")
}

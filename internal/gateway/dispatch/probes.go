package dispatch

import "net/http"

const (
	healthPath = "/healthz"

	headerNetworkProbe = "K-Network-Probe"
	headerNetworkHash  = "K-Network-Hash"
)

// isHealthCheck is asked only of a request for a host that nothing serves, so the path is taken from no app.
// A cloud's load balancer checks by address.
func (req *request) isHealthCheck() bool {
	return req.r.URL.Path == healthPath && req.isGetOrHead()
}

func (req *request) answerHealthCheck() outcome {
	if !req.d.Ready() {
		return req.refuse(http.StatusServiceUnavailable, ReasonNotReady, "this gateway is starting or shutting down")
	}
	return req.answerOK()
}

// isIngressProbe reports whether Knative's networking layer is asking if its proxy has a new configuration.
// During a migration that leads to us. The layer asks until its hash comes back, which no app would send.
func (req *request) isIngressProbe() bool {
	return first(req.r.Header, headerNetworkProbe) == "probe" && first(req.r.Header, headerNetworkHash) != ""
}

func (req *request) answerIngressProbe() outcome {
	req.w.Header()[headerNetworkHash] = req.r.Header[headerNetworkHash][:1]
	return req.answerOK()
}

func (req *request) answerOK() outcome {
	req.w.Header().Set("Content-Length", "0")
	req.w.WriteHeader(http.StatusOK)
	return outcome{status: http.StatusOK}
}

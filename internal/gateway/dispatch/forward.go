package dispatch

import (
	"math/rand/v2"
	"net"
	"net/http"
	"time"

	"go.uber.org/zap"
	"golang.org/x/net/http/httpguts"

	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/gateway/state"
)

const (
	// maxReplays bounds how often a request that an app may have seen is sent again, since it may be
	// what crashes the app.
	maxReplays = 1
	// maxUnreachablePods bounds how many pods may turn out to be unreachable for one request.
	maxUnreachablePods = 50
	// maxServiceRedials is the same for a core Service, whose pods the gateway does not know.
	maxServiceRedials = 2

	// serviceTimeout bounds a request to a core Service, which has no timeoutSeconds.
	serviceTimeout = 10 * time.Minute
)

// toPod forwards the request to a pod on which it has a place.
func (req *request) toPod(place *queue.Pod[*state.Pod]) outcome {
	pod, spec := place.Value, req.revision.Spec()
	if spec == nil {
		return outcome{} // The ServerlessService has just been deleted.
	}
	if original := req.r.Header[headerOriginalHost]; len(original) > 0 {
		defer req.useOriginalHost(original)()
	}
	if req.affinity != nil {
		defer req.keepOn(spec, place.UID)()
	}
	sending := req.revision.Send(pod)
	defer sending.End()
	options := req.options(spec)
	options.Streams = &sending.Streams
	if spec.Limit > 0 {
		options.OutliveClient = true
		req.d.State.ReportUsed(pod)
	}
	sent := time.Since(req.arrival)
	req.pod = pod.Name.Name
	record := pod.Record()
	batch := record.Begin()
	options.Observer = batch
	res := req.forward(pod.Upstream(), options, req.pod)

	// The queue must hear of a sick pod before this request's slot is free, or it would fill it again.
	if batch.End(podOutcome(res), res.Responded) {
		req.d.State.OutliersChanged(req.revision)
	}
	if res.Unreachable {
		req.d.State.MarkUnreachable(pod, record, res.Err)
	}
	// A pod that may have crashed on this request stays the one to avoid.
	if res.Retry && (!res.Untouched || req.replays == 0) {
		req.failedPod = place
	}
	out := req.outcomeOf(res, maxUnreachablePods)
	out.stage, out.sentAfter = stagePod, sent
	return out
}

// useOriginalHost gives the app the public host that a proxy in front has named. It must be undone after the
// attempt, because another gateway may get the request next, and matches it by its Host.
func (req *request) useOriginalHost(original []string) (undo func()) {
	host := req.r.Host
	if original[0] != "" && httpguts.ValidHostHeader(original[0]) {
		req.r.Host = original[0]
	}
	delete(req.r.Header, headerOriginalHost)
	return func() { req.r.Host, req.r.Header[headerOriginalHost] = host, original }
}

// toService forwards the request to the core Service that a DomainMapping names.
func (req *request) toService(host, clusterIP string) outcome {
	req.r.Header[headerOriginalHost] = []string{req.query.Host}
	req.r.Host = host
	return req.toAddresses([]string{net.JoinHostPort(clusterIP, req.d.ServicePort)}, proxy.HTTP1)
}

// toPlainBackend forwards the request to the core Service that an HTTPRoute's rule has chosen.
func (req *request) toPlainBackend(backend *routingv1alpha1.Backend) outcome {
	switch {
	case len(backend.Addresses) == 0:
		return req.refuse(http.StatusServiceUnavailable, ReasonBackendUnavailable, "the service that this rule leads to has no ready pod")
	case backend.H2C:
		return req.toAddresses(backend.Addresses, proxy.HTTP2)
	}
	return req.toAddresses(backend.Addresses, proxy.HTTP1)
}

// toAddresses forwards the request to a core Service: its cluster IP, or one of its pods if it has none.
func (req *request) toAddresses(addresses []string, protocol proxy.Protocol) (out outcome) {
	options := req.options(&state.Spec{Timeouts: proxy.Timeouts{Total: serviceTimeout}})
	if req.timeout != nil {
		options.Timeouts.Total = req.timeout.Duration
	}
	for i := rand.IntN(len(addresses)); !out.answered(); i++ { // Each new connection may reach another of the Service's pods.
		upstream := req.d.upstreams.get(upstreamKey{address: addresses[i%len(addresses)], protocol: protocol})
		out = req.outcomeOf(req.forward(upstream, options, ""), maxServiceRedials)
	}
	return out
}

func (req *request) options(spec *state.Spec) proxy.Options {
	return proxy.Options{
		Arrival: req.arrival, Timeouts: req.timeouts(spec), FullDuplex: spec.FullDuplex, MaxBodyBytes: req.d.MaxBodyBytes,
		ResponseEdits: req.responseEdits,
	}
}

// timeouts returns a Revision's. An HTTPRoute can shorten them, but not lengthen them, since drains go by them.
func (req *request) timeouts(spec *state.Spec) proxy.Timeouts {
	timeouts := spec.Timeouts
	if req.timeout != nil && req.timeout.Duration > 0 && (timeouts.Total == 0 || req.timeout.Duration < timeouts.Total) {
		timeouts.Total = req.timeout.Duration
	}
	return timeouts
}

// forward makes one attempt. The pod's name is empty for another gateway or a core Service.
func (req *request) forward(upstream *proxy.Upstream, options proxy.Options, pod string) proxy.Result {
	req.entry.Forwarding(req.r.Header, pod)
	res := upstream.Forward(req.exchange, options)
	req.entry.Forwarded(res.Reason)
	return res
}

// outcomeOf decides what follows an attempt. It leaves the request unanswered if it is to be sent again.
func (req *request) outcomeOf(res proxy.Result, maxFailedDials int) outcome {
	if res.Err != nil {
		req.d.Log.Debug("Forwarding failed", zap.String("host", req.query.Host), zap.String("reason", res.Reason), zap.Error(res.Err))
	}
	switch {
	case !res.Retry:
		return outcome{status: res.Status, grpcStatus: res.GRPCStatus, reason: res.Reason}
	case res.Untouched && req.failedDials < maxFailedDials:
		req.failedDials++
	case !res.Untouched && req.replays < maxReplays:
		req.replays++
	default:
		return req.refuse(res.Status, res.Reason, "the application could not be reached or gave no answer, on several tries; see its logs")
	}
	return outcome{}
}

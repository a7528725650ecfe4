package gateway

import (
	"time"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/requestlog"
	"ebbtide.dev/serving/internal/gateway/routing"
)

// finish counts a request that has ended. One that passed through two gateways is counted once: its
// answer by the gateway that has the client, and its wait by the one that let it go.
func (req *request) finish() {
	g, rev := req.gateway, req.revision
	if rev != nil && req.endedHere {
		g.stats.Waited(&rev.stats, req.wait)
	}
	switch {
	case req.fromPeer, req.status == 0:
	case rev == nil:
		g.stats.Answered(req.status)
	default:
		rev.stats.Answered(req.status, time.Since(req.arrival))
	}

	if req.entry != nil {
		outcome := requestlog.Outcome{Status: req.status, Reason: first(req.w.Header(), proxy.ReasonHeader)}
		if rev != nil {
			outcome.Revision = rev.name
		}
		req.entry.End(outcome)
	}
}

// forward makes one attempt. The pod is empty for another gateway or a core Service.
func (req *request) forward(upstream *proxy.Upstream, options proxy.Options, pod string) proxy.Result {
	req.entry.Forwarding(req.r.Header, pod)
	res := upstream.Forward(req.exchange, options)
	req.entry.Forwarded(res.Reason)
	return res
}

// noteWait records a spell in a queue, which has just ended.
func (req *request) noteWait(began time.Time, waking bool) {
	req.entry.Held(began, waking)
	if waking {
		req.wait.Waking += time.Since(began)
	} else {
		req.wait.Queued += time.Since(began)
	}
}

// routeTag is Knative's route_tag. It never holds a client's text, which would make series without end.
func routeTag(dest routing.Destination, asked string) string {
	switch {
	case dest.Tag != "":
		return dest.Tag
	case !dest.DefaultRoute:
		return "DISABLED"
	case asked != "":
		return "UNDEFINED"
	}
	return "DEFAULT"
}

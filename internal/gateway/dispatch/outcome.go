package dispatch

import (
	"cmp"
	"net/http"
	"time"

	"ebbtide.dev/serving/internal/gateway/outlier"
	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/recent"
	"ebbtide.dev/serving/internal/gateway/requestlog"
	"ebbtide.dev/serving/internal/gateway/routing"
)

// The reasons, in proxy.ReasonHeader, of the answers that this package makes itself. Those of challenges,
// HTTPRoutes and policies are in challenge.go, rules.go and policy.go.
const (
	ReasonUnknownHost       = "UnknownHost"
	ReasonHTTPSRequired     = "HTTPSRequired"
	ReasonNotReady          = "NotReady"
	ReasonQueueFull         = "QueueFull"
	ReasonRevisionMissing   = "RevisionMissing"
	ReasonRolloutInProgress = "RolloutInProgress"
)

// outcome is how a request ended. With no status, the request has not been answered.
type outcome struct {
	status     int
	grpcStatus uint32
	// reason is empty if an upstream's response was relayed whole.
	reason string
	stage  stage
	// seenByOwner means that the request ended at the owner of its Revision's slots, and that is another gateway.
	seenByOwner bool
	// sentAfter is the time from the request's arrival until it was sent to the pod.
	sentAfter time.Duration
}

// stage is where a request ended.
type stage uint8

const (
	stageOther stage = iota // In match or admit, at a core Service, or at another gateway.
	stageQueue              // In a Revision's queue at this gateway.
	stagePod                // At a pod that this gateway chose.
)

func (o outcome) answered() bool { return o.status != 0 }

// refuse answers the request in the gateway's own name.
func (req *request) refuse(status int, reason, message string) outcome {
	if status == http.StatusServiceUnavailable {
		req.w.Header().Set("Retry-After", "1")
	}
	proxy.WriteError(req.w, req.r, status, reason, message)
	return outcome{status: status, reason: reason}
}

// abandon ends a request whose client has left while it waited. It writes an answer all the same, since a client
// that has only half-closed still reads, and would otherwise get a 200.
func (req *request) abandon() outcome {
	out := req.refuse(http.StatusBadRequest, proxy.ReasonClientGone, "the client closed its connection while the request was waiting")
	out.status = proxy.StatusClientGone
	return out
}

// record enters a request's outcome in the load report, the metrics, the recent requests and the request log.
// A pod's health goes by attempts and not by requests, so toPod records that.
//
// A request that passed through two gateways must not be counted twice. So the gateway that has the
// client counts the answer, and the gateway at which the request ended counts everything else.
func (req *request) record(out outcome) {
	rev, took, status := req.revision, time.Since(req.arrival), countedStatus(out.status, out.grpcStatus)
	if out.answered() && out.stage != stageOther {
		if out.status != proxy.StatusClientGone {
			rev.Meter.Answered(status)
		}
		req.d.Stats.Waited(&rev.Stats, req.wait)
		if out.stage == stagePod {
			rev.Stats.Served(status, req.tag, req.wait.Queued, took-out.sentAfter)
		} else if out.reason == ReasonQueueFull {
			rev.Stats.Rejected()
		}
	}
	switch {
	case req.fromPeer:
	case rev == nil:
		req.d.Stats.Answered(status)
	default:
		rev.Stats.Answered(status, took)
	}

	if out.answered() && !out.seenByOwner {
		req.addToRecent(out, status, took)
	}
	if req.entry != nil {
		// The header also has the reason of an answer that the owner of the slots made.
		logged := requestlog.Outcome{Status: out.status, Reason: cmp.Or(first(req.w.Header(), proxy.ReasonHeader), out.reason)}
		if rev != nil {
			logged.Revision = rev.Name
		}
		req.entry.End(logged)
	}
}

func (req *request) addToRecent(out outcome, status int, took time.Duration) {
	ended := recent.Request{Arrival: req.arrival, Took: took, Held: req.wait.Waking + req.wait.Queued, Status: status, Reason: out.reason, Pod: req.pod}
	if req.revision != nil {
		ended.Revision = req.revision.Name
	}
	if out.stage == stagePod {
		ended.InApp = took - out.sentAfter
	}
	req.recent.Add(req.r.Method, req.r.URL.Path, ended)
}

// podOutcome says what one attempt shows about the pod that it went to.
func podOutcome(res proxy.Result) outlier.Outcome {
	switch {
	case res.Unreachable:
		return outlier.Void // The pod leaves service whatever its peers do.
	case res.Reason == proxy.ReasonUpstreamFailed:
		return outlier.Failed
	case res.Responded && countedStatus(res.Status, res.GRPCStatus) >= http.StatusInternalServerError:
		return outlier.Failed
	case res.Responded:
		return outlier.Succeeded // Also a stream that its client or a timeout ended.
	case !res.Untouched && (res.Status == proxy.StatusClientGone || res.Status == http.StatusGatewayTimeout):
		return outlier.Unanswered
	}
	return outlier.Void
}

// grpcToHTTP is the mapping of google.rpc.Code, by gRPC status.
var grpcToHTTP = [...]int{
	0:  http.StatusOK,
	1:  proxy.StatusClientGone,         // CANCELLED
	2:  http.StatusInternalServerError, // UNKNOWN
	3:  http.StatusBadRequest,          // INVALID_ARGUMENT
	4:  http.StatusGatewayTimeout,      // DEADLINE_EXCEEDED
	5:  http.StatusNotFound,            // NOT_FOUND
	6:  http.StatusConflict,            // ALREADY_EXISTS
	7:  http.StatusForbidden,           // PERMISSION_DENIED
	8:  http.StatusTooManyRequests,     // RESOURCE_EXHAUSTED
	9:  http.StatusBadRequest,          // FAILED_PRECONDITION
	10: http.StatusConflict,            // ABORTED
	11: http.StatusBadRequest,          // OUT_OF_RANGE
	12: http.StatusNotImplemented,      // UNIMPLEMENTED
	13: http.StatusInternalServerError, // INTERNAL
	14: http.StatusServiceUnavailable,  // UNAVAILABLE
	15: http.StatusInternalServerError, // DATA_LOSS
	16: http.StatusUnauthorized,        // UNAUTHENTICATED
}

// countedStatus is the HTTP status that an answer counts as. gRPC sends its errors with a 200.
func countedStatus(status int, grpcStatus uint32) int {
	switch {
	case status != http.StatusOK:
		return status
	case grpcStatus < uint32(len(grpcToHTTP)):
		return grpcToHTTP[grpcStatus]
	}
	return http.StatusBadRequest // An app's own code is an error, but not known to be the server's.
}

// routeTag is Knative's route_tag label. It never holds a client's text, which would allow endless series.
func routeTag(dest *routing.Destination, asked string) string {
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

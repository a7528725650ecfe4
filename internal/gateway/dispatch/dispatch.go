// Package dispatch takes one request through a gateway, step by step:
//
//	accept ─► match ─► admit ─► choose a Revision ─► queue ─► choose a pod ─► forward ─► record
//	         rules.go admit.go  └──────────────── revision.go ─────────────┘  forward.go  outcome.go
//
// A step that answers the request returns its outcome. A certificate authority's challenge is answered before
// match, in challenge.go. If the Route changes while the request waits, or if a pod fails, the request is matched
// and sent again. It is not admitted again, but if it now falls under another policy, that one is enforced.
// A Revision with a containerConcurrency has its queue at one gateway; owner.go forwards to that one.
package dispatch

import (
	"math/rand/v2"
	"net/http"
	"time"

	"go.uber.org/zap"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/gateway/recent"
	"ebbtide.dev/serving/internal/gateway/requestlog"
	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/gateway/state"
	"ebbtide.dev/serving/internal/gateway/stats"
)

// Headers, in canonical form.
const (
	headerTag          = "Knative-Serving-Tag"
	headerDefaultRoute = "Knative-Serving-Default-Route"
	headerOriginalHost = "K-Original-Host"
)

// internalHeaders are trusted by apps and by other gateways, so a client must not be able to set them.
var internalHeaders = [...]string{headerDefaultRoute, headerHandoff, headerCaller}

// trueValue is shared by all requests, and never written to.
var trueValue = []string{"true"}

// Dispatcher serves a gateway's requests.
type Dispatcher struct {
	State      *state.State
	RequestLog *requestlog.Log
	Log        *zap.Logger
	// MaxBodyBytes, if positive, bounds a request's body.
	MaxBodyBytes int64
	// ServicePort is the port on which a core Service is dialled.
	ServicePort string
	// Ready reports whether load balancers should send this gateway requests.
	Ready func() bool

	// Stats counts what belongs to no one Revision.
	Stats     stats.Gateway
	upstreams upstreams
}

// request is one request on its way through the gateway. It lives on the handler's stack.
type request struct {
	d        *Dispatcher
	w        http.ResponseWriter
	r        *http.Request
	exchange *proxy.Exchange
	arrival  time.Time
	query    routing.Query
	// entry is nil unless the request is logged or traced.
	entry *requestlog.Entry

	// admittedBy is the policy that the request has passed, if it needed to.
	admittedBy *routing.Policy
	// timeout is an HTTPRoute's, and affinity that of the Route that was last matched. Either may be nil.
	timeout       *metav1.Duration
	affinity      *routing.Affinity
	responseEdits []proxy.HeaderEditor

	// fromPeer means that another gateway sent the request here, to the owner of its Revision's slots.
	fromPeer bool
	// triedEpoch, if not 0, is the epoch of an owner that has just failed to take the request.
	triedEpoch int64
	// failedPod is the last pod that failed the request.
	failedPod *queue.Pod[*state.Pod]
	// replays counts the failed attempts that an app may have seen, and failedDials those that none did.
	replays, failedDials int
	// heldForRollout means that the request has waited because a rollout left its Revision with no pod.
	heldForRollout bool

	// revision is the last one that the request was routed to, and tag its route_tag there.
	revision *state.Revision
	tag      string
	wait     stats.Wait
	// recent holds the requests of the Route that was last matched. pod names the last pod that the request was sent to.
	recent *recent.Route
	pod    string
}

// ServeClient serves a request from a client. Public says that it came through a public listener.
func (d *Dispatcher) ServeClient(w http.ResponseWriter, r *http.Request, public bool) {
	for _, name := range internalHeaders {
		delete(r.Header, name)
	}
	if public {
		delete(r.Header, headerOriginalHost) // Only a proxy inside the cluster may send it.
	}
	settings := d.State.Settings()
	req := request{
		d: d, w: w, r: r, arrival: time.Now(),
		exchange: proxy.NewExchange(w, r, proxy.Trust{Proxies: settings.TrustedProxies}),
		query:    queryOf(r, public, rand.Uint32()),
	}
	req.entry = d.RequestLog.Begin(settings, r, false)
	req.record(req.serveClient())
}

func (req *request) serveClient() outcome {
	defer req.exchange.Finish()
	if out := req.answerChallenge(); out.answered() {
		return out
	}
	var dest routing.Destination
	out := req.matchAndAdmit(&dest)
	for !out.answered() {
		if out = req.send(&dest); !out.answered() {
			out = req.matchAgain(&dest)
		}
	}
	return out
}

// matchAndAdmit and matchAgain fill in dest, and are functions of their own, to keep copies of it off serveClient's
// frame. An idle WebSocket holds that frame for hours, and a slightly deeper stack would take twice the memory.
func (req *request) matchAndAdmit(dest *routing.Destination) (out outcome) {
	if *dest, out = req.match(); out.answered() {
		return out
	}
	return req.admit(*dest)
}

func (req *request) matchAgain(dest *routing.Destination) (out outcome) {
	delete(req.r.Header, headerDefaultRoute)
	if *dest, out = req.match(); out.answered() || dest.Policy.Same(req.admittedBy) {
		return out
	}
	return req.enforce(dest.Policy)
}

// match looks the request up in the routing table, and answers it if nothing serves its host.
func (req *request) match() (routing.Destination, outcome) {
	dest, found := req.d.resolve(req.query)
	switch {
	case found && dest.Rules == nil:
		req.recent = dest.Recent
		return dest, outcome{}
	case req.query.Backend:
		return dest, req.refuse(http.StatusServiceUnavailable, ReasonBackendUnavailable, "the service that this rule leads to has nothing to route to; see its status")
	case (!found || dest.Rules.CatchAll) && req.isHealthCheck():
		return dest, req.answerHealthCheck()
	case found:
		return req.matchRule(dest)
	}
	// A cluster-local host gets the same answer as one that does not exist.
	return dest, req.refuse(http.StatusNotFound, ReasonUnknownHost,
		"no service has this host name; compare the Host header with the URL in the service's status")
}

// resolve asks the routing table first, so a Revision's own name never takes a host from a Route or DomainMapping.
func (d *Dispatcher) resolve(q routing.Query) (routing.Destination, bool) {
	if dest, found := d.State.Table.Resolve(q); found || q.Backend {
		return dest, found
	}
	if rev := d.State.Revision(routing.RevisionOf(q)); rev != nil && d.State.ServesOwnName(rev) {
		return routing.Destination{Revision: rev.Name}, true
	}
	return routing.Destination{}, false
}

// send tries once to have the destination answer. If it does not, the request must be matched again.
func (req *request) send(dest *routing.Destination) outcome {
	if dest.Service != "" {
		return req.toService(dest.Service, dest.ClusterIP)
	}
	if dest.Plain != nil {
		return req.toPlainBackend(dest.Plain)
	}
	if dest.Tag != "" {
		req.r.Header[headerTag] = []string{dest.Tag}
	}
	if dest.DefaultRoute {
		req.r.Header[headerDefaultRoute] = trueValue
	}
	return req.toRevision(dest)
}

func queryOf(r *http.Request, public bool, roll uint32) routing.Query {
	return routing.Query{Host: routing.Normalize(r.Host), Tag: first(r.Header, headerTag), Cookies: r.Header["Cookie"], Public: public, Roll: roll}
}

func (req *request) isGetOrHead() bool {
	return req.r.Method == http.MethodGet || req.r.Method == http.MethodHead
}

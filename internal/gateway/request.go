package gateway

import (
	"net/http"
	"time"

	"go.uber.org/zap"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/gateway/requestlog"
	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/gateway/stats"
)

const (
	// maxReplays bounds how often a request that an app may have seen is sent again, since it may be
	// what kills the pods.
	maxReplays = 2
	// maxEjections bounds how many pods may turn out to be unreachable for one request.
	maxEjections = 50

	// missingWait is how long a request waits for the ServerlessService of a Revision that is routed to.
	missingWait = 5 * time.Second
)

// request is one request on its way through the gateway. It lives on the handler's stack.
type request struct {
	gateway  *Gateway
	w        http.ResponseWriter
	r        *http.Request
	exchange *proxy.Exchange
	arrival  time.Time
	query    routing.Query

	// fromPeer means that another gateway sent it here, to the owner of its Revision's slots.
	fromPeer bool
	// after is the epoch whose owner it must not be forwarded to, for now.
	after int64

	// revision is the last one that it was routed to.
	revision *revision
	// status is that of its answer, and 0 until there is one.
	status             int
	replays, ejections int

	// For metrics. endedHere means that it was not another gateway that answered.
	tag       string
	wait      stats.Wait
	endedHere bool
	// entry is nil unless it is logged or traced.
	entry *requestlog.Entry
}

// toRevision tries once to have a pod answer. It returns true if the request is still unanswered, and
// must be routed again.
func (req *request) toRevision(dest routing.Destination) (again bool) {
	rev := req.gateway.revision(dest.Revision)
	if rev == nil {
		return true
	}
	opened := req.arrival
	if req.revision != nil || req.fromPeer {
		opened = time.Now()
	}
	if req.revision != rev && !req.fromPeer {
		req.after = 0
		rev.meter.Arrived()
	}
	req.revision, req.tag = rev, routeTag(dest, req.query.Tag)

	grant := req.serveHere(rev, dest.Version, opened)
	if grant.Owner != nil && !req.fromPeer {
		req.toOwner(rev, dest.Version, grant.Owner)
	}
	return req.status == 0
}

// serveHere is the part of a request's time for which this gateway counts it as load.
func (req *request) serveHere(rev *revision, version int64, opened time.Time) queue.Grant[*pod] {
	rev.meter.Open(opened)
	defer func() { rev.meter.Close(time.Now()) }()

	grant, ok := rev.pool.Take(req.after)
	if !ok {
		grant = req.hold(rev, version)
	}
	if grant.Pod != nil {
		req.toPod(rev, grant.Pod.Value)
	}
	req.count(rev)
	req.endedHere = req.status != 0
	return grant
}

func (req *request) count(rev *revision) {
	if req.status != 0 && req.status != proxy.StatusClientGone {
		rev.meter.Answered(req.status)
	}
}

func (req *request) toPod(rev *revision, p *pod) {
	defer p.slot.Release()
	g, s := req.gateway, rev.spec.Load()
	if s == nil {
		return // The ServerlessService has just been deleted.
	}
	options := req.options(s)
	if s.limit > 0 {
		options.OutliveClient = true
		g.announce(p)
	}
	sent := time.Since(req.arrival)
	res := req.forward(p.upstream.Load(), options, p.name.Name)
	if res.Unreachable {
		g.eject(p, res.Err)
	}
	if !req.mayRetry(res, maxEjections) {
		rev.stats.Served(req.status, req.tag, req.wait.Queued, time.Since(req.arrival)-sent)
	}
}

func (req *request) options(s *spec) proxy.Options {
	return proxy.Options{Arrival: req.arrival, Timeouts: s.timeouts, FullDuplex: s.fullDuplex, MaxBodyBytes: req.gateway.cfg.MaxBodyBytes}
}

// mayRetry reports whether a request is to be sent again. If not, it has been answered.
func (req *request) mayRetry(res proxy.Result, maxUnreachable int) bool {
	if res.Err != nil {
		req.gateway.log.Debug("Forwarding failed", zap.String("host", req.query.Host), zap.String("reason", res.Reason), zap.Error(res.Err))
	}
	switch {
	case !res.Retry:
		req.status = res.Status
	case res.Unreachable && req.ejections < maxUnreachable:
		req.ejections++
	case !res.Unreachable && req.replays < maxReplays:
		req.replays++
	default:
		req.refuse(res.Status, res.Reason, "the application could not be reached or gave no answer, on several tries; see its logs")
	}
	return req.status == 0
}

func (req *request) refuse(status int, reason, message string) {
	if status == http.StatusServiceUnavailable {
		req.w.Header().Set("Retry-After", "1")
	}
	req.status = status
	proxy.WriteError(req.w, req.r, status, reason, message)
}

// hold waits for a Grant. It returns an empty one if the request has been answered, or has moved.
func (req *request) hold(rev *revision, version int64) (none queue.Grant[*pod]) {
	s := rev.spec.Load()
	ticket := &queue.Ticket[*pod]{Arrival: req.arrival, After: req.after, Moved: req.movedFrom(rev, s, version)}
	joined, first := rev.pool.Join(ticket)
	if !joined {
		rev.stats.Rejected()
		req.refuse(http.StatusServiceUnavailable, reasonQueueFull, "too many requests are waiting for this service; try again shortly")
		return none
	}
	defer req.noteWait(time.Now(), ticket.NoPod)
	if first {
		req.gateway.reportHeld(rev)
	}

	deadline := time.Now().Add(missingWait) // It may have been held for long elsewhere.
	if s != nil {
		deadline = s.timeouts.Deadline(req.arrival)
	}
	var expired, retry <-chan time.Time
	if !deadline.IsZero() {
		expired = time.After(time.Until(deadline))
	}
	if req.after != 0 && !req.fromPeer {
		retry = time.After(ownerRetryPause(time.Since(req.arrival)))
	}

	select {
	case grant := <-ticket.Granted():
		return grant
	case <-retry:
		req.after = 0
	case <-req.exchange.WatchClient().Done():
		// A client that has only half-closed still reads, and must not take silence for success.
		req.refuse(http.StatusBadRequest, proxy.ReasonClientGone, "the client closed its connection while the request was waiting")
		req.status = proxy.StatusClientGone
	case <-expired:
		if s == nil {
			req.refuse(http.StatusServiceUnavailable, reasonRevisionMissing, "the revision that this host leads to does not exist; see the service's status")
		} else {
			s.timeouts.WriteTimeout(req.w, req.r)
			req.status = http.StatusGatewayTimeout
		}
	}
	rev.pool.Leave(ticket)
	return none
}

// movedFrom returns the test of whether a held request no longer belongs where it waits.
func (req *request) movedFrom(rev *revision, s *spec, version int64) func() bool {
	g, query, fromPeer := req.gateway, req.query, req.fromPeer
	return func() bool {
		if rev.spec.Load() != s || g.revision(rev.name) != rev {
			return true
		}
		dest, _ := g.table.Resolve(query)
		// The gateway that forwarded it may have a newer table than ours.
		return dest.Revision != rev.name && (!fromPeer || dest.Version > version)
	}
}

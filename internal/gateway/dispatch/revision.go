package dispatch

import (
	"net/http"
	"time"

	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/gateway/state"
)

// missingWait is how long a request waits for the ServerlessService of a Revision that is routed to.
const missingWait = 5 * time.Second

type grant = queue.Grant[*state.Pod]

// toRevision tries once to have one of a Revision's pods answer, here or through the owner of its slots.
func (req *request) toRevision(dest *routing.Destination) outcome {
	rev := req.d.State.Revision(dest.Revision)
	if rev == nil {
		return outcome{} // The table has changed since the request was matched.
	}
	loadSince := req.arrival
	if req.revision != nil || req.fromPeer {
		loadSince = time.Now() // The time before was counted by an earlier try, or by the other gateway.
	}
	if req.revision != rev && !req.fromPeer {
		req.triedEpoch, req.failedPod = 0, nil
		rev.Meter.Arrived()
	}
	req.revision, req.tag, req.affinity = rev, routeTag(dest, req.query.Tag), dest.Affinity

	granted, out := req.serveHere(dest.Version, loadSince)
	if granted.Owner != nil && !req.fromPeer {
		return req.toOwner(dest.Version, granted.Owner)
	}
	return out
}

// serveHere gets the request a place on a pod and forwards it. For that long this gateway counts it as load.
func (req *request) serveHere(version int64, loadSince time.Time) (_ grant, out outcome) {
	rev := req.revision
	rev.Meter.Open(loadSince)
	defer func() { rev.Meter.Close(time.Now()) }()

	granted, ok := rev.Queue.Take(req.triedEpoch, req.choice())
	if !ok {
		granted, out = req.hold(version)
		out.stage = stageQueue
	}
	if granted.Pod != nil {
		defer granted.Pod.Release()
		out = req.toPod(granted.Pod)
	}
	return granted, out
}

func (req *request) choice() queue.Choice[*state.Pod] {
	return queue.Choice[*state.Pod]{Avoid: req.failedPod, Prefer: req.preferredPod()}
}

// hold waits in the Revision's queue. It returns a grant, or an answer, or neither if the request must
// be matched again.
func (req *request) hold(version int64) (none grant, out outcome) {
	rev := req.revision
	spec := rev.Spec()
	ticket := &queue.Ticket[*state.Pod]{Arrival: req.arrival, TriedEpoch: req.triedEpoch, Choice: req.choice(), Moved: req.movedTest(spec, version)}
	joined, first := rev.Queue.Join(ticket)
	if !joined {
		return none, req.refuse(http.StatusServiceUnavailable, ReasonQueueFull, "too many requests are waiting for this service; try again shortly")
	}
	req.recent.Hold(1)
	defer req.noteWait(time.Now(), ticket.NoPod)
	req.heldForRollout = req.heldForRollout || ticket.NoPod && rev.InRollout()
	if first {
		req.d.State.ReportHeld(rev)
	}

	// This wait does not run from arrival, since the request may have been held for long elsewhere.
	deadline := time.Now().Add(missingWait)
	if spec != nil {
		deadline = req.timeouts(spec).Deadline(req.arrival)
	}
	var expired, retryOwner <-chan time.Time
	if !deadline.IsZero() {
		expired = time.After(time.Until(deadline))
	}
	if req.triedEpoch != 0 && !req.fromPeer {
		retryOwner = time.After(ownerRetryPause(time.Since(req.arrival)))
	}

	select {
	case granted := <-ticket.Granted():
		return granted, out
	case <-retryOwner:
		req.triedEpoch = 0
	case <-req.exchange.WatchClient().Done():
		out = req.abandon()
	case <-expired:
		out = req.expire(spec)
	}
	rev.Queue.Leave(ticket)
	return none, out
}

// expire answers a request that cannot be held any longer.
func (req *request) expire(spec *state.Spec) outcome {
	switch rev := req.revision; {
	case spec == nil:
		return req.refuse(http.StatusServiceUnavailable, ReasonRevisionMissing, "the revision that this host leads to does not exist; see the service's status")
	case req.heldForRollout || rev.InRollout() && rev.Queue.Held() > 0:
		return req.refuse(http.StatusServiceUnavailable, ReasonRolloutInProgress, "the service is being rolled out, and had no pod in time for this request; try again")
	}
	return outcome{status: http.StatusGatewayTimeout, reason: req.timeouts(spec).WriteTimeout(req.w, req.r)}
}

// movedTest returns a function that says whether a held request no longer belongs in its queue.
func (req *request) movedTest(spec *state.Spec, version int64) func() bool {
	d, rev, query, fromPeer := req.d, req.revision, req.query, req.fromPeer
	return func() bool {
		if rev.Spec() != spec || d.State.Revision(rev.Name) != rev {
			return true
		}
		dest, _ := d.resolve(query)
		// A gateway that forwarded the request may have a newer table, so ours counts only once it is newer still.
		return dest.Revision != rev.Name && (!fromPeer || dest.Version > version)
	}
}

// noteWait records a wait in a queue that has just ended.
func (req *request) noteWait(began time.Time, waking bool) {
	req.recent.Hold(-1)
	req.entry.Held(began, waking)
	if waking {
		req.wait.Waking += time.Since(began)
	} else {
		req.wait.Queued += time.Since(began)
	}
}

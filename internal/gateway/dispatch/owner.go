package dispatch

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/protocol/slots"
)

// headerHandoff goes with a request from one gateway to another. It is read only on the listener
// that requires the gateways' client certificate.
const headerHandoff = "Ebbtide-Handoff"

// confirmPrefix starts the header of a request that is sent with proxy.Options.Confirm. A gateway of a release
// without that finds the header malformed and refuses the request, which is then sent again without it.
// A Revision's name has a slash in it, so it cannot be mistaken for this.
const confirmPrefix = "confirm "

// backendPrefix starts the optional field that holds handoff.backend.
const backendPrefix = "backend="

// ownerSlack lets the owner's timeouts fire first, so that the owner answers and counts the request.
const ownerSlack = 250 * time.Millisecond

// ownerRetryPause is how long a request waits before it tries an owner again that could not take it.
// A new owner ends the wait at once.
func ownerRetryPause(waited time.Duration) time.Duration {
	return min(max(waited/4, 10*time.Millisecond), time.Second)
}

// handoff is what a gateway has decided about a request that it forwards.
type handoff struct {
	revision string
	epoch    int64
	waited   time.Duration
	// With these the owner can match the request again, and so notice when its Route changes.
	version int64
	roll    uint32
	public  bool
	// backend is the host to match it by, if an HTTPRoute or an auth-url has led away from the request's own.
	backend string
	// confirm means that the owner must ask before it sends the request to a pod.
	confirm bool
}

// String joins the fields with spaces. A later release may add more at the end.
func (h handoff) String() string {
	var public int64
	if h.public {
		public = 1
	}
	b := make([]byte, 0, 192)
	if h.confirm {
		b = append(b, confirmPrefix...)
	}
	b = append(b, h.revision...)
	for _, n := range [...]int64{h.epoch, int64(h.waited), h.version, int64(h.roll), public} {
		b = strconv.AppendInt(append(b, ' '), n, 10)
	}
	if h.backend != "" {
		b = append(append(b, " "+backendPrefix...), h.backend...)
	}
	return string(b)
}

func parseHandoff(value string) (handoff, bool) {
	value, confirm := strings.CutPrefix(value, confirmPrefix)
	revision, rest, _ := strings.Cut(value, " ")
	var numbers [5]int64
	for i := range numbers {
		var field string
		var err error
		field, rest, _ = strings.Cut(rest, " ")
		if numbers[i], err = strconv.ParseInt(field, 10, 64); err != nil {
			return handoff{}, false
		}
	}
	h := handoff{
		revision: revision, epoch: numbers[0], waited: time.Duration(numbers[1]),
		version: numbers[2], roll: uint32(numbers[3]), public: numbers[4] == 1, confirm: confirm,
	}
	if backend, ok := strings.CutPrefix(rest, backendPrefix); ok {
		h.backend, _, _ = strings.Cut(backend, " ")
	}
	return h, true
}

// toOwner forwards a request to the gateway that owns its Revision's slots.
func (req *request) toOwner(version int64, owner *slots.Owner) outcome {
	req.triedEpoch = owner.Epoch
	spec, identity := req.revision.Spec(), req.d.State.Identity()
	if spec == nil || identity == nil {
		return outcome{}
	}
	key := upstreamKey{address: owner.Address, identity: identity}
	if req.r.ProtoMajor == 2 {
		key.protocol = proxy.HTTP2
	}
	upstream, options := req.d.upstreams.get(key), req.options(spec)
	options.Arrival, options.Confirm = options.Arrival.Add(ownerSlack), upstream.ShouldConfirm(req.exchange)

	h := handoff{
		revision: req.revision.Name, epoch: owner.Epoch, waited: time.Since(req.arrival),
		version: version, roll: req.query.Roll, public: req.query.Public, confirm: options.Confirm,
	}
	if req.query.Backend {
		h.backend = req.query.Host
	}
	req.r.Header[headerHandoff] = []string{h.String()}
	res := req.forward(upstream, options, "")
	delete(req.r.Header, headerHandoff)

	if res.Retry && res.Untouched {
		return outcome{} // No app has seen it, so it may wait for the next owner as long as it would for a pod.
	}
	out := req.outcomeOf(res, 0)
	out.seenByOwner = res.Responded || res.Status == proxy.StatusClientGone
	return out
}

// IsHandoff reports whether a request on the listener for gateways is a client's that another gateway has forwarded.
func IsHandoff(r *http.Request) bool { return r.Header[headerHandoff] != nil }

// ServePeer serves a request that another gateway has admitted, and forwarded to this one as the owner
// of its Revision's slots. If this gateway is no longer the owner, or the Route has changed, it declines
// the request, and the other gateway matches it again.
func (d *Dispatcher) ServePeer(w http.ResponseWriter, r *http.Request) {
	h, ok := parseHandoff(first(r.Header, headerHandoff))
	if !ok {
		proxy.WriteError(w, r, http.StatusBadRequest, proxy.ReasonBadRequest, "the "+headerHandoff+" header is missing or malformed")
		return
	}
	delete(r.Header, headerHandoff)
	req := request{
		d: d, w: w, r: r, arrival: time.Now().Add(-h.waited), fromPeer: true, triedEpoch: h.epoch,
		exchange: proxy.NewExchange(w, r, proxy.Trust{Peer: true, Confirm: h.confirm}),
		query:    queryOf(r, h.public, h.roll),
	}
	if h.backend != "" {
		req.query.Host, req.query.Backend = h.backend, true
	}
	req.entry = d.RequestLog.Begin(d.State.Settings(), r, true)
	req.record(req.servePeer(h))
}

func (req *request) servePeer(h handoff) outcome {
	defer req.exchange.Finish()
	// The other gateway has chosen the Revision. Our own table only gives the tag, the affinity and where to record it.
	dest, _ := req.d.State.Table.Resolve(req.query)
	dest.Revision, dest.Version, req.recent = h.revision, h.version, dest.Recent
	for failures := 0; ; failures++ {
		if out := req.toRevision(&dest); out.answered() {
			return out
		}
		// After a pod's failure we try again here, since only we still have the body that it was sent.
		if req.replays+req.failedDials == failures {
			req.exchange.Decline()
			return outcome{}
		}
	}
}

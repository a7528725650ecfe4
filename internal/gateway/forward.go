package gateway

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/protocol/slots"
)

// headerHandoff goes with a request from one gateway to another. Only the listener that demands the
// gateways' identity reads it.
const headerHandoff = "Ebbtide-Handoff"

// ownerSlack lets the owner's timeouts fire first, so that it is the owner who answers and counts.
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
	// With these the owner can tell when the table has moved the request on.
	version int64
	roll    uint32
	public  bool
}

// String joins the fields with spaces. A later release may add more at the end.
func (h handoff) String() string {
	var public int64
	if h.public {
		public = 1
	}
	b := append(make([]byte, 0, 192), h.revision...)
	for _, n := range [...]int64{h.epoch, int64(h.waited), h.version, int64(h.roll), public} {
		b = strconv.AppendInt(append(b, ' '), n, 10)
	}
	return string(b)
}

func parseHandoff(value string) (handoff, bool) {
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
	return handoff{revision, numbers[0], time.Duration(numbers[1]), numbers[2], uint32(numbers[3]), numbers[4] == 1}, true
}

// toOwner forwards a request to the gateway that owns its Revision's slots.
func (req *request) toOwner(rev *revision, version int64, owner *slots.Owner) {
	g := req.gateway
	req.after = owner.Epoch
	s, identity := rev.spec.Load(), g.identity.Load()
	if s == nil || identity == nil {
		return
	}
	key := upstreamKey{address: owner.Address, identity: identity}
	if req.r.ProtoMajor == 2 {
		key.protocol = proxy.HTTP2
	}
	options := req.options(s)
	options.Arrival = options.Arrival.Add(ownerSlack)

	req.r.Header[headerHandoff] = []string{handoff{rev.name, owner.Epoch, time.Since(req.arrival), version, req.query.Roll, req.query.Public}.String()}
	res := req.forward(g.upstreams.get(key), options, "")
	delete(req.r.Header, headerHandoff)

	// A request that no app has seen waits for the next owner, for as long as it would for a pod.
	if untouched := res.Unreachable || res.Reason == proxy.ReasonDeclined; !res.Retry || !untouched {
		req.mayRetry(res, 0)
	}
}

// servePeer serves a request as the owner of its Revision's slots. If that is over, or the request
// has moved, it is handed back: the gateway that has the client routes it again.
func (g *Gateway) servePeer(w http.ResponseWriter, r *http.Request) {
	if d := g.departure.Load(); d != nil {
		d.note(&d.lastPeer)
	}
	h, ok := parseHandoff(first(r.Header, headerHandoff))
	if !ok {
		proxy.WriteError(w, r, http.StatusBadRequest, proxy.ReasonBadRequest, "the "+headerHandoff+" header is missing or malformed")
		return
	}
	delete(r.Header, headerHandoff)
	req := request{
		gateway: g, w: w, r: r, arrival: time.Now().Add(-h.waited), fromPeer: true, after: h.epoch,
		exchange: proxy.NewExchange(w, r, proxy.Trust{Peer: true}),
		query:    queryOf(r, h.public, h.roll),
	}
	req.entry = g.journal.Begin(g.settings.Load(), r, true)
	defer req.finish()
	defer req.exchange.Finish()

	// The tag is for metrics alone, and is taken from our own table.
	dest, _ := g.table.Resolve(req.query)
	dest.Revision, dest.Version = h.revision, h.version
	for failures := 0; req.toRevision(dest); failures++ {
		// Only a pod's failure is tried again here, where the body that was sent to it is at hand.
		if req.replays+req.ejections == failures {
			req.exchange.Decline()
			return
		}
	}
}

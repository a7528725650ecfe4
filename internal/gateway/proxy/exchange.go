package proxy

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/net/http/httpguts"
)

// Exchange is the client's side of one request. It lasts while the request is queued, and across all attempts
// to forward it. Call its methods only on the handler's goroutine.
type Exchange struct {
	w         http.ResponseWriter
	r         *http.Request
	conn      *clientConn  // Nil unless served by a Server.
	body      *requestBody // Nil if there is none.
	fromPeer  bool
	upgrade   string // The protocol that the client asks to switch to.
	forwarded bool   // An earlier attempt has been made.
	sendsGRPC bool   // The body is a gRPC call's, of a length that is not known.
	// unconfirmed means that the body still starts with the peer's confirmation, which r.ContentLength includes.
	unconfirmed bool

	// ctx ends when the client is known to have left.
	ctx    context.Context
	cancel context.CancelFunc // Nil while ctx is the request's own.

	// forwardedValues holds X-Forwarded-For, Forwarded and X-Forwarded-Proto, in that order. That saves three allocations.
	forwardedValues [3]string

	// mu orders 1xx responses, which other goroutines may write, before the final one.
	mu           sync.Mutex
	owesContinue bool // The client waits for "100 Continue".
	answered     bool
}

// NewExchange takes charge of a request. It removes the hop-by-hop headers
// from r.Header and sets the forwarded ones, so call it once, and before adding
// headers that a client must not be able to remove. Forward sends r.Header and
// r.Host as it finds them. Leave r.Body alone, and defer Finish.
func NewExchange(w http.ResponseWriter, r *http.Request, trust Trust) *Exchange {
	x := &Exchange{w: w, r: r, ctx: r.Context(), fromPeer: trust.Peer, upgrade: requestedUpgrade(r)}
	x.conn, _ = x.ctx.Value(clientConnKey{}).(*clientConn)
	if r.ContentLength != 0 {
		x.body, x.unconfirmed = newRequestBody(w, r), trust.Confirm
		x.sendsGRPC = r.ContentLength < 0 && hasMediaType(r.Header, mediaTypeGRPC)
		x.owesContinue = r.ProtoAtLeast(1, 1) && hasToken(r.Header["Expect"], "100-continue")
	}
	wantsTrailers := hasToken(r.Header["Te"], "trailers")
	removeHopByHop(r.Header)
	delete(r.Header, "Expect")
	if wantsTrailers {
		r.Header["Te"] = []string{"trailers"} // gRPC servers insist on it.
	}
	if !trust.Peer {
		setForwarded(r, trust, &x.forwardedValues)
	}
	return x
}

// WatchClient returns a context that ends when the client goes away. Use it instead of the request's own while
// the request is queued, because net/http does not watch an HTTP/1 connection whose body is unread. It reads
// nothing, so it misses a client whose FIN is stuck behind more body than the socket can buffer.
func (x *Exchange) WatchClient() context.Context {
	if x.body == nil || x.r.ProtoMajor != 1 || x.conn == nil || x.conn.fastPath.Load() {
		return x.ctx
	}
	if x.cancel == nil {
		x.ctx, x.cancel = context.WithCancel(x.ctx)
	}
	x.body.watchHangup(x.conn.socket, x.cancel)
	return x.ctx
}

// Decline hands a request back to the peer that sent it, whose Forward returns
// Retry with ReasonDeclined. No app may have acted on the request.
func (x *Exchange) Decline() {
	WriteError(x.w, x.r, http.StatusMisdirectedRequest, ReasonDeclined, errDeclined.message)
}

// Finish stops whatever still reads from the client. It must be called before
// the handler returns.
func (x *Exchange) Finish() {
	x.stopInformational()
	if x.body != nil {
		x.body.finish()
	}
	if x.cancel != nil {
		x.cancel()
	}
}

// begin prepares for an attempt, or says why there can be none.
func (x *Exchange) begin(opts Options) *failure {
	r := x.r
	switch {
	case x.ctx.Err() != nil:
		return errClientGone
	case r.Method == http.MethodConnect:
		return errConnect
	case !httpguts.ValidHeaderFieldName(r.Method) || !httpguts.ValidHostHeader(r.Host):
		return errBadRequest // HTTP/2 allows characters here that would corrupt an HTTP/1.1 request.
	case opts.MaxBodyBytes > 0 && r.ContentLength > opts.MaxBodyBytes && !x.unconfirmed: // The peer has checked that.
		return errBodyTooLarge
	}
	if at, cause := opts.Timeouts.next(false, 0); cause != nil && time.Since(opts.Arrival) >= at {
		return cause
	}
	x.mu.Lock()
	x.answered = false
	x.mu.Unlock()
	if x.body != nil {
		x.body.setLimits(opts.MaxBodyBytes, r.ProtoMajor == 1 && !opts.FullDuplex && !x.fromPeer)
	}
	return nil
}

// target returns the request's path and query, as the client spelled them.
func (x *Exchange) target() string {
	target := x.r.RequestURI
	if !strings.HasPrefix(target, "/") {
		target = x.r.URL.RequestURI()
	}
	return strings.ReplaceAll(target, " ", "%20") // Only HTTP/2 can carry a space.
}

func (x *Exchange) idempotent() bool {
	switch x.r.Method {
	case http.MethodGet, http.MethodHead, http.MethodOptions, http.MethodTrace, http.MethodPut, http.MethodDelete:
		return true
	}
	return false
}

// rewind takes the body back from the last attempt, and reports whether it can be sent again.
func (x *Exchange) rewind() bool { return x.body == nil || x.body.rewind() }

// abort breaks the response off, so that the client cannot take it for complete.
func (x *Exchange) abort() {
	// After a failed write net/http closes an HTTP/1 connection without ending
	// the body; on HTTP/2 the deadline itself resets the stream.
	_ = http.NewResponseController(x.w).SetWriteDeadline(longAgo)
	if x.conn != nil && !x.r.ProtoAtLeast(1, 1) {
		// An HTTP/1.0 client takes an orderly close for the end of the body, so send a reset.
		_ = x.conn.socket.SetLinger(0)
		x.conn.socket.Close()
	}
}

// longAgo is a deadline that has passed.
var longAgo = time.Unix(1, 0)

package proxy

import (
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// ReasonHeader marks a response as the gateway's own, and names its cause.
// It is removed from the responses of apps.
const ReasonHeader = "Ebbtide-Reason"

// The reasons that this package gives, in ReasonHeader and in Result.Reason.
const (
	ReasonTimeout              = "Timeout"              // 504
	ReasonResponseStartTimeout = "ResponseStartTimeout" // 504
	ReasonIdleTimeout          = "IdleTimeout"          // 504
	ReasonUpstreamUnreachable  = "UpstreamUnreachable"  // 502
	ReasonUpstreamFailed       = "UpstreamFailed"       // 502
	ReasonStreamClosed         = "StreamClosed"         // 503
	ReasonDeclined             = "Declined"             // 421, between gateways only
	ReasonBadRequest           = "BadRequest"           // 400
	ReasonMethodNotAllowed     = "MethodNotAllowed"     // 405
	ReasonBodyStalled          = "BodyStalled"          // 408
	ReasonBodyTooLarge         = "BodyTooLarge"         // 413
	ReasonHeaderTooLarge       = "HeaderTooLarge"       // 431
	ReasonClientGone           = "ClientGone"           // StatusClientGone
)

// StatusClientGone is the Result.Status of a request whose client left before
// the response began. It is never sent.
const StatusClientGone = 499

// failure is an error together with the way to tell the client of it.
type failure struct {
	status          int
	reason, message string
}

func (f *failure) Error() string { return f.message }

func (f *failure) isTimeout() bool { return f != nil && f.status == http.StatusGatewayTimeout }

var (
	errTimeout = &failure{http.StatusGatewayTimeout, ReasonTimeout,
		"request timeout: the response was not complete within the revision's timeoutSeconds"}
	errResponseStartTimeout = &failure{http.StatusGatewayTimeout, ReasonResponseStartTimeout,
		"request timeout: the response did not begin within the revision's responseStartTimeoutSeconds"}
	errIdleTimeout = &failure{http.StatusGatewayTimeout, ReasonIdleTimeout,
		"request timeout: nothing was written within the revision's idleTimeoutSeconds"}
	errUnreachable = &failure{http.StatusBadGateway, ReasonUpstreamUnreachable,
		"the application could not be reached; try again"}
	errUpstreamFailed = &failure{http.StatusBadGateway, ReasonUpstreamFailed,
		"the application closed the connection or did not answer in valid HTTP; see its logs"}
	errDeclined = &failure{http.StatusBadGateway, ReasonDeclined,
		"the request was between gateways while one was replaced; try again"}
	errStreamClosed = &failure{http.StatusServiceUnavailable, ReasonStreamClosed,
		"the stream was closed because its pod is being replaced; open it again"}
	errBadRequest = &failure{http.StatusBadRequest, ReasonBadRequest,
		"the request's method, host or body is not valid HTTP"}
	errConnect = &failure{http.StatusMethodNotAllowed, ReasonMethodNotAllowed,
		"CONNECT is not supported; open a WebSocket with an HTTP/1.1 upgrade"}
	errBodyStalled = &failure{http.StatusRequestTimeout, ReasonBodyStalled,
		"the request body stopped arriving; send it without long pauses"}
	errBodyTooLarge = &failure{http.StatusRequestEntityTooLarge, ReasonBodyTooLarge,
		"the request body is larger than the gateway accepts"}
	errHeaderTooLarge = &failure{http.StatusRequestHeaderFieldsTooLarge, ReasonHeaderTooLarge,
		"the request's URL and headers are larger than 64 KiB"}
	errClientGone = &failure{StatusClientGone, ReasonClientGone, "the client went away"}
)

// WriteError answers r with an error of the gateway's own: message as plain
// text, and reason, a word for programs, in ReasonHeader. Headers already set
// on w, such as Retry-After, are kept. It does not wait for the request body,
// and needs no Exchange.
func WriteError(w http.ResponseWriter, r *http.Request, status int, reason, message string) {
	h := w.Header()
	h.Set(ReasonHeader, reason)
	h.Set("Content-Type", "text/plain; charset=utf-8")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "no-store")
	h.Set("Content-Length", strconv.Itoa(len(message)+1))
	WriteAnswer(w, r, status, message+"\n")
}

// WriteAnswer answers r with the headers that are set on w. It does not wait for the request body.
func WriteAnswer(w http.ResponseWriter, r *http.Request, status int, body string) {
	if r.ProtoMajor == 1 && r.ContentLength != 0 {
		closeAfterReply(w)
		_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(lingerTimeout))
	}
	w.WriteHeader(status)
	_, _ = io.WriteString(w, body)
}

// closeAfterReply closes an HTTP/1 connection after this response, so that the rest of a request body is
// neither waited for nor mistaken for the next request.
//
// Closing a socket with unread data sends a reset, which can make the client drop the response. net/http
// avoids that by waiting before it closes, but only if a MaxBytesReader was overrun. So we overrun one.
func closeAfterReply(w http.ResponseWriter) {
	w.Header().Set("Connection", "close")
	for {
		wrapper, ok := w.(interface{ Unwrap() http.ResponseWriter })
		if !ok {
			break
		}
		w = wrapper.Unwrap()
	}
	_, _ = http.MaxBytesReader(w, io.NopCloser(strings.NewReader("-")), 0).Read(make([]byte, 1))
}

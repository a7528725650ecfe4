package dispatch

import (
	"bytes"
	"context"
	"maps"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/routing"
)

const (
	// authHeaderPrefix starts the headers by which an auth Service tells the app who the user is.
	authHeaderPrefix = "X-Auth-Request-"

	// authTimeout leaves time for the auth Service to wake.
	authTimeout = time.Minute
	// maxAuthBodyBytes bounds the page that it may refuse a client with.
	maxAuthBodyBytes = 64 << 10
)

// askAuthService sends the request's header to the Service that auth-url names. Any answer but a 2xx goes to the client.
func (req *request) askAuthService(policy *routing.Policy) outcome {
	if _, out := req.normalizePath(); out.answered() {
		return out
	}
	removeLookalikes(req.r.Header, authHeaderPrefix)
	query := routing.Query{Host: policy.AuthHost, Backend: true, Public: req.query.Public, Roll: rand.Uint32()}
	if out := req.checkAuthServicePolicy(policy, query); out.answered() {
		return out
	}

	answer, out := req.ask(policy, query)
	switch {
	case out.reason != "" && req.exchange.WatchClient().Err() != nil:
		return req.abandon()
	case out.reason != "" || answer.header[proxy.ReasonHeader] != nil:
		return req.refuse(http.StatusServiceUnavailable, ReasonPolicyUnavailable, "the service that checks requests gave no answer; see the service's status")
	case out.status/100 != 2:
		return req.relayRefusal(out.status, answer)
	}
	for name, values := range answer.header {
		if strings.HasPrefix(name, authHeaderPrefix) || name == "Authorization" {
			req.r.Header[name] = values
		}
	}
	req.setCookies(answer.header["Set-Cookie"]...) // This is how a session is refreshed.
	return outcome{}
}

// checkAuthServicePolicy holds the client to the auth Service's own policy, as its answers are relayed to the client.
func (req *request) checkAuthServicePolicy(policy *routing.Policy, query routing.Query) outcome {
	dest, _ := req.d.State.Table.Resolve(query)
	if policy.AuthAddress != "" || dest.Policy == nil {
		return outcome{}
	}
	if dest.Policy.Callers != nil || dest.Policy.Auth.Service != "" {
		return req.refuse(http.StatusServiceUnavailable, ReasonPolicyUnavailable, "the service that checks requests cannot be asked; see the service's status")
	}
	if out := req.checkClient(dest.Policy); out.answered() {
		return out
	}
	return req.checkRate(dest.Policy)
}

// ask sends a request of the gateway's own, which wakes, queues and counts like any other.
func (req *request) ask(policy *routing.Policy, query routing.Query) (*recorder, outcome) {
	// The client's context holds its connection, which the new request must not touch.
	ctx, cancel := context.WithTimeout(context.Background(), authTimeout)
	defer cancel()
	defer context.AfterFunc(req.exchange.WatchClient(), cancel)()

	r, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://auth"+policy.Auth.Target, nil)
	if err != nil {
		return nil, outcome{reason: proxy.ReasonBadRequest}
	}
	r.Host, r.Header = req.r.Host, req.r.Header.Clone()
	for _, name := range []string{"Content-Length", "Accept-Encoding", headerTag, headerOriginalHost} {
		delete(r.Header, name)
	}
	for name, value := range map[string]string{"X-Forwarded-Method": req.r.Method, "X-Forwarded-Host": req.r.Host, "X-Forwarded-Uri": req.r.RequestURI} {
		removeLookalikes(r.Header, name)
		r.Header.Set(name, value)
	}

	answer := &recorder{header: http.Header{}}
	asking := request{d: req.d, w: answer, r: r, arrival: time.Now(), query: query, exchange: proxy.NewExchange(answer, r, proxy.Trust{Peer: true})}
	defer asking.exchange.Finish()
	var out outcome
	if policy.AuthAddress != "" {
		out = asking.toAddresses([]string{policy.AuthAddress}, proxy.HTTP1)
	}
	for !out.answered() {
		var dest routing.Destination
		if dest, out = asking.match(); !out.answered() {
			out = asking.send(&dest)
		}
	}
	asking.record(out)
	return answer, out
}

func (req *request) relayRefusal(status int, answer *recorder) outcome {
	header := req.w.Header()
	maps.Copy(header, answer.header)
	header.Set(proxy.ReasonHeader, ReasonAuthDenied)
	header.Set("Content-Length", strconv.Itoa(answer.body.Len()))
	proxy.WriteAnswer(req.w, req.r, status, answer.body.String())
	return outcome{status: status, reason: ReasonAuthDenied}
}

// recorder keeps a response. It drops what is past maxAuthBodyBytes.
type recorder struct {
	header http.Header
	body   bytes.Buffer
}

func (r *recorder) Header() http.Header { return r.header }
func (r *recorder) WriteHeader(int)     {}
func (r *recorder) Flush()              {}

func (r *recorder) Write(data []byte) (int, error) {
	r.body.Write(data[:min(len(data), maxAuthBodyBytes-r.body.Len())])
	return len(data), nil
}

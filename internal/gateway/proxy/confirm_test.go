package proxy

import (
	"crypto/tls"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var confirmingPeer = Trust{Peer: true, Confirm: true}

// bodies returns a body of each kind that is forwarded in a way of its own.
func bodies() map[string]func() (io.Reader, string) {
	sized := func(size int) func() (io.Reader, string) {
		text := strings.Repeat("a", size)
		return func() (io.Reader, string) { return strings.NewReader(text), text }
	}
	unsized := func(text string) func() (io.Reader, string) {
		return func() (io.Reader, string) { return io.MultiReader(strings.NewReader(text)), text }
	}
	return map[string]func() (io.Reader, string){
		"none": sized(0), "one byte": sized(1), "just short": sized(bufferBytes), "long": sized(4 * replayBytes),
		"streamed": unsized("body"), "streamed and empty": unsized(""),
	}
}

func TestTheAppSeesNothingOfAConfirmation(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		type sight struct {
			Request seen
			Length  int64
		}
		sights := make(chan sight, 1)
		app := newUpstream(t, serveApp(t, func(_ http.ResponseWriter, r *http.Request) { sights <- sight{see(r), r.ContentLength} }), protocol)
		limit := Options{MaxBodyBytes: 4 * replayBytes}
		for peerProtocol := range protocolNames {
			plain := newGateway(t, Options{}, viaPeer(t, peerProtocol, app))
			// The first pod is gone, so the confirmation must outlast an attempt.
			pods := []*Upstream{newUpstream(t, refusingAddress(t), protocol), app}
			confirmed := newGateway(t, Options{Confirm: true}, newPeer(t, peerProtocol, new(gateway).handler(confirmingPeer, limit, pods)))
			for name, open := range bodies() {
				for _, method := range []string{http.MethodPost, http.MethodGet} {
					ask := func(g *gateway) sight {
						body, _ := open()
						req := must(http.NewRequest(method, g.url(), body))
						if req.Host = "app"; name == "streamed" {
							req.Trailer = http.Header{"Sum": {"in"}}
						}
						readReply(client.Do(req)).want(t, 200, "")
						return receive(t, sights)
					}
					if diff := cmp.Diff(ask(plain), ask(confirmed)); diff != "" {
						t.Errorf("%s with body %q (-plain +confirmed):\n%s", method, name, diff)
					}
				}
			}
		}
	})
}

// As in a gRPC stream in which the server speaks first.
func TestConfirmationDoesNotWaitForTheBody(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		app := newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
			flush(w, "")
			echo(w, r)
		}), HTTP2)
		opts := Options{FullDuplex: true, Confirm: true}
		g := newGateway(t, opts, newPeer(t, protocol, new(gateway).handler(confirmingPeer, Options{FullDuplex: true}, []*Upstream{app})))
		body, send := io.Pipe()
		resp := must(client.Post(g.url(), "text/plain", body)) //nolint:bodyclose // readReply does.
		_, _ = io.WriteString(send, "body")
		send.Close()
		readReply(resp, nil).want(t, 200, "body")
	})
}

func TestRequestGoesElsewhereOnlyIfThePeerDiedBeforeItWasConfirmed(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		peer := newPeer(t, protocol, func(_ http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/after" {
				_, _ = r.Body.Read(make([]byte, 1))
			}
			r.Context().Value(clientConnKey{}).(*clientConn).socket.Close()
		})
		g := newGateway(t, Options{Confirm: true}, peer,
			newPeer(t, protocol, new(gateway).handler(confirmingPeer, Options{}, []*Upstream{newUpstream(t, serveApp(t, echo), HTTP1)})))
		for _, open := range bodies() {
			body, text := open()
			fetch(client, http.MethodPost, g.url(), body).want(t, 200, text)
			if got := receive(t, g.results); !got.Retry || !got.Untouched {
				t.Errorf("Forward() = %+v, want Retry and Untouched", got)
			}
			g.wantResult(t, Result{Status: 200})
		}
		fetch(client, http.MethodPost, g.url()+"/after", strings.NewReader("body")).wantError(t, 502, ReasonUpstreamFailed)
		if got := receive(t, g.results); got.Retry || got.Untouched {
			t.Errorf("Forward() = %+v, want neither Retry nor Untouched", got)
		}
	})
}

func TestPeerPassesNothingOnWithoutConfirmation(t *testing.T) {
	t.Parallel()
	var reached atomic.Bool
	app := serveApp(t, func(http.ResponseWriter, *http.Request) { reached.Store(true) })
	server, client := mutualTLS()
	client = client.Clone()
	client.ServerName, client.NextProtos = "127.0.0.1", nil
	var waiting []*wire
	for protocol := range protocolNames {
		_, peer := serve(t, ServerConfig{TLS: server, Handler: new(gateway).handler(confirmingPeer, Options{}, []*Upstream{newUpstream(t, app, protocol)})})
		for _, framing := range []string{"Content-Length: 1", "Content-Length: 999999", "Transfer-Encoding: chunked"} {
			w := dial(t, peer)
			conn := tls.Client(w.TCPConn, client)
			must(io.WriteString(conn, "POST / HTTP/1.1\r\nHost: app\r\nExpect: 100-continue\r\n"+framing+"\r\n\r\n"))
			w.in.Reset(conn)
			w.wantText(t, "HTTP/1.1 100 Continue\r\n\r\n")
			waiting = append(waiting, w)
		}
	}
	for _, w := range waiting {
		w.reply().wantError(t, http.StatusMisdirectedRequest, ReasonDeclined) // After deadTimeout.
	}
	if reached.Load() {
		t.Error("The app got a request")
	}
}

func TestPeerThatRefusesConfirmationGetsPlainRequestsForAWhile(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		const marker = "Confirm"
		serve := new(gateway).handler(Trust{Peer: true}, Options{}, []*Upstream{newUpstream(t, serveApp(t, echo), HTTP1)})
		var refusals atomic.Int32
		old := newPeer(t, protocol, func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get(marker) == "true" {
				refusals.Add(1)
				WriteError(w, r, http.StatusBadRequest, ReasonBadRequest, "malformed")
				return
			}
			serve(w, r)
		})
		url := "http://" + serveApp(t, func(w http.ResponseWriter, r *http.Request) {
			x := NewExchange(w, r, Trust{})
			defer x.Finish()
			for res := (Result{Retry: true, Untouched: true}); res.Retry && res.Untouched; {
				confirm := old.ShouldConfirm(x)
				r.Header.Set(marker, strconv.FormatBool(confirm))
				res = old.Forward(x, Options{Confirm: confirm})
			}
		})
		for name, open := range bodies() {
			for range 2 {
				body, text := open()
				fetch(client, http.MethodPost, url, body).want(t, 200, text)
			}
			if got := refusals.Swap(0); got != 1 {
				t.Errorf("Two requests with body %q were refused %d times, want once", name, got)
			}
			old.refusedConfirm.Store(new(time.Now().Add(-2 * oldPeerPeriod)))
		}
	})
}

package proxy

import (
	"net/http"
	"strings"
	"testing"
)

func TestWatchClient(t *testing.T) {
	t.Parallel()
	app := newUpstream(t, serveApp(t, echo), HTTP1)
	long := strings.Repeat("a", 20000)
	for name, tc := range map[string]struct{ request, body string }{
		"no body":    {getRequest, ""},
		"short body": {postRequest, "body"},
		"chunks":     {"POST / HTTP/1.1\r\nHost: app\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n", "a"},
		"long body":  {"POST / HTTP/1.1\r\nHost: app\r\nContent-Length: 20000\r\n\r\n" + long, long},
	} {
		t.Run(name, func(t *testing.T) {
			held, release, gone := make(chan struct{}), make(chan struct{}), make(chan struct{})
			_, address := serve(t, ServerConfig{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				x := NewExchange(w, r, Trust{})
				defer x.Finish()
				ctx := x.WatchClient()
				held <- struct{}{}
				select {
				case <-ctx.Done():
					close(gone)
				case <-release:
					app.Forward(x, Options{})
				}
			})})
			w := dial(t, address)
			// Watching harms neither the request nor its connection.
			for range 2 {
				w.send(tc.request)
				receive(t, held)
				release <- struct{}{}
				w.reply().want(t, 200, tc.body)
			}
			w.send(tc.request)
			receive(t, held)
			w.Close()
			receive(t, gone)
		})
	}
}

func TestClientThatLeavesIsNoticedWhereAPeerHoldsIt(t *testing.T) {
	t.Parallel()
	forEachProtocol(t, func(t *testing.T, protocol Protocol) {
		held, gone := make(chan struct{}), make(chan struct{})
		g := newGateway(t, Options{}, newPeer(t, protocol, func(w http.ResponseWriter, r *http.Request) {
			x := NewExchange(w, r, Trust{Peer: true})
			defer x.Finish()
			close(held)
			<-x.WatchClient().Done()
			close(gone)
		}))
		w := dial(t, g.address).send("POST / HTTP/1.1\r\nHost: app\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n")
		receive(t, held)
		w.Close()
		receive(t, gone)
	})
}

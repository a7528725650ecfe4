package proxy

import (
	"io"
	"math/rand/v2"
	"net/http"
	"sync"
	"testing"
	"time"
)

const upgradeRequest = "GET / HTTP/1.1\r\nHost: app\r\nConnection: keep-alive, Upgrade\r\nUpgrade: WebSocket\r\n\r\n"

// tunnelApp greets, echoes, and says goodbye after the client has finished.
func tunnelApp(t *testing.T) *Upstream {
	return newUpstream(t, serveScript(t, func(w *wire) {
		if r, _ := w.request(); r.Header.Get("Upgrade") != "WebSocket" || r.Header.Get("Connection") != "Upgrade" {
			w.send(okResponse)
			return
		}
		w.send("HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: key\r\n\r\nhello")
		_, _ = io.Copy(w, w.in)
		w.send("bye")
	}), HTTP1)
}

func openTunnel(t *testing.T, g *gateway) *wire {
	t.Helper()
	w := dial(t, g.address).send(upgradeRequest + "eager")
	got := w.reply()
	if got.Status != http.StatusSwitchingProtocols || got.Header.Get("Upgrade") != "websocket" || got.Header.Get("Sec-WebSocket-Accept") != "key" {
		t.Fatalf("Got %+v, want the app's 101", got)
	}
	w.wantText(t, "helloeager")
	return w
}

func TestTunnel(t *testing.T) {
	app := tunnelApp(t)
	for name, upstream := range map[string]*Upstream{"direct": app, "http1 peer": viaPeer(t, HTTP1, app), "http2 peer": viaPeer(t, HTTP2, app)} {
		t.Run(name, func(t *testing.T) {
			g := newGateway(t, Options{}, upstream)
			w := openTunnel(t, g)
			w.send("ping").wantText(t, "ping")
			_ = w.CloseWrite()
			w.wantText(t, "bye")
			w.wantEOF(t)
			g.wantResult(t, Result{Status: 101})
		})
	}
}

// The sizes are around those at which a tunnel changes its buffer. A request that arrives alone stays on the fast path.
func TestTunnelCarriesMessagesOfAnySize(t *testing.T) {
	forEachTransport(t, func(t *testing.T, listenWith func(http.Handler) string) {
		w := dial(t, listenWith(new(gateway).handler(Trust{}, Options{}, []*Upstream{tunnelApp(t)})))
		w.send(upgradeRequest).reply().want(t, http.StatusSwitchingProtocols, "")
		w.wantText(t, "hello")
		rng := rand.New(rand.NewPCG(1, 0))
		for range 100 {
			message := make([]byte, []int{2, len(elasticBuffer{}.small), bufferBytes / 2, bufferBytes, 5 * bufferBytes}[rng.IntN(5)]+rng.IntN(3)-1)
			for i := range message {
				message[i] = byte(rng.Uint32())
			}
			var sending sync.WaitGroup
			sending.Go(func() { w.send(string(message)) })
			w.wantText(t, string(message))
			sending.Wait()
		}
		_ = w.CloseWrite()
		w.wantText(t, "bye")
		w.wantEOF(t)
	})
}

func TestTunnelEndsByTheIdleTimeoutAlone(t *testing.T) {
	t.Parallel()
	g := newGateway(t, Options{Timeouts: Timeouts{allowance, allowance, allowance}}, tunnelApp(t))
	w := openTunnel(t, g)
	for range 12 {
		time.Sleep(allowance / 10)
		w.send("ping").wantText(t, "ping")
	}
	w.wantEOF(t)
	g.wantResult(t, Result{Status: 101, Reason: ReasonIdleTimeout})
}

func TestOfferOfH2CIsIgnored(t *testing.T) {
	g := newGateway(t, Options{}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
		flush(w, r.Header.Get("Upgrade")+r.Header.Get("Http2-Settings"))
	}), HTTP1))
	dial(t, g.address).send("GET / HTTP/1.1\r\nHost: app\r\nConnection: Upgrade\r\nUpgrade: h2c\r\nHTTP2-Settings: AA\r\n\r\n").reply().want(t, 200, "")
}

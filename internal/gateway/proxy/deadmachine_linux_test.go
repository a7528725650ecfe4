package proxy

import (
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/net/http2"
	"golang.org/x/sys/unix"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health"
	"google.golang.org/grpc/health/grpc_health_v1"
)

// powerOff makes the kernel drop every packet for a socket, and send none, as if its machine had lost power.
func powerOff(socket *net.TCPConn) {
	_ = socket.SetKeepAlive(false)
	dropAll := &unix.SockFprog{Len: 1, Filter: &unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K}}
	_ = rawConnOf(socket).Control(func(fd uintptr) {
		if err := unix.SetsockoptSockFprog(int(fd), unix.SOL_SOCKET, unix.SO_ATTACH_FILTER, dropAll); err != nil {
			panic(err)
		}
	})
}

// hugeBody is more than the sockets between a client and an app can buffer.
var hugeBody = strings.Repeat("a", 32<<20)

// Each case takes at least deadTimeout, so they all run at once, whatever -parallel says.
func TestDeadMachinesAreToldFromSlowApps(t *testing.T) {
	t.Parallel()
	lost := Result{Status: 502, Unreachable: true, Reason: ReasonUpstreamFailed}
	// dying returns an upstream whose machine dies once script has run.
	dying := func(t *testing.T, protocol Protocol, script func(*wire)) *Upstream {
		return newUpstream(t, serveScript(t, func(w *wire) {
			script(w)
			powerOff(w.TCPConn)
			<-t.Context().Done()
		}), protocol)
	}
	cases := map[string]func(*testing.T){
		"dies while it works on a request": func(t *testing.T) {
			g := newGateway(t, Options{}, dying(t, HTTP1, func(w *wire) { w.request() }))
			dial(t, g.address).send(postRequest).reply().wantError(t, 502, ReasonUpstreamFailed)
			g.wantResult(t, lost)
		},
		"dies while its connection is pooled": func(t *testing.T) {
			accepted := make(chan *wire, 2)
			g := newGateway(t, Options{}, newUpstream(t, serveScript(t, func(w *wire) {
				accepted <- w
				w.request()
				w.send(okResponse)
				<-t.Context().Done()
			}), HTTP1))
			g.wantOK(t, getRequest)
			powerOff(receive(t, accepted).TCPConn)
			dial(t, g.address).send(getRequest)
			g.wantResult(t, Result{Status: 502, Retry: true, Unreachable: true, Reason: ReasonUpstreamFailed})
		},
		"dies while it works on an HTTP/2 request": func(t *testing.T) {
			g := newGateway(t, Options{}, dying(t, HTTP2, func(w *wire) {
				_, _ = w.in.Discard(len(http2.ClientPreface))
				framer := http2.NewFramer(w, w.in)
				_ = framer.WriteSettings()
				nextFrame[*http2.DataFrame](t, framer)
			}))
			dial(t, g.address).send(postRequest)
			g.wantResult(t, lost)
		},
		"dies in the middle of a response": func(t *testing.T) {
			g := newGateway(t, Options{}, dying(t, HTTP1, func(w *wire) {
				w.request()
				w.send(strings.TrimSuffix(okResponse, "k"))
				eventually(t, "that is acknowledged", func() bool { return newUpstreamConn(w.TCPConn).unacknowledged() == 0 })
			}))
			dial(t, g.address).send(getRequest)
			g.wantResult(t, Result{Status: 200, Unreachable: true, Reason: ReasonUpstreamFailed})
		},
		"dies while its window is closed": func(t *testing.T) {
			if !limitsProbeInterval(t) {
				t.Skip("Before Linux 6.15 this takes minutes")
			}
			g := newGateway(t, Options{}, dying(t, HTTP1, func(*wire) { time.Sleep(deadTimeout / 2) }))
			fetch(newClient(t, HTTP2), http.MethodPost, g.url(), strings.NewReader(hugeBody))
			g.wantResult(t, lost)
		},
		"a gateway's process freezes": func(t *testing.T) {
			server, client := mutualTLS()
			server = server.Clone()
			server.NextProtos = []string{http2.NextProtoTLS}
			peer := NewUpstream(UpstreamConfig{Protocol: HTTP2, Peer: true, TLS: client, Address: serveScript(t, func(w *wire) {
				_ = http2.NewFramer(tls.Server(w, server), nil).WriteSettings()
				<-t.Context().Done()
			})})
			defer peer.Close()
			g := newGateway(t, Options{}, peer)
			dial(t, g.address).send(getRequest)
			g.wantResult(t, Result{Status: 502, Retry: true, Unreachable: true, Reason: ReasonUpstreamFailed})
		},
		"a live app may leave its window closed": func(t *testing.T) {
			g := newGateway(t, Options{}, newUpstream(t, serveApp(t, func(_ http.ResponseWriter, r *http.Request) {
				time.Sleep(deadTimeout * 3 / 2)
				if n, err := io.Copy(io.Discard, r.Body); n != int64(len(hugeBody)) {
					t.Errorf("The app read %d bytes and then %v", n, err)
				}
			}), HTTP1))
			fetch(newClient(t, HTTP1), http.MethodPost, g.url(), strings.NewReader(hugeBody)).want(t, 200, "")
		},
		"a live app may read slowly": func(t *testing.T) {
			g := newGateway(t, Options{}, newUpstream(t, serveApp(t, func(_ http.ResponseWriter, r *http.Request) {
				for range 60 {
					_, _ = io.CopyN(io.Discard, r.Body, 8<<10) // The last read meets any error.
					time.Sleep(deadTimeout / 40)
				}
				if _, err := io.Copy(io.Discard, r.Body); err != nil {
					t.Error("The app's read failed:", err)
				}
			}), HTTP1))
			fetch(newClient(t, HTTP1), http.MethodPost, g.url(), strings.NewReader(hugeBody)).want(t, 200, "")
		},
		// A gRPC server closes the connection at the fourth ping in five silent minutes, so one is too many.
		"a silent gRPC stream is left alone": func(t *testing.T) {
			server, checks, l := grpc.NewServer(), health.NewServer(), listen(t)
			relay := newCountingRelay(t, l.Addr().String())
			grpc_health_v1.RegisterHealthServer(server, checks)
			go func() { _ = server.Serve(l) }()
			defer server.Stop()
			conn := must(grpc.NewClient("passthrough:///"+newGateway(t, Options{}, newUpstream(t, relay.address, HTTP2)).address,
				grpc.WithTransportCredentials(insecure.NewCredentials())))
			defer conn.Close()
			stream := must(grpc_health_v1.NewHealthClient(conn).Watch(t.Context(), &grpc_health_v1.HealthCheckRequest{}))
			must(stream.Recv())
			time.Sleep(deadTimeout / 4) // For the acknowledgements of the server's own settings and ping.
			before := relay.bytes.Load()
			time.Sleep(deadTimeout * 5 / 4)
			if n := relay.bytes.Load() - before; n > 0 {
				t.Errorf("The app was sent %d bytes", n)
			}
			checks.Shutdown()
			if _, err := stream.Recv(); err != nil {
				t.Error("Recv() =", err)
			}
		},
	}
	var running sync.WaitGroup
	for name, test := range cases {
		running.Go(func() { t.Run(name, test) })
	}
	running.Wait()
}

func limitsProbeInterval(t *testing.T) (supported bool) {
	_ = rawConnOf(dial(t, listen(t).Addr().String()).TCPConn).Control(func(fd uintptr) {
		_, err := unix.GetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_RTO_MAX_MS)
		supported = err == nil
	})
	return supported
}

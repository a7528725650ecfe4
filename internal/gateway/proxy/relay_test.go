package proxy

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
)

func TestMessagesCrossProtocols(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		g := newGateway(t, Options{}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
			got := see(r)
			w.Header()["Content-Type"] = nil
			w.Header().Set(ReasonHeader, "Forged")
			w.Header().Set("Trailer", "Sum")
			fmt.Fprintf(w, "%d %s %s %q %s %s", r.ProtoMajor, got.Host, got.Target, got.Header["User-Agent"], got.Body, got.Trailer.Get("Sum"))
			w.Header().Set("Sum", "out")
		}), protocol))
		for _, target := range []string{"/a%2Fb?c;d", "//a?"} {
			req := must(http.NewRequest(http.MethodPost, g.url()+target, io.MultiReader(strings.NewReader("body"))))
			req.Host, req.Trailer, req.Header["User-Agent"] = "app.example", http.Header{"Sum": {"in"}}, nil
			got := readReply(client.Do(req))
			got.want(t, 200, fmt.Sprintf("%d app.example %s [] body in", protocol+1, target))
			if got.Trailer.Get("Sum") != "out" || got.Header[ReasonHeader] != nil || got.Header["Content-Type"] != nil {
				t.Errorf("Got %+v, want the trailer, and neither a reason nor a guessed type", got)
			}
		}
	})
}

func TestResponsesWithoutBody(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		g := newGateway(t, Options{}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", "9")
			if r.Method == http.MethodGet {
				w.WriteHeader(http.StatusNotModified)
			}
		}), protocol))
		got := fetch(client, http.MethodHead, g.url(), nil)
		if got.want(t, 200, ""); got.Header.Get("Content-Length") != "9" {
			t.Errorf("Header = %v, want the app's Content-Length", got.Header)
		}
		g.wantResult(t, Result{Status: 200})
		fetch(client, http.MethodGet, g.url(), nil)
		g.wantResult(t, Result{Status: 304})
	})
}

// Each side waits for the other's last line, so any buffering would hang.
func TestBodiesStreamBothWays(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		app := newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
			_ = http.NewResponseController(w).EnableFullDuplex()
			flush(w, "")
			for lines := bufio.NewScanner(r.Body); lines.Scan(); {
				flush(w, lines.Text()+"\n")
			}
		}), protocol)
		for _, upstream := range []*Upstream{app, viaPeer(t, HTTP1, app), viaPeer(t, HTTP2, app)} {
			g := newGateway(t, Options{FullDuplex: true}, upstream)
			body, send := io.Pipe()
			resp := must(client.Post(g.url(), "text/plain", body)) //nolint:bodyclose // readReply does.
			lines := bufio.NewReader(resp.Body)
			for _, want := range []string{"one\n", "two\n"} {
				_, _ = io.WriteString(send, want)
				if got, err := lines.ReadString('\n'); got != want {
					t.Fatalf("Read %q, %v; want %q", got, err, want)
				}
			}
			send.Close()
			readReply(resp, nil).want(t, 200, "")
		}
	})
}

func TestAppThatDiesLeavesABrokenResponse(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		die := make(chan struct{})
		g := newGateway(t, Options{}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, _ *http.Request) {
			flush(w, "half")
			<-die
			panic(http.ErrAbortHandler)
		}), protocol))
		resp := must(client.Get(g.url())) //nolint:bodyclose // readReply does.
		close(die)
		if got := readReply(resp, nil); !got.Broken {
			t.Errorf("Got %+v, want a broken body", got)
		}
		g.wantResult(t, Result{Status: 200, Reason: ReasonUpstreamFailed})
	})
}

func TestHTTP10ClientSeesABrokenResponse(t *testing.T) {
	g := newGateway(t, Options{}, newUpstream(t, serveScript(t, func(w *wire) {
		w.request()
		w.send(chunkedHead + "\r\n1\r\na\r\n")
	}), HTTP1))
	if got := dial(t, g.address).send("GET / HTTP/1.0\r\n\r\n").reply(); !got.Broken {
		t.Errorf("Got %+v, want a broken response", got)
	}
}

func TestEarlyReplyEndsTheUpload(t *testing.T) {
	t.Parallel()
	forEachProtocol(t, func(t *testing.T, protocol Protocol) {
		g := newGateway(t, Options{}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "no", http.StatusForbidden)
		}), protocol))
		w := dial(t, g.address).send("POST / HTTP/1.1\r\nHost: app\r\nContent-Length: 9999999\r\n\r\nstart")
		w.reply().want(t, 403, "no\n")
		w.send(getRequest).wantEOF(t) // The rest of the body is no request.
	})
}

func TestExpectContinue(t *testing.T) {
	t.Parallel()
	const head = " HTTP/1.1\r\nHost: app\r\nExpect: 100-continue\r\nContent-Length: 4\r\n\r\n"
	app := serveApp(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/refuse" {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		echo(w, r)
	})
	deaf := serveScript(t, func(w *wire) {
		r, _ := w.request()
		w.send("HTTP/1.1 200 OK\r\nContent-Length: 4\r\n\r\n" + r.Body)
	})
	for name, upstream := range map[string]*Upstream{
		"http1":               newUpstream(t, app, HTTP1),
		"http2":               newUpstream(t, app, HTTP2),
		"peer":                viaPeer(t, HTTP2, newUpstream(t, app, HTTP1)),
		"app that ignores it": newUpstream(t, deaf, HTTP1),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := dial(t, newGateway(t, Options{}, upstream).address)
			w.send("POST /"+head).wantText(t, "HTTP/1.1 100 Continue\r\n\r\n")
			got := w.send("body").reply()
			if got.want(t, 200, "body"); got.Informational != nil {
				t.Errorf("Got further responses %v", got.Informational)
			}
		})
	}
	g := newGateway(t, Options{}, newUpstream(t, app, HTTP1))
	dial(t, g.address).send("POST /refuse"+head).reply().want(t, 403, "")
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	const chunked = "POST / HTTP/1.1\r\nHost: app\r\nTransfer-Encoding: chunked\r\n\r\n"
	forEachProtocol(t, func(t *testing.T, protocol Protocol) {
		g := newGateway(t, Options{MaxBodyBytes: 4}, newUpstream(t, serveApp(t, echo), protocol))
		ask := func(request string) reply { return dial(t, g.address).send(request).reply() }
		ask(postRequest).want(t, 200, "body")
		ask("POST / HTTP/1.1\r\nHost: app\r\nContent-Length: 5\r\n\r\n").wantError(t, 413, ReasonBodyTooLarge)
		ask(chunked+"5\r\nabcde\r\n").wantError(t, 413, ReasonBodyTooLarge)
		ask(chunked+"zz\r\n").wantError(t, 400, ReasonBadRequest)
		ask("CONNECT app:80 HTTP/1.1\r\nHost: app\r\n\r\n").wantError(t, 405, ReasonMethodNotAllowed)
		ask("GET / HTTP/1.1\r\nHost: app\r\nA: "+strings.Repeat("a", maxRequestHeaderBytes)+"\r\n\r\n").wantError(t, 431, ReasonHeaderTooLarge)
	})
}

func TestEndlessResponseHeader(t *testing.T) {
	for name, response := range map[string]string{
		"fields":        "HTTP/1.1 200 OK\r\n" + strings.Repeat("A: aaaaaaaaaaaaa\r\n", maxResponseHeaderBytes/16) + "\r\n",
		"informational": strings.Repeat("HTTP/1.1 102 Processing\r\n\r\n", maxInformational+1) + okResponse,
	} {
		t.Run(name, func(t *testing.T) {
			g := newGateway(t, Options{}, newUpstream(t, serveScript(t, func(w *wire) {
				w.request()
				w.send(response)
			}), HTTP1))
			dial(t, g.address).send(getRequest).reply().wantError(t, 502, ReasonUpstreamFailed)
		})
	}
}

func TestGRPC(t *testing.T) {
	t.Parallel()
	server, checks, l := grpc.NewServer(), health.NewServer(), listen(t)
	grpc_health_v1.RegisterHealthServer(server, checks)
	go func() { _ = server.Serve(l) }()
	t.Cleanup(server.Stop)
	app := newUpstream(t, l.Addr().String(), HTTP2)

	for name, upstream := range map[string]*Upstream{"direct": app, "http1 peer": viaPeer(t, HTTP1, app), "http2 peer": viaPeer(t, HTTP2, app)} {
		t.Run(name, func(t *testing.T) {
			conn := must(grpc.NewClient("passthrough:///"+newGateway(t, Options{}, upstream).address,
				grpc.WithTransportCredentials(insecure.NewCredentials())))
			defer conn.Close()
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			client, req := grpc_health_v1.NewHealthClient(conn), &grpc_health_v1.HealthCheckRequest{Service: name}

			if _, err := client.Check(ctx, req); status.Code(err) != codes.NotFound {
				t.Errorf("Check() = %v, want NotFound, which comes as a header alone", err)
			}
			stream := must(client.Watch(ctx, req))
			must(stream.Recv())
			checks.SetServingStatus(name, grpc_health_v1.HealthCheckResponse_SERVING)
			if got, err := stream.Recv(); got.GetStatus() != grpc_health_v1.HealthCheckResponse_SERVING {
				t.Errorf("Recv() = %v, %v; want SERVING", got, err)
			}
			if _, err := client.Check(ctx, req); err != nil {
				t.Error("Check() =", err)
			}
		})
	}
}

type responseCounter struct{ atomic.Int32 }

func (c *responseCounter) Responded() { c.Add(1) }

func TestResultSaysHowFarARequestGot(t *testing.T) {
	t.Parallel()
	grpcApp := func(header, trailer string) string {
		return serveApp(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/grpc")
			if header != "" {
				w.Header().Set("Grpc-Status", header)
			}
			if trailer != "" {
				flush(w, "message")
				w.Header().Set(http.TrailerPrefix+"Grpc-Status", trailer)
			}
		})
	}
	for name, tc := range map[string]struct {
		app  string
		want Result
	}{
		"refused": {refusingAddress(t), Result{Status: 502, Retry: true, Unreachable: true, Untouched: true, Reason: ReasonUpstreamUnreachable}},
		"dropped": {
			serveApp(t, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }),
			Result{Status: 502, Retry: true, Reason: ReasonUpstreamFailed},
		},
		"answered":                {serveApp(t, echo), Result{Status: 200, Responded: true}},
		"gRPC OK":                 {grpcApp("", "0"), Result{Status: 200, Responded: true}},
		"gRPC error in a trailer": {grpcApp("", "13"), Result{Status: 200, Responded: true, GRPCStatus: 13}},
		"gRPC error in a header":  {grpcApp("14", ""), Result{Status: 200, Responded: true, GRPCStatus: 14}},
		"the trailer wins":        {grpcApp("14", "0"), Result{Status: 200, Responded: true}},
		"not a number is UNKNOWN": {grpcApp("", "-x"), Result{Status: 200, Responded: true, GRPCStatus: 2}},
	} {
		for protocol, protocolName := range protocolNames {
			t.Run(name+"/"+protocolName, func(t *testing.T) {
				var responses responseCounter
				g := newGateway(t, Options{Observer: &responses}, newUpstream(t, tc.app, protocol))
				dial(t, g.address).send(getRequest).reply()
				got := receive(t, g.results)
				if got.Err = nil; got != tc.want || (responses.Load() == 1) != tc.want.Responded {
					t.Errorf("Forward() = %+v after %d calls of Responded, want %+v", got, responses.Load(), tc.want)
				}
			})
		}
	}
}

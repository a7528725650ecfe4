//go:build e2e

package serving

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	grpcstatus "google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"ebbtide.dev/serving/test/internal/harness"
)

func TestProtocolFollowsThePortsName(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	protocols := map[string]string{"": "HTTP/1.1", "http1": "HTTP/1.1", "h2c": "HTTP/2.0"}
	for port := range protocols {
		e.Create("app"+port, harness.WithPort(port, 0))
	}
	clients := map[string]*harness.Client{"HTTP/1.1": e.Gateway(), "HTTP/2.0": e.Gateway(harness.H2C)}
	body := strings.Repeat("0123456789abcdef", 1<<16)

	for port, want := range protocols {
		host := harness.Host(e.WaitReady("app" + port))
		for spoken, client := range clients {
			what := fmt.Sprintf("%s to the port %q", spoken, port)
			var seen seenRequest
			client.JSON(harness.Request{Method: http.MethodPatch, Host: host, Path: "/request?a=%2F+b&c", Body: body}, &seen)
			seen.Headers, seen.Trailers = nil, nil
			expectEqual(t, what, seen, seenRequest{Proto: want, Method: http.MethodPatch, Host: host, URI: "/request?a=%2F+b&c", BodyLength: int64(len(body))})

			response := client.Get(host, "/?status=418&size=1000000")
			expectEqual(t, what, []any{response.Proto, response.Status, len(response.Body)}, []any{spoken, http.StatusTeapot, 1000000})
		}
	}
}

// expectDuplex requires each line to be echoed before the next is sent, and the trailers after them.
func expectDuplex(e *harness.Env, client *harness.Client, host string) {
	e.T.Helper()
	ctx, cancel := context.WithTimeout(e.Ctx, harness.Patience)
	defer cancel()
	body, upload := io.Pipe()
	defer upload.Close()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+host+"/echo", body)
	e.Must(err)
	request.Trailer = http.Header{"X-Checksum": {"abc"}}
	go func() { _, _ = io.WriteString(upload, "0\n") }() // A failure shows in the echo.
	response, err := client.HTTP.Do(request)
	e.Must(err)
	defer response.Body.Close()

	echo := bufio.NewReader(response.Body)
	for i := range 3 {
		if i > 0 {
			_, err = fmt.Fprintln(upload, i)
			e.Must(err)
		}
		line, err := echo.ReadString('\n')
		e.Must(errors.Join(err, harness.Differs(line, fmt.Sprintln(i))))
	}
	e.Must(upload.Close())
	_, err = io.Copy(io.Discard, echo)
	e.Must(errors.Join(err, harness.Differs(response.Trailer, request.Trailer)))
}

func TestProtocolFullDuplex(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.Create("http1", harness.WithTemplateAnnotation("features.knative.dev/http-full-duplex", "Enabled"))
	e.Create("h2c", harness.WithPort("h2c", 0))
	expectDuplex(e, e.Gateway(harness.KeepAlive), harness.Host(e.WaitReady("http1")))
	expectDuplex(e, e.Gateway(harness.H2C), harness.Host(e.WaitReady("h2c")))
}

func dialGRPC(e *harness.Env, client *harness.Client, host string) *grpc.ClientConn {
	e.T.Helper()
	conn, err := grpc.NewClient("passthrough:///"+client.Address,
		grpc.WithAuthority(host+":80"), grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithDisableRetry(), grpc.WithNoProxy())
	e.Must(err)
	e.T.Cleanup(func() { _ = conn.Close() })
	return conn
}

func TestProtocolGRPC(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithPort("h2c", 0), withoutPods)
	ctx, cancel := context.WithTimeout(e.Ctx, harness.Patience)
	defer cancel()

	for host, client := range map[string]*harness.Client{harness.Host(service): e.Gateway(), harness.InternalHost(service): e.InternalGateway()} {
		conn := dialGRPC(e, client, host)
		health, err := healthpb.NewHealthClient(conn).Check(ctx, &healthpb.HealthCheckRequest{})
		e.Must(errors.Join(err, harness.Differs(health.GetStatus(), healthpb.HealthCheckResponse_SERVING)))
		_, err = healthpb.NewHealthClient(conn).Check(ctx, &healthpb.HealthCheckRequest{Service: "unknown"})
		expectEqual(t, "the code of an answer that is only trailers", grpcstatus.Code(err), codes.NotFound)

		stream, err := conn.NewStream(metadata.AppendToOutgoingContext(ctx, "x-echo-code", strconv.Itoa(int(codes.Aborted))),
			&grpc.StreamDesc{ClientStreams: true, ServerStreams: true}, "/testapp.Echo/Stream")
		e.Must(err)
		var echo wrapperspb.StringValue
		for _, message := range []string{"one", strings.Repeat("two", 100_000), "three"} {
			e.Must(errors.Join(stream.SendMsg(wrapperspb.String(message)), stream.RecvMsg(&echo)))
			expectEqual(t, "echo", echo.GetValue(), message)
		}
		e.Must(stream.CloseSend())
		expectEqual(t, "the stream's code", grpcstatus.Code(stream.RecvMsg(&echo)), codes.Aborted)
		expectEqual(t, "the stream's trailer", stream.Trailer().Get("x-echo-count"), []string{"3"})
	}
}

// dialEcho opens a WebSocket to the test app, and returns a check that one message comes back.
func dialEcho(ctx context.Context, e *harness.Env, client *harness.Client, url string) (*websocket.Conn, func() error) {
	e.T.Helper()
	conn, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: client.HTTP}) //nolint:bodyclose // The connection owns it.
	e.Must(err)
	e.T.Cleanup(func() { _ = conn.CloseNow() })
	return conn, func() error {
		if err := conn.Write(ctx, websocket.MessageText, []byte("hello")); err != nil {
			return err
		}
		_, echo, err := conn.Read(ctx)
		return errors.Join(err, harness.Differs(string(echo), "hello"))
	}
}

func TestProtocolWebSocket(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", withoutPods)
	ctx, cancel := context.WithTimeout(e.Ctx, harness.Patience)
	defer cancel()

	conn, echoes := dialEcho(ctx, e, e.Gateway(harness.KeepAlive), "ws://"+harness.Host(service)+"/ws")
	e.Must(errors.Join(echoes(), echoes(), conn.Close(websocket.StatusNormalClosure, "")))
}

func TestProtocolServerSentEvents(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host := harness.Host(e.CreateReady("app"))
	ctx, cancel := context.WithTimeout(e.Ctx, harness.Patience)
	defer cancel()

	for _, client := range []*harness.Client{e.Gateway(), e.Gateway(harness.H2C)} {
		// The first event can arrive only if it does not wait for the second.
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+host+"/events?interval=1h", nil)
		e.Must(err)
		response, err := client.HTTP.Do(request)
		e.Must(err)
		line, err := bufio.NewReader(response.Body).ReadString('\n')
		e.Must(errors.Join(err, harness.Differs(line, "data: 1\n"), response.Body.Close()))

		expectEqual(t, "a whole stream", client.Get(host, "/events").Body, "data: 1\n\ndata: 2\n\ndata: 3\n\n")
	}
	e.Eventually("the abandoned streams end in the app", func() error {
		return harness.Differs(e.Gateway().Get(host, "/").Header.Get("X-In-Flight"), "1")
	})
}

func TestProtocolContainerThatDiesMidRequest(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	gateway, host := e.Gateway(), harness.Host(e.CreateReady("app", harness.WithScale(1, 1)))
	load := gateway.StartLoad(harness.LoadSpec{Host: host, Path: "/?sleep=1h", Requests: 1})
	e.Eventually("the request is in the app", func() error { return harness.Differs(gateway.Get(host, "/").Header.Get("X-In-Flight"), "2") })

	e.TellPod(e.Pods("")[0].Name, "/exit?code=1")
	outcome := load.Wait()[0]
	e.Must(outcome.Err)
	expectStatus(t, "the open request", outcome.Response, http.StatusBadGateway)
	gateway.Expect(host, "ok")
}

func TestProtocolForwardedHeaders(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	gateway, host := e.Gateway(), harness.Host(e.CreateReady("app"))

	sent := http.Header{"Traceparent": {"00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"}, "X-Own": {"a", "b"}, "User-Agent": {"test"}}
	seen := requestAtApp(gateway, host, sent).Headers
	for name, values := range sent {
		expectEqual(t, name, seen[name], values)
	}
	client, err := netip.ParseAddr(seen.Get("X-Forwarded-For"))
	e.Must(err)
	expectEqual(t, "X-Forwarded-Proto", seen.Get("X-Forwarded-Proto"), "http")
	expectEqual(t, "Forwarded", seen.Get("Forwarded"), "for="+client.String()+";proto=http")

	seen = requestAtApp(gateway, host, http.Header{
		"X-Forwarded-For": {"[2001:db8::1]:4711, 192.0.2.1:80"}, "X-Forwarded-Host": {"front.example.com:8443"}, "K-Original-Host": {"forged"},
	}).Headers
	expectEqual(t, "X-Forwarded-For", seen.Get("X-Forwarded-For"), "2001:db8::1, 192.0.2.1, "+client.String())
	expectEqual(t, "Forwarded", seen.Get("Forwarded"),
		`for="[2001:db8::1]";host="front.example.com:8443";proto=http, for=192.0.2.1, for=`+client.String())
	expectEqual(t, "K-Original-Host", seen.Get("K-Original-Host"), "")
}

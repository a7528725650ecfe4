package main

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/wrapperspb"
)

func start(t *testing.T) (*app, string) {
	t.Helper()
	a := newApp("ok", http.StatusOK)
	server := httptest.NewUnstartedServer(nil)
	server.Config = a.server()
	server.Start()
	t.Cleanup(server.Close)
	return a, server.Listener.Addr().String()
}

func TestCountsRequestsButNotProbes(t *testing.T) {
	a, address := start(t)
	for _, tc := range []struct{ path, inFlight string }{
		{"/?flush=true&sleep=1h", "1"},
		{"/healthz", "1"},
		{"/?flush=true&sleep=1h", "2"},
	} {
		response, err := get(t.Context(), "http://"+address+tc.path, "")
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		if got := response.Header.Get("X-In-Flight"); got != tc.inFlight {
			t.Errorf("%s: X-In-Flight = %s, want %s", tc.path, got, tc.inFlight)
		}
	}
	if got, want := a.count(0), (stats{InFlight: 2, MaxInFlight: 2, Requests: 2}); got != want {
		t.Errorf("stats = %+v, want %+v", got, want)
	}
}

func TestWebSocketEcho(t *testing.T) {
	_, address := start(t)
	conn, _, err := websocket.Dial(t.Context(), "ws://"+address+"/ws", nil) //nolint:bodyclose // The connection owns it.
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.CloseNow() }()
	if err := conn.Write(t.Context(), websocket.MessageText, []byte("hello")); err != nil {
		t.Fatal(err)
	}
	if _, got, err := conn.Read(t.Context()); string(got) != "hello" {
		t.Errorf("Read() = %q, %v; want hello", got, err)
	}
}

func TestGRPCEcho(t *testing.T) {
	_, address := start(t)
	conn, err := grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	stream, err := conn.NewStream(t.Context(), &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}, "/testapp.Echo/Stream")
	if err != nil {
		t.Fatal(err)
	}
	var got wrapperspb.StringValue
	if err := errors.Join(stream.SendMsg(wrapperspb.String("hello")), stream.RecvMsg(&got), stream.CloseSend()); err != nil || got.GetValue() != "hello" {
		t.Fatalf("echo = %q, %v; want hello", got.GetValue(), err)
	}
	if err := stream.RecvMsg(&got); !errors.Is(err, io.EOF) {
		t.Fatalf("the stream ended with %v, want EOF", err)
	}
	if count := stream.Trailer().Get("x-echo-count"); len(count) != 1 || count[0] != "1" {
		t.Errorf("x-echo-count = %q, want 1", count)
	}
}

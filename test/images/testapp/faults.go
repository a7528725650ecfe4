package main

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"

	"google.golang.org/grpc/codes"
)

// A fault is what a sick pod does with every counted request. Its probes still pass.
type fault func(w http.ResponseWriter, r *http.Request) (answered bool)

var faults = map[string]fault{
	"none":    nil,
	"errors":  failWith(http.StatusInternalServerError, codes.Unavailable),
	"rejects": failWith(http.StatusNotFound, codes.NotFound),
	"resets":  reset,
	"hangs":   hang,
}

func (a *app) setFault(name string) error {
	f, known := faults[name]
	if !known {
		return fmt.Errorf("there is no fault %q", name)
	}
	a.fault.Store(&f)
	return nil
}

func failWith(status int, code codes.Code) fault {
	return func(w http.ResponseWriter, r *http.Request) bool {
		if isGRPC(r) {
			r.Header.Set("X-Echo-Code", strconv.Itoa(int(code)))
			return false // The gRPC server ends the stream with that code.
		}
		_, _ = io.Copy(io.Discard, r.Body)
		w.WriteHeader(status)
		return true
	}
}

// reset resets the TCP connection or, in HTTP/2, the stream.
func reset(w http.ResponseWriter, _ *http.Request) bool {
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	_ = conn.(*net.TCPConn).SetLinger(0)
	conn.Close()
	return true
}

func hang(_ http.ResponseWriter, r *http.Request) bool {
	_, _ = io.Copy(io.Discard, r.Body) // Only after the body does net/http notice a client leaving.
	<-r.Context().Done()
	return true
}

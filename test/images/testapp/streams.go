package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/coder/websocket"
)

func serveEcho(w http.ResponseWriter, r *http.Request, _ options) {
	_ = http.NewResponseController(w).EnableFullDuplex() // HTTP/2 always is.
	w.Header().Set("Content-Type", "application/octet-stream")
	if r.Header.Get("Expect") == "" { // An answer before the first read would refuse the body.
		flush(w)
	}
	buffer := make([]byte, 32<<10)
	for {
		n, err := r.Body.Read(buffer)
		_, _ = w.Write(buffer[:n])
		flush(w)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			panic(http.ErrAbortHandler) // A cut body must not look whole.
		}
	}
	for name, values := range r.Trailer {
		w.Header()[http.TrailerPrefix+name] = values
	}
}

func serveEvents(w http.ResponseWriter, r *http.Request, o options) {
	w.Header().Set("Content-Type", "text/event-stream")
	for i := 1; i <= o.count; i++ {
		if i > 1 && !sleep(r.Context(), o.interval) {
			return
		}
		_, _ = fmt.Fprintf(w, "data: %d\n\n", i)
		flush(w)
	}
}

func serveWebSocket(w http.ResponseWriter, r *http.Request, _ options) {
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered.
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(16 << 20)
	for {
		kind, message, err := conn.Read(r.Context())
		if err != nil || conn.Write(r.Context(), kind, message) != nil {
			return
		}
	}
}

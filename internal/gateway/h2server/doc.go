// Package h2server serves an http.Handler on one HTTP/2 connection. Frames and HPACK are left to
// golang.org/x/net/http2; this package has the streams, flow control and the limits.
//
// net/http's server passes each frame between three goroutines, and makes about one system call for it. Here
// handlers put their frames straight into one buffer, so the responses of many streams leave in one write:
//
//	socket ─► Conn.receive ─► a worker for each stream ─► outbox ─► Conn.send ─► socket
//
// One mutex, Conn.mu, guards a connection and all of its streams. Nothing holds it while it waits for the socket.
//
// A handler sees what it would under net/http, except that:
//   - no Content-Type is guessed, and trailers are sent only by http.TrailerPrefix;
//   - "Expect: 100-continue" stays in the header, as it does with HTTP/1.1;
//   - a request with a field of HTTP/1 connections, or with a wrong Content-Length, is reset.
//
// Priorities are ignored, and there is no server push and no extended CONNECT.
package h2server

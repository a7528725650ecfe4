package proxy

import (
	"errors"
	"io"
	"maps"
	"net/http"
	"strconv"
	"strings"
)

// declined reports whether resp is a peer's Exchange.Decline.
func (f *forwarding) declined(resp *http.Response) bool {
	return resp.StatusCode == http.StatusMisdirectedRequest && f.upstream.peer &&
		resp.Header.Get(ReasonHeader) == ReasonDeclined
}

// relay sends resp to the client, flushing whenever it might have to wait for
// more. With bodyBuffered, the header can wait for the first read of the body.
// It reports whether it read resp to its end.
func (f *forwarding) relay(resp *http.Response, bodyBuffered bool) (res Result, drained bool) {
	if f.declined(resp) || f.refusesConfirm(resp) {
		return f.fail(errDeclined, true), false
	}
	if !f.start(f.formatOf(resp)) {
		return f.fail(nil, false), false
	}
	w := f.x.w
	f.writeHeader(resp)
	defer func() { res.GRPCStatus = grpcStatus(resp) }()
	res = Result{Status: resp.StatusCode}
	if resp.Body == http.NoBody || f.x.r.Method == http.MethodHead ||
		res.Status == http.StatusNoContent || res.Status == http.StatusNotModified {
		return res, true
	}

	var clientErr error
	client := http.NewResponseController(w)
	// gRPC reports errors in a response that is a single HEADERS frame. Flushing would split that in two.
	if !bodyBuffered && resp.ContentLength != 0 {
		clientErr = client.Flush()
	}
	buf := buffers.Get().(*[bufferBytes]byte)
	defer buffers.Put(buf)
	sent := frames{format: f.format}
	for clientErr == nil || f.opts.OutliveClient {
		n, err := resp.Body.Read(buf[:])
		if sent.format != notAStream {
			n, err = f.untilClosed(&sent, buf[:n], err)
		}
		if n > 0 && clientErr == nil {
			_, clientErr = w.Write(buf[:n])
			// net/http sends the last piece together with the end of the body.
			if clientErr == nil && err == nil {
				clientErr = client.Flush()
			}
			f.wrote()
		}
		if drained = errors.Is(err, io.EOF); drained {
			break
		}
		if err != nil {
			return f.breakOff(resp, err), false
		}
	}
	if clientErr != nil {
		f.x.abort()
		return Result{Status: res.Status, Reason: ReasonClientGone, Err: clientErr}, drained
	}
	if len(resp.Trailer) > 0 {
		_ = client.Flush() // Otherwise net/http gives a short body a Content-Length, which rules out trailers.
		for name, values := range resp.Trailer {
			delete(w.Header(), name) // A header of the same name would be sent again.
			w.Header()[http.TrailerPrefix+name] = values
		}
	}
	return res, true
}

// filterHeader removes the fields of a response that must not reach the client, and makes the caller's edits.
func (f *forwarding) filterHeader(h http.Header) {
	removeHopByHop(h)
	if !f.upstream.peer {
		delete(h, ReasonHeader)
	}
	for _, editor := range f.opts.ResponseEdits {
		editor.Edit(h)
	}
}

func (f *forwarding) writeHeader(resp *http.Response) {
	x := f.x
	f.filterHeader(resp.Header)
	h := x.w.Header()
	maps.Copy(h, resp.Header)
	if _, ok := h["Content-Type"]; !ok {
		h["Content-Type"] = nil // Keeps net/http from guessing one.
	}
	if len(resp.Trailer) > 0 {
		h["Trailer"] = []string{trailerNames(resp.Trailer)}
		delete(h, "Content-Length") // HTTP/1.1 has trailers only after chunks.
	}
	if x.body != nil && x.r.ProtoMajor == 1 && !x.body.complete() {
		// The body goes on flowing, but may have to be abandoned when the response ends.
		_ = http.NewResponseController(x.w).EnableFullDuplex()
		closeAfterReply(x.w)
	}
	x.closeIfDraining()
	x.w.WriteHeader(resp.StatusCode)
}

// breakOff ends a response whose body could not be read to its end.
func (f *forwarding) breakOff(resp *http.Response, err error) Result {
	cause := f.interruption()
	if cause != nil {
		err = cause
	} else {
		cause = errUpstreamFailed
	}
	_ = http.NewResponseController(f.x.w).Flush()
	clean, status := cause.isTimeout() && resp.ContentLength <= 0, "4" // DEADLINE_EXCEEDED
	if cause == errStreamClosed {
		clean, status = !f.midFrame, "14" // UNAVAILABLE, which clients retry.
	}
	switch {
	case !clean:
		f.x.abort()
	case strings.HasPrefix(resp.Header.Get("Content-Type"), mediaTypeGRPC):
		h := f.x.w.Header()
		h.Set(http.TrailerPrefix+"Grpc-Status", status)
		h.Set(http.TrailerPrefix+"Grpc-Message", cause.message)
	}
	return Result{Status: resp.StatusCode, Unreachable: stoppedAnswering(err), Reason: cause.reason, Err: err}
}

// grpcStatus returns Result.GRPCStatus for a response whose body has been read.
func grpcStatus(resp *http.Response) uint32 {
	values := resp.Trailer["Grpc-Status"]
	if len(values) == 0 {
		values = resp.Header["Grpc-Status"]
	}
	if len(values) == 0 {
		return 0
	}
	code, err := strconv.ParseUint(values[0], 10, 32)
	if err != nil {
		return 2 // UNKNOWN, as gRPC clients read it.
	}
	return uint32(code)
}

package proxy

import (
	"maps"
	"net/http"
	"net/textproto"
	"sync"
)

func (x *Exchange) awaitsContinue() bool {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.owesContinue
}

// sendContinue asks the client for its body, if it waits to be asked.
func (x *Exchange) sendContinue() {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.owesContinue && !x.answered {
		x.owesContinue = false
		x.writeInformational(http.StatusContinue, nil)
	}
}

// sendInformational relays a 1xx response other than 100 and 101.
func (x *Exchange) sendInformational(status int, header http.Header) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.answered || !x.r.ProtoAtLeast(1, 1) {
		return
	}
	removeHopByHop(header)
	x.writeInformational(status, header)
}

// writeInformational sends a 1xx response, without the header fields that are already set for the final one.
func (x *Exchange) writeInformational(status int, header http.Header) {
	h := x.w.Header()
	final := h.Clone()
	clear(h)
	maps.Copy(h, header)
	x.w.WriteHeader(status)
	clear(h)
	maps.Copy(h, final)
}

// stopInformational gives the handler's goroutine sole use of the ResponseWriter.
func (x *Exchange) stopInformational() {
	x.mu.Lock()
	x.answered = true
	x.mu.Unlock()
}

// informationalRelay passes on the 1xx responses of an HTTP/2 upstream. They are reported on the goroutine that
// reads for all of its connection's requests, so that must not wait for one client.
type informationalRelay struct {
	x *Exchange

	mu       sync.Mutex
	count    int
	queue    chan func() // Nil until there is a response.
	sending  sync.WaitGroup
	finished bool
}

// maxQueuedInformational is how many may wait for a slow client. Further ones are dropped, as they are only hints.
const maxQueuedInformational = 8

func (r *informationalRelay) add(status int, header textproto.MIMEHeader) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.count++; r.count > maxInformational {
		return errTooManyInformational
	}
	if r.finished || status == http.StatusSwitchingProtocols {
		return nil
	}
	if r.queue == nil {
		r.queue = make(chan func(), maxInformational)
		r.sending.Go(func() {
			for send := range r.queue {
				send()
			}
		})
	}
	if status == http.StatusContinue {
		r.queue <- r.x.sendContinue
	} else if len(r.queue) < maxQueuedInformational {
		r.queue <- func() { r.x.sendInformational(status, http.Header(header)) }
	}
	return nil
}

// finish returns when those that were added have been sent.
func (r *informationalRelay) finish() {
	r.mu.Lock()
	if r.finished = true; r.queue != nil {
		close(r.queue)
	}
	r.mu.Unlock()
	r.sending.Wait()
}

package h2server

import (
	"net/http"
	"sync/atomic"
)

// workers serve the streams of all connections.
var workers = &workerPool{maxIdle: 128, toIdle: make(chan *stream)}

// workerPool serves a stream on a goroutine that has served one before, if any is idle. A new goroutine would
// have to grow its stack for the handler, by copying it several times.
type workerPool struct {
	maxIdle int32
	idle    atomic.Int32
	toIdle  chan *stream
}

func (p *workerPool) start(st *stream) {
	select {
	case p.toIdle <- st:
	default:
		go p.work(st)
	}
}

func (p *workerPool) work(st *stream) {
	buffers := &responseBuffers{header: http.Header{}}
	for {
		st.serve(buffers)
		buffers.reset()
		if p.idle.Add(1) > p.maxIdle {
			p.idle.Add(-1)
			return
		}
		st = <-p.toIdle
		p.idle.Add(-1)
	}
}

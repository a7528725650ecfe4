package h2server

import "sync"

// byteQueue holds bytes in pooled chunks. Unlike a bytes.Buffer, it takes little more memory than it holds.
type byteQueue struct{ first, last *chunk }

type chunk struct {
	next       *chunk
	start, end int
	data       *[defaultFrameSize]byte
}

var chunks = sync.Pool{New: func() any { return &chunk{data: new([defaultFrameSize]byte)} }}

func (q *byteQueue) empty() bool { return q.first == nil }

func (q *byteQueue) write(p []byte) {
	for len(p) > 0 {
		if q.empty() {
			q.first = chunks.Get().(*chunk)
			q.last = q.first
		} else if q.last.end == len(q.last.data) {
			q.last.next = chunks.Get().(*chunk)
			q.last = q.last.next
		}
		n := copy(q.last.data[q.last.end:], p)
		q.last.end, p = q.last.end+n, p[n:]
	}
}

func (q *byteQueue) read(p []byte) (total int) {
	for !q.empty() && total < len(p) {
		c := q.first
		n := copy(p[total:], c.data[c.start:c.end])
		if total, c.start = total+n, c.start+n; c.start == c.end {
			q.dropFirst()
		}
	}
	return total
}

func (q *byteQueue) clear() {
	for !q.empty() {
		q.dropFirst()
	}
}

func (q *byteQueue) dropFirst() {
	c := q.first
	if q.first = c.next; q.empty() {
		q.last = nil
	}
	*c = chunk{data: c.data}
	chunks.Put(c)
}

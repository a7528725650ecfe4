package proxy

import "sync"

var buffers = sync.Pool{New: func() any { return new([bufferBytes]byte) }}

// elasticBuffer is a read buffer that is small while its connection is idle. A read that fills it suggests that
// more is waiting, so the next one gets a pooled buffer. The zero value is ready.
type elasticBuffer struct {
	small [256]byte
	large *[bufferBytes]byte
}

func (b *elasticBuffer) bytes() []byte {
	if b.large != nil {
		return b.large[:]
	}
	return b.small[:]
}

// adjust takes the size of the last read, whose bytes are no longer needed.
func (b *elasticBuffer) adjust(read int) {
	// TLS returns one record at a time, and the largest fills only a part of the large buffer.
	const fullRecord = 16 << 10
	switch {
	case read < min(len(b.bytes()), fullRecord):
		b.shrink()
	case b.large == nil:
		b.large = buffers.Get().(*[bufferBytes]byte)
	}
}

func (b *elasticBuffer) shrink() {
	if b.large != nil {
		buffers.Put(b.large)
		b.large = nil
	}
}

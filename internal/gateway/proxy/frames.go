package proxy

import "encoding/binary"

// format is how a stream is divided into frames.
type format uint8

const (
	notAStream format = iota
	// opaque streams have frames that we cannot see, such as compressed events.
	opaque
	webSocketFrames
	grpcMessages
	serverSentEvents
)

// frames follows the bytes that a stream sends to its client, to know where it can be ended cleanly.
type frames struct {
	format format

	// A WebSocket frame or a gRPC message is a header, and then a payload of which some is left.
	header      [10]byte
	headerBytes uint8
	left        uint64

	// An event is some lines and then an empty one. A comment line is part of no event.
	inEvent, inLine, afterCR bool
}

// between reports whether all frames so far are whole.
func (f *frames) between() bool {
	return f.format != opaque && f.headerBytes == 0 && f.left == 0 && !f.inEvent && !f.inLine
}

// advance takes the stream's next bytes, and returns how many. That is all of them, or with stop only
// those that complete the present frame.
func (f *frames) advance(p []byte, stop bool) (n int) {
	for n < len(p) {
		endsLine := f.afterCR && p[n] == '\n'
		switch {
		case f.format == opaque:
			return len(p)
		case stop && f.between() && !endsLine:
			return n
		case f.left > 0:
			payload := min(f.left, uint64(len(p)-n))
			f.left, n = f.left-payload, n+int(payload)
			continue
		case endsLine:
			f.afterCR = false
		case f.format == serverSentEvents:
			f.addToEvent(p[n])
		default:
			f.addToHeader(p[n])
		}
		n++
	}
	return n
}

func (f *frames) addToEvent(b byte) {
	if f.afterCR = b == '\r'; f.afterCR || b == '\n' {
		f.inEvent, f.inLine = f.inEvent && f.inLine, false
	} else if !f.inLine {
		f.inEvent, f.inLine = f.inEvent || b != ':', true
	}
}

func (f *frames) addToHeader(b byte) {
	f.header[f.headerBytes] = b
	f.headerBytes++
	var whole bool
	if f.format == grpcMessages {
		f.left, whole = grpcLength(f.header[:f.headerBytes])
	} else {
		f.left, whole = webSocketLength(f.header[:f.headerBytes])
	}
	if whole {
		f.headerBytes = 0
	}
}

// grpcLength returns the length of a message's payload, if its header is whole.
func grpcLength(header []byte) (_ uint64, whole bool) {
	if len(header) < 5 {
		return 0, false
	}
	return uint64(binary.BigEndian.Uint32(header[1:])), true
}

// webSocketLength is the same for a frame of RFC 6455. A server does not mask its frames.
func webSocketLength(header []byte) (_ uint64, whole bool) {
	const in16Bits = 126
	switch {
	case len(header) == 2 && header[1]&0x7f < in16Bits:
		return uint64(header[1] & 0x7f), true
	case len(header) == 4 && header[1]&0x7f == in16Bits:
		return uint64(binary.BigEndian.Uint16(header[2:])), true
	case len(header) == 10:
		return binary.BigEndian.Uint64(header[2:]), true
	}
	return 0, false
}

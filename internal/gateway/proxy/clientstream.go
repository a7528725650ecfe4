package proxy

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"io"
	"net"
	"sync"
)

// clientStream is the bytes of a client's connection, with or without TLS. It allows one reader and one writer
// at a time.
type clientStream interface {
	net.Conn
	CloseWrite() error
	// writeAll writes all parts in one system call, if the socket has room.
	writeAll(parts ...[]byte) error
}

// plainStream is a clientStream with no TLS.
type plainStream struct {
	net.Conn
	socket *net.TCPConn
	raw    io.ReadWriter
	unread []byte // What was read along with a PROXY header.
}

func newPlainStream(socket *net.TCPConn) *plainStream {
	return &plainStream{Conn: socket, socket: socket, raw: newRawSocket(socket)}
}

func (s *plainStream) Read(p []byte) (int, error)  { return readAfter(&s.unread, s.raw, p) }
func (s *plainStream) Write(p []byte) (int, error) { return s.raw.Write(p) }
func (s *plainStream) CloseWrite() error           { return s.socket.CloseWrite() }

func (s *plainStream) writeAll(parts ...[]byte) error {
	_, err := (*net.Buffers)(&parts).WriteTo(s.socket)
	return err
}

// prereadStream is a clientStream from which some bytes have already been read. Read returns those first.
type prereadStream struct {
	clientStream
	unread []byte
}

func (s *prereadStream) Read(p []byte) (int, error) { return readAfter(&s.unread, s.clientStream, p) }

// readAfter reads from unread while that has bytes, and then from rest.
func readAfter(unread *[]byte, rest io.Reader, p []byte) (int, error) {
	if len(*unread) == 0 {
		return rest.Read(p)
	}
	n := copy(p, *unread)
	if *unread = (*unread)[n:]; len(*unread) == 0 {
		*unread = nil
	}
	return n, nil
}

// tlsStream is a clientStream with TLS. crypto/tls makes a system call for each record, which holds 16 KiB at
// most. A tlsStream gathers the records of one write, and sends them together.
type tlsStream struct {
	*tls.Conn
	records *recordSocket
}

func newTLSStream(plain *plainStream, config *tls.Config) *tlsStream {
	records := &recordSocket{Conn: plain}
	return &tlsStream{Conn: tls.Server(records, config), records: records}
}

func (s *tlsStream) Write(p []byte) (int, error) {
	const smallestRecord = 1 << 10 // A new connection's records fit in one packet each.
	if len(p) <= smallestRecord {
		return s.Conn.Write(p)
	}
	if err := s.writeAll(p); err != nil {
		return 0, err
	}
	return len(p), nil
}

func (s *tlsStream) writeAll(parts ...[]byte) (err error) {
	s.records.gather()
	for _, part := range parts {
		if err == nil && len(part) > 0 {
			_, err = s.Conn.Write(part)
		}
	}
	return cmp.Or(s.records.send(), err)
}

// recordSocket is what a tlsStream's tls.Conn runs over. It has a lock because reads and Close write records too.
type recordSocket struct {
	net.Conn
	mu       sync.Mutex
	gathered *bytes.Buffer // Nil except between gather and send.
}

var recordBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (s *recordSocket) Write(record []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.gathered != nil {
		return s.gathered.Write(record)
	}
	return s.Conn.Write(record)
}

func (s *recordSocket) gather() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gathered = recordBuffers.Get().(*bytes.Buffer)
}

func (s *recordSocket) send() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, err := s.gathered.WriteTo(s.Conn)
	s.gathered.Reset()
	recordBuffers.Put(s.gathered)
	s.gathered = nil
	return err
}

package proxy

import (
	"io"
	"net"
	"os"
	"syscall"
	"unsafe"
)

// direct reads and writes a socket without telling Go's scheduler of each system call. None of them
// can block, and each that the scheduler hears of may wake its monitor thread, which on a lightly
// loaded gateway costs more than parsing the request. Waits, deadlines and Close work as ever.
//
// It takes one reader and one writer at a time.
type direct struct {
	raw         syscall.RawConn
	read, write transfer
}

// transfer is the Read or the Write under way.
type transfer struct {
	step  func(fd uintptr) (finished bool) // Bound once, so that a call allocates nothing.
	data  []byte
	n     int
	errno syscall.Errno
}

func newDirect(socket *net.TCPConn) io.ReadWriter {
	d := &direct{raw: rawConnOf(socket)}
	d.read.step, d.write.step = d.read.receive, d.write.send
	return d
}

func (d *direct) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	n, err := d.read.run(p, "read", d.raw.Read)
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return n, err
}

func (d *direct) Write(p []byte) (int, error) { return d.write.run(p, "write", d.raw.Write) }

func (t *transfer) run(p []byte, op string, whenReady func(func(uintptr) bool) error) (int, error) {
	t.data, t.n, t.errno = p, 0, 0
	err := whenReady(t.step)
	t.data = nil
	if err == nil && t.errno != 0 {
		err = &net.OpError{Op: op, Net: "tcp", Err: os.NewSyscallError(op, t.errno)}
	}
	return t.n, err
}

func (t *transfer) receive(fd uintptr) (finished bool) {
	n, errno := transferNow(syscall.SYS_READ, fd, t.data)
	if errno == syscall.EAGAIN {
		return false
	}
	t.n, t.errno = n, errno
	return true
}

func (t *transfer) send(fd uintptr) (finished bool) {
	for t.n < len(t.data) && t.errno == 0 {
		n, errno := transferNow(syscall.SYS_WRITE, fd, t.data[t.n:])
		if errno == syscall.EAGAIN {
			return false
		}
		t.n, t.errno = t.n+n, errno
	}
	return true
}

// transferNow is one read or write of a socket that does not block. p must not be empty.
func transferNow(call, fd uintptr, p []byte) (int, syscall.Errno) {
	for {
		n, _, errno := syscall.RawSyscall(call, fd, uintptr(unsafe.Pointer(&p[0])), uintptr(len(p))) //nolint:gosec // As syscall.Read does.
		if errno == 0 {
			return int(n), 0
		}
		if errno != syscall.EINTR {
			return 0, errno
		}
	}
}

package proxy

import (
	"io"
	"net"
	"os"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// rawSocket reads and writes a socket with raw system calls, which Go's scheduler is not told of. A normal
// system call may wake the scheduler's monitor thread, in case the call blocks. These calls never block, so
// that is wasted CPU; docs/performance.md has the figures. Waiting, deadlines and Close work as usual.
//
// It allows one reader and one writer at a time.
type rawSocket struct {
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

func newRawSocket(socket *net.TCPConn) io.ReadWriter {
	d := &rawSocket{raw: rawConnOf(socket)}
	d.read.step, d.write.step = d.read.receive, d.write.send
	return d
}

func (d *rawSocket) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	n, err := d.read.run(p, "read", d.raw.Read)
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return n, err
}

func (d *rawSocket) Write(p []byte) (int, error) { return d.write.run(p, "write", d.raw.Write) }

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
	n, errno := transferNow(unix.SYS_RECVFROM, fd, t.data)
	if errno == syscall.EAGAIN {
		return false
	}
	t.n, t.errno = n, errno
	return true
}

func (t *transfer) send(fd uintptr) (finished bool) {
	for t.n < len(t.data) && t.errno == 0 {
		n, errno := transferNow(unix.SYS_SENDTO, fd, t.data[t.n:])
		if errno == syscall.EAGAIN {
			return false
		}
		t.n, t.errno = t.n+n, errno
	}
	return true
}

// transferNow is one recvfrom or sendto on a socket that does not block. p must not be empty. These skip the
// kernel's checks for files, which read and write go through.
func transferNow(call, fd uintptr, p []byte) (int, syscall.Errno) {
	for {
		n, _, errno := syscall.RawSyscall6(call, fd, uintptr(unsafe.Pointer(&p[0])), uintptr(len(p)), 0, 0, 0) //nolint:gosec // As syscall.Read does.
		if errno == 0 {
			return int(n), 0
		}
		if errno != syscall.EINTR {
			return 0, errno
		}
	}
}

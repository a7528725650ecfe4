package proxy

import (
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// poller wakes the onDemands of many sockets. Go's own poller can wake nothing but a waiting goroutine.
type poller struct {
	epoll   int
	sockets sync.Map // From a descriptor to its *onDemand.
}

var sharedPoller = sync.OnceValues(func() (*poller, error) {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	_ = unix.SetNonblock(epoll, true) // Go's poller then waits for this one, so that it takes no thread.
	raw, err := os.NewFile(uintptr(epoll), "epoll").SyscallConn()
	p := &poller{epoll: epoll}
	go func() { _ = raw.Read(p.wakeReady) }()
	return p, err
})

// wakeReady never finishes.
func (p *poller) wakeReady(uintptr) (finished bool) {
	var events [64]unix.EpollEvent
	for {
		n, _ := unix.EpollWait(p.epoll, events[:], 0)
		if n == 0 {
			return false
		}
		for _, event := range events[:max(n, 0)] {
			if d, ok := p.sockets.Load(event.Fd); ok {
				d.(*onDemand).wake()
			}
		}
	}
}

// readOnDemand returns a reader of socket that never blocks, and wakes d whenever there may be more. Closing the
// socket wakes nothing. Call stop when d has finished.
func readOnDemand(socket *net.TCPConn, d *onDemand) (_ io.Reader, stop func(), err error) {
	p, err := sharedPoller()
	if err != nil {
		return nil, nil, err
	}
	raw, event := rawConnOf(socket), unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLRDHUP | unix.EPOLLET}
	// A descriptor may be reused once its socket is closed, so stop must leave a newer entry alone.
	stop = func() { p.sockets.CompareAndDelete(event.Fd, d) }
	if closed := raw.Control(func(fd uintptr) {
		event.Fd = int32(fd)
		p.sockets.Store(event.Fd, d)
		err = unix.EpollCtl(p.epoll, unix.EPOLL_CTL_ADD, int(fd), &event)
	}); closed != nil || err != nil {
		stop()
		return nil, nil, errors.Join(closed, err)
	}
	return nonblockingReader{raw}, stop, nil
}

type nonblockingReader struct{ raw syscall.RawConn }

func (r nonblockingReader) Read(p []byte) (n int, err error) {
	var errno syscall.Errno
	switch err := r.raw.Control(func(fd uintptr) { n, errno = transferNow(unix.SYS_RECVFROM, fd, p) }); {
	case err != nil:
		return 0, err
	case errno == syscall.EAGAIN:
		return 0, errWouldBlock
	case errno != 0:
		return 0, errno
	case n == 0:
		return 0, io.EOF
	}
	return n, nil
}

package proxy

import (
	"errors"
	"net"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// isQuiet reports whether a socket is open and has nothing to read. If it has, one byte is consumed.
func isQuiet(fd uintptr) bool {
	var b [1]byte
	_, errno := transferNow(unix.SYS_RECVFROM, fd, b[:])
	return errno == syscall.EAGAIN
}

// sendQueueBytes returns how many bytes written to a socket are unacknowledged, or -1.
func sendQueueBytes(fd uintptr) int {
	n, err := unix.IoctlGetUint32(int(fd), unix.SIOCOUTQ)
	if err != nil {
		return -1
	}
	return int(n)
}

// awaitHangup waits, without reading, until the other end closes socket. It
// returns false if the read deadline comes first.
func awaitHangup(socket net.Conn) bool {
	raw := rawConnOf(socket)
	return raw != nil && raw.Read(func(fd uintptr) bool {
		fds := []unix.PollFd{{Fd: int32(fd), Events: unix.POLLRDHUP}}
		for {
			if n, err := unix.Poll(fds, 0); !errors.Is(err, unix.EINTR) {
				return n > 0
			}
		}
	}) == nil
}

// limitWriteStall has the kernel drop a connection whose other end accepts no data for so long. Unlike a write
// deadline, that needs no work for each request.
func limitWriteStall(socket net.Conn, limit time.Duration) {
	if raw := rawConnOf(socket); raw != nil {
		_ = raw.Control(func(fd uintptr) { setUserTimeout(fd, limit) })
	}
}

func setUserTimeout(fd uintptr, limit time.Duration) {
	_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(limit.Milliseconds()))
}

func rawConnOf(socket net.Conn) (raw syscall.RawConn) {
	if conn, ok := socket.(syscall.Conn); ok {
		raw, _ = conn.SyscallConn() // Fails only for a nil connection.
	}
	return raw
}

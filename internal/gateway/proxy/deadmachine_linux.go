package proxy

import (
	"math"
	"net"
	"time"

	"golang.org/x/sys/unix"
)

// windowCheckInterval is how often detectDeadMachine looks at a connection. It must be well below deadTimeout.
const windowCheckInterval = deadTimeout / 5

// detectDeadMachine has the kernel close socket if what we send is not acknowledged within deadTimeout.
//
// TCP_USER_TIMEOUT does that, but it also closes a connection whose receive window stays closed for so
// long, even though the other machine answers every window probe. That is just an app which has not
// read its request yet. So we check the socket until it is closed, and lift the timeout while that is so.
func detectDeadMachine(socket net.Conn) {
	raw := rawConnOf(socket)
	_ = raw.Control(func(fd uintptr) {
		setUserTimeout(fd, deadTimeout)
		// Window probes back off to one in two minutes. Since Linux 6.15 that can be capped.
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_RTO_MAX_MS, int(windowCheckInterval.Milliseconds()))
	})

	current := deadTimeout
	adjust := func(fd uintptr) {
		wanted := deadTimeout
		if sendQueueBytes(fd) > 0 { // An idle connection, of which there may be very many, is spared the rest.
			if info, err := unix.GetsockoptTCPInfo(int(fd), unix.IPPROTO_TCP, unix.TCP_INFO); err == nil && aliveButNotReading(info) {
				wanted = 0
			}
		}
		if wanted != current {
			current = wanted
			setUserTimeout(fd, wanted)
		}
	}
	var timer *time.Timer
	timer = time.AfterFunc(math.MaxInt64, func() {
		if raw.Control(adjust) == nil { // It fails once the socket is closed.
			timer.Reset(windowCheckInterval)
		}
	})
	timer.Reset(windowCheckInterval) // Not before timer is set.
}

// aliveButNotReading reports whether the other end holds back our data, but still answers window probes.
func aliveButNotReading(info *unix.TCPInfo) bool {
	// Either data waits to be sent although none has been lost, or the receiver was short of memory and
	// closed its window on data that was already in flight.
	closed := info.Notsent_bytes > 0 && info.Retransmits == 0 || info.Unacked > 0 && info.Snd_wnd == 0
	// Probes counts the unanswered ones. A live kernel leaves one or two so, because it limits its rate of replies.
	return closed && info.Probes < 3
}

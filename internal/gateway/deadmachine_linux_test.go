package gateway

import (
	"errors"
	"net"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"ebbtide.dev/serving/internal/protocol/report"
)

// setPower has the app's own sockets drop every packet, as a machine with no power does, or stop doing so.
func (a *app) setPower(on bool) {
	for socket := range a.sockets.Range {
		raw, err := socket.(syscall.Conn).SyscallConn()
		a.c.must(err)
		err = raw.Control(func(fd uintptr) {
			if on {
				_ = unix.SetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_DETACH_FILTER, 0) // It may have none.
				return
			}
			dropAll := &unix.SockFprog{Len: 1, Filter: &unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K}}
			a.c.must(unix.SetsockoptSockFprog(int(fd), unix.SOL_SOCKET, unix.SO_ATTACH_FILTER, dropAll))
		})
		if !errors.Is(err, net.ErrClosed) {
			a.c.must(err)
		}
	}
}

func TestRequestsForADeadMachineGoElsewhere(t *testing.T) {
	c, g, dead := onePod(t)
	dead.setPower(false)
	waiting := g.postLater(t.Context(), "app.example.com", "+body")
	c.await("the request is dialling", func() bool { return g.reported(dead).InFlight == 1 })
	c.readyApp("alive", "rev", g)
	g.awaitEjected(dead, report.EjectedUnreachable)
	(<-waiting).wantBody(t, "alive+body")
	if !c.reports.Revision("rev").Reached {
		t.Error("The Revision is not reported reached, though one pod is")
	}
}

func TestOnlyPodsMachineDiesAndReturns(t *testing.T) {
	c, g, a := onePod(t)
	g.post("app.example.com").wantBody(t, "pod")
	a.setPower(false)
	// A GET takes the connection that is open, so there is no dial to fail.
	sent := make(chan answer)
	go func() { sent <- g.get() }()
	g.awaitEjected(a, report.EjectedUnreachable)
	if g.reported(a).InFlight != 1 {
		t.Error("The pod was found unreachable only once the open connection had timed out")
	}
	c.await("the Revision is not reached", func() bool { return !c.reports.Revision("rev").Reached })
	c.awaitHeld("rev", 1)

	a.setPower(true)
	(<-sent).wantBody(t, "pod")
	g.awaitEjected(a, "")
	c.await("the Revision is reached", func() bool { return c.reports.Revision("rev").Reached })
}

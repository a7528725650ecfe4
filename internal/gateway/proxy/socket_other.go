//go:build !linux

package proxy

import (
	"errors"
	"io"
	"net"
	"time"
)

// The gateway runs on Linux. Elsewhere the package builds, for development, and
// gives the cautious answer to every question: no connection is reused.

func isQuiet(uintptr) bool                    { return false }
func sendQueueBytes(uintptr) int              { return -1 }
func awaitHangup(net.Conn) bool               { return false }
func detectDeadMachine(net.Conn)              {}
func limitWriteStall(net.Conn, time.Duration) {}

func newRawSocket(socket *net.TCPConn) io.ReadWriter { return socket }

func readOnDemand(*net.TCPConn, *onDemand) (io.Reader, func(), error) {
	return nil, nil, errors.ErrUnsupported
}

package proxy

import (
	"errors"
	"net"
	"syscall"
	"time"
)

// A machine that loses power closes no connection, so we have to notice its silence:
//   - while we have data in flight, the TCP user timeout does (see detectDeadMachine);
//   - while we wait for a response, TCP keep-alive does;
//   - on HTTP/2 connections to other gateways, pings also notice a frozen process.
//
// Apps get no HTTP/2 pings. By default a gRPC server closes the connection, with too_many_pings, if it is
// pinged more than once in five minutes while it sends nothing. And an app that is too busy to answer a
// ping is not dead: its kernel still answers keep-alives.

// keepAlive gives up after deadTimeout.
var keepAlive = net.KeepAliveConfig{Enable: true, Idle: deadTimeout / 2, Interval: time.Second, Count: int(deadTimeout / 2 / time.Second)}

// stoppedAnswering reports whether err ended an open connection because the other machine went silent.
func stoppedAnswering(err error) bool {
	if err == nil {
		return false
	}
	// If an ICMP error came while the kernel was retrying, it reports that instead of the timeout.
	return errors.Is(err, syscall.ETIMEDOUT) || errors.Is(err, syscall.EHOSTUNREACH) || errors.Is(err, syscall.ENETUNREACH) ||
		err.Error() == "http2: client connection lost" // A ping went unanswered. net/http exports no value for it.
}

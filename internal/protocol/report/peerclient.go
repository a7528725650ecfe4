package report

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"time"
)

// NewPeerClient returns a client for any gateway's ForwardPort. identity returns nil until its Secret exists.
func NewPeerClient(identity func() *Identity, timeout time.Duration) *http.Client {
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		current := identity()
		if current == nil {
			return nil, ErrNoIdentity
		}
		return (&tls.Dialer{NetDialer: &net.Dialer{Timeout: timeout}, Config: current.TLS()}).DialContext(ctx, network, address)
	}
	return &http.Client{Timeout: timeout, Transport: &http.Transport{DialTLSContext: dial, IdleConnTimeout: time.Minute}}
}

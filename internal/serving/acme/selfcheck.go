package acme

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"syscall"
	"time"

	"ebbtide.dev/serving/internal/protocol/certsecret"
)

const (
	selfCheckTimeout = 5 * time.Second
	maxAddresses     = 8
)

// SelfCheck fetches a challenge's answer as an authority would: over port 80 of the host's addresses. A failure here
// costs nothing, where one at the authority counts against a quota.
//
// A tenant chooses the host. So the check follows no redirect, never dials this pod or a link-local address, and its
// error quotes nothing that came back but the status.
func SelfCheck(ctx context.Context, challenge certsecret.Challenge) error {
	return checker{net.DefaultResolver.LookupNetIP, new(net.Dialer).DialContext}.check(ctx, challenge)
}

type checker struct {
	lookUp func(ctx context.Context, network, host string) ([]netip.Addr, error)
	dial   func(ctx context.Context, network, address string) (net.Conn, error)
}

func (c checker) check(ctx context.Context, challenge certsecret.Challenge) error {
	ctx, cancel := context.WithTimeout(ctx, selfCheckTimeout)
	defer cancel()
	// The dot keeps the resolver from trying the pod's search domains.
	addresses, err := c.lookUp(ctx, "ip", challenge.Host+".")
	if dns, ok := errors.AsType[*net.DNSError](err); ok && dns.IsNotFound {
		return errors.New("it is not in DNS")
	} else if err != nil {
		return errors.New("DNS gives no answer for it")
	}
	slices.SortFunc(addresses, netip.Addr.Compare)

	// The authority may pick any address, so all must answer, except those of a family that this pod lacks.
	reached := false
	for _, address := range addresses[:min(len(addresses), maxAddresses)] {
		if address = address.Unmap(); !address.IsGlobalUnicast() {
			return fmt.Errorf("it has the address %s, which no authority can reach", address)
		}
		switch err := c.fetch(ctx, address, challenge); {
		case err == nil:
			reached = true
		case !errors.Is(err, syscall.ENETUNREACH) && !errors.Is(err, syscall.EADDRNOTAVAIL):
			return fmt.Errorf("at port 80 of %s: %s", address, describeNetworkError(err))
		}
	}
	if !reached {
		return errors.New("the controller has no route to its addresses")
	}
	return nil
}

func (c checker) fetch(ctx context.Context, address netip.Addr, challenge certsecret.Challenge) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+challenge.Host+certsecret.ChallengePath+challenge.Token, nil)
	if err != nil {
		return err
	}
	response, err := (&http.Transport{
		DisableKeepAlives: true, MaxResponseHeaderBytes: 16 << 10,
		DialContext: func(_ context.Context, network, _ string) (net.Conn, error) {
			return c.dial(ctx, network, netip.AddrPortFrom(address, 80).String())
		},
	}).RoundTrip(request)
	if _, ofNetwork := errors.AsType[net.Error](err); ofNetwork {
		return err
	} else if err != nil {
		return errors.New("no HTTP answer came")
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, int64(len(challenge.Answer))+1)) // A part of it is not the answer.
	if response.StatusCode != http.StatusOK || string(body) != challenge.Answer {
		return fmt.Errorf("status %d came, without the gateways' answer", response.StatusCode)
	}
	return nil
}

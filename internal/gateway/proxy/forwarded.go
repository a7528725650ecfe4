package proxy

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"
)

// Trust says how far the forwarded headers that come with a request are believed.
//
// The hops that a client lists in X-Forwarded-For and Forwarded are always kept, and its own address is added
// last. X-Forwarded-Proto holds a single value, so it is replaced unless the client is one of Proxies.
type Trust struct {
	// Peer means that the request comes from another gateway, which has set
	// the forwarded headers already. The caller has authenticated it.
	Peer bool
	// Confirm means that the peer sent the request with Options.Confirm.
	Confirm bool
	// Proxies are the addresses of load balancers in front of the gateway.
	Proxies []netip.Prefix
}

const (
	forwardedHeader      = "Forwarded"
	forwardedForHeader   = "X-Forwarded-For"
	forwardedHostHeader  = "X-Forwarded-Host"
	forwardedProtoHeader = "X-Forwarded-Proto"
)

// ForwardedFor returns X-Forwarded-For as NewExchange set it, whatever has edited the header since. It is empty for a
// peer's request.
func (x *Exchange) ForwardedFor() string { return x.forwardedValues[0] }

// Scheme is the same for X-Forwarded-Proto.
func (x *Exchange) Scheme() string { return x.forwardedValues[2] }

// setForwarded sets the three forwarded headers of r, keeping their values in store.
func setForwarded(r *http.Request, trust Trust, store *[3]string) {
	h := r.Header
	client, known := parseHop(r.RemoteAddr)

	proto := "http"
	if r.TLS != nil {
		proto = "https"
	}
	if slices.ContainsFunc(trust.Proxies, func(p netip.Prefix) bool { return p.Contains(client) }) {
		first, _, _ := strings.Cut(h.Get(forwardedProtoHeader), ",")
		if first = strings.ToLower(strings.TrimSpace(first)); first == "http" || first == "https" {
			proto = first
		}
	}

	hops := make([]netip.Addr, 0, 4)
	for _, value := range h[forwardedForHeader] {
		for entry := range strings.SplitSeq(value, ",") {
			if hop, ok := parseHop(strings.TrimSpace(entry)); ok {
				hops = append(hops, hop)
			}
		}
	}
	if known {
		hops = append(hops, client)
	}

	b := make([]byte, 0, 256)
	for i, hop := range hops {
		if i > 0 {
			b = append(b, ", "...)
		}
		b = hop.AppendTo(b)
	}
	split := len(b)
	// If the client left a quote open, our element would be parsed as part of its value. Then we drop its value.
	if sent := strings.Join(h[forwardedHeader], ", "); sent != "" && quotesClosed(sent) {
		b = appendFor(append(append(b, sent...), ", "...), client)
		b = append(append(b, ";proto="...), proto...)
	} else {
		var host string
		if values := h[forwardedHostHeader]; len(values) > 0 {
			host = values[0]
		}
		b = appendForwarded(b, hops, host, proto)
	}

	both := string(b)
	*store = [3]string{both[:split], both[split:], proto}
	h[forwardedForHeader], h[forwardedHeader], h[forwardedProtoHeader] = store[0:1:1], store[1:2:2], store[2:3:3]
}

// parseHop reads an IP address, with or without brackets and a port.
func parseHop(s string) (netip.Addr, bool) {
	hop, err := netip.ParseAddrPort(s)
	addr := hop.Addr()
	if err != nil {
		addr, err = netip.ParseAddr(strings.Trim(s, "[]"))
	}
	return addr.Unmap().WithZone(""), err == nil
}

// appendForwarded appends an RFC 7239 value with one element for each hop.
func appendForwarded(b []byte, hops []netip.Addr, host, proto string) []byte {
	var first netip.Addr
	if len(hops) > 0 {
		first, hops = hops[0], hops[1:]
	}
	b = appendFor(b, first)
	switch {
	case httpguts.ValidHeaderFieldName(host): // That is, a token.
		b = append(append(b, ";host="...), host...)
	case host != "" && httpguts.ValidHostHeader(host): // Holds nothing to escape.
		b = append(append(append(b, `;host="`...), host...), '"')
	}
	b = append(append(b, ";proto="...), proto...)
	for _, hop := range hops {
		b = appendFor(append(b, ", "...), hop)
	}
	return b
}

func appendFor(b []byte, hop netip.Addr) []byte {
	switch {
	case hop.Is4():
		return hop.AppendTo(append(b, "for="...))
	case hop.Is6():
		return append(hop.AppendTo(append(b, `for="[`...)), `]"`...)
	}
	return append(b, "for=unknown"...)
}

func quotesClosed(s string) bool {
	quoted := false
	for i := 0; i < len(s); i++ {
		switch {
		case s[i] == '"':
			quoted = !quoted
		case s[i] == '\\' && quoted:
			i++
		}
	}
	return !quoted
}

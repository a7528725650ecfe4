package config

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// GatewayName is the ConfigMap that gateways read. The controller reads it too, but Names does not list it.
const GatewayName = "config-gateway"

// ProxyProtocol says whether trusted proxies start their connections with a PROXY header.
type ProxyProtocol string

// The values of proxy-protocol.
const (
	ProxyProtocolDisabled ProxyProtocol = "disabled"
	ProxyProtocolOptional ProxyProtocol = "optional"
	ProxyProtocolRequired ProxyProtocol = "required"
)

// AccessLog says which requests are logged.
type AccessLog string

// The values of access-log.
const (
	AccessLogDisabled AccessLog = "disabled"
	AccessLogErrors   AccessLog = "errors"
	AccessLogAll      AccessLog = "all"
)

// Gateway is config-gateway.
type Gateway struct {
	TrustedProxies []netip.Prefix
	ProxyProtocol  ProxyProtocol
	AccessLog      AccessLog
	// TracingEndpoint is the whole URL that spans are posted to, or "" for no tracing.
	TracingEndpoint     string
	TracingSamplingRate float64
}

// Trusts reports whether an address is a trusted proxy's.
func (g *Gateway) Trusts(address netip.Addr) bool {
	address = address.Unmap().WithZone("")
	return slices.ContainsFunc(g.TrustedProxies, func(prefix netip.Prefix) bool { return prefix.Contains(address) })
}

// BelievesScheme reports whether a load balancer can tell gateways that a request came over HTTPS.
func (g *Gateway) BelievesScheme() bool {
	return len(g.TrustedProxies) > 0 && g.ProxyProtocol != ProxyProtocolRequired
}

// ClientOf returns the last hop that is no trusted proxy, from the X-Forwarded-For that a gateway has written. That hop
// could have made up those before it.
func (g *Gateway) ClientOf(forwardedFor string) netip.Addr {
	for {
		comma := strings.LastIndexByte(forwardedFor, ',')
		client, _ := netip.ParseAddr(strings.TrimSpace(forwardedFor[comma+1:]))
		if comma < 0 || !g.Trusts(client) {
			return client
		}
		forwardedFor = forwardedFor[:comma]
	}
}

// ParseGateway reads config-gateway. Even with an error it returns settings, in which each bad value
// is replaced by its default.
func ParseGateway(data map[string]string) (_ *Gateway, warnings []string, _ error) {
	r := newReader(data)
	g := readGateway(r)
	warnings, err := r.finish()
	return g, warnings, err
}

func readGateway(r *reader) *Gateway {
	g := &Gateway{
		TrustedProxies:      read(r, "trusted-proxies", nil, prefixes),
		ProxyProtocol:       read(r, "proxy-protocol", ProxyProtocolDisabled, OneOf(ProxyProtocolDisabled, ProxyProtocolOptional, ProxyProtocolRequired)),
		AccessLog:           read(r, "access-log", AccessLogDisabled, OneOf(AccessLogDisabled, AccessLogErrors, AccessLogAll)),
		TracingEndpoint:     read(r, "tracing-endpoint", "", tracesURL),
		TracingSamplingRate: read(r, "tracing-sampling-rate", 0.01, Float(0, 1)),
	}
	if g.ProxyProtocol != ProxyProtocolDisabled && len(g.TrustedProxies) == 0 {
		r.fail("proxy-protocol", "needs trusted-proxies, the addresses from which the load balancer connects")
	}
	return g
}

func prefixes(s string) (all []netip.Prefix, _ error) {
	for _, word := range splitList(s) {
		prefix, err := netip.ParsePrefix(word)
		if address, notAddress := netip.ParseAddr(word); notAddress == nil {
			prefix, err = address.Prefix(address.BitLen())
		}
		if err != nil || prefix.Addr().Is4In6() {
			return nil, fmt.Errorf("%q must be an address or a CIDR, such as 10.0.0.0/8", word)
		}
		all = append(all, prefix.Masked())
	}
	return all, nil
}

func tracesURL(s string) (string, error) {
	u, err := url.Parse(s)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" {
		return "", errors.New("must be the URL of an OTLP/HTTP receiver, such as http://collector.monitoring:4318")
	}
	if u.Path == "" || u.Path == "/" {
		u.Path = "/v1/traces"
	}
	return u.String(), nil
}

package proxy

import (
	"crypto/tls"
	"maps"
	"net/http"
	"net/netip"
	"regexp"
	"strings"
	"testing"
)

func TestSetForwarded(t *testing.T) {
	trust := Trust{Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}
	for _, tc := range []struct {
		name, remote                      string
		tls                               bool
		header                            http.Header
		wantFor, wantProto, wantForwarded string
	}{{
		name: "IPv4", remote: "192.0.2.1:99",
		wantFor: "192.0.2.1", wantProto: "http", wantForwarded: "for=192.0.2.1;proto=http",
	}, {
		name: "IPv6 over TLS", remote: "[2001:db8::1%eth0]:99", tls: true,
		wantFor: "2001:db8::1", wantProto: "https", wantForwarded: `for="[2001:db8::1]";proto=https`,
	}, {
		name: "earlier hops lose their ports, and junk is dropped", remote: "192.0.2.1:99",
		header:  http.Header{forwardedForHeader: {"192.0.2.7:1, junk", "[2001:db8::2]"}, forwardedHostHeader: {"a.example:8080"}},
		wantFor: "192.0.2.7, 2001:db8::2, 192.0.2.1", wantProto: "http",
		wantForwarded: `for=192.0.2.7;host="a.example:8080";proto=http, for="[2001:db8::2]", for=192.0.2.1`,
	}, {
		name: "the client's Forwarded is extended", remote: "192.0.2.1:99",
		header:  http.Header{forwardedHeader: {"for=a", "for=b"}},
		wantFor: "192.0.2.1", wantProto: "http", wantForwarded: "for=a, for=b, for=192.0.2.1;proto=http",
	}, {
		name: "an open quote cannot swallow our element", remote: "192.0.2.1:99",
		header:  http.Header{forwardedHeader: {`for=a;x="\"`}},
		wantFor: "192.0.2.1", wantProto: "http", wantForwarded: "for=192.0.2.1;proto=http",
	}, {
		name: "a stranger's scheme is replaced", remote: "192.0.2.1:99",
		header:  http.Header{forwardedProtoHeader: {"https"}},
		wantFor: "192.0.2.1", wantProto: "http", wantForwarded: "for=192.0.2.1;proto=http",
	}, {
		name: "a trusted proxy's scheme is kept", remote: "[::ffff:10.0.0.1]:99",
		header:  http.Header{forwardedProtoHeader: {"HTTPS, http"}, forwardedHostHeader: {"a.example"}},
		wantFor: "10.0.0.1", wantProto: "https", wantForwarded: "for=10.0.0.1;host=a.example;proto=https",
	}} {
		t.Run(tc.name, func(t *testing.T) {
			r := &http.Request{RemoteAddr: tc.remote, Header: http.Header{}}
			maps.Copy(r.Header, tc.header)
			if tc.tls {
				r.TLS = &tls.ConnectionState{}
			}
			setForwarded(r, trust, new([3]string))
			for name, want := range map[string]string{
				forwardedForHeader: tc.wantFor, forwardedProtoHeader: tc.wantProto, forwardedHeader: tc.wantForwarded,
			} {
				if got := r.Header[name]; len(got) != 1 || got[0] != want {
					t.Errorf("%s = %q, want %q", name, got, want)
				}
			}
		})
	}
}

func FuzzSetForwarded(f *testing.F) {
	f.Add("192.0.2.7:80, [::1]:2,unknown", "a.example:80")
	f.Add(`fe80::1%"`, `a";for=b`)
	const pair = `(for|host|proto)=([!#-'*+.^-z|~0-9A-Z-]+|"[^"\\]+")`
	syntax := regexp.MustCompile(`^` + pair + `((;|, )` + pair + `)*$`)
	f.Fuzz(func(t *testing.T, hops, host string) {
		r := &http.Request{RemoteAddr: "192.0.2.1:99", Header: http.Header{forwardedForHeader: {hops}, forwardedHostHeader: {host}}}
		setForwarded(r, Trust{}, new([3]string))
		if got := r.Header.Get(forwardedHeader); !syntax.MatchString(got) {
			t.Errorf("Forwarded = %q, want the syntax of RFC 7239", got)
		}
		var last netip.Addr
		for hop := range strings.SplitSeq(r.Header.Get(forwardedForHeader), ", ") {
			last = netip.MustParseAddr(hop)
		}
		if last.String() != "192.0.2.1" {
			t.Errorf("Last hop = %v, want the client", last)
		}
	})
}

func TestPeerAddsNoHop(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		app := serveApp(t, func(w http.ResponseWriter, r *http.Request) {
			flush(w, r.Header.Get(forwardedForHeader)+" "+r.Header.Get(forwardedHeader)+r.Header.Get("Expect")+" "+see(r).Body)
		})
		g := newGateway(t, Options{}, viaPeer(t, protocol, newUpstream(t, app, HTTP1)))
		body := strings.Repeat("a", 2*replayBytes)
		fetch(client, http.MethodPost, g.url(), strings.NewReader(body)).want(t, 200, "127.0.0.1 for=127.0.0.1;proto=http "+body)
	})
}

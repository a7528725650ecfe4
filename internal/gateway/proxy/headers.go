package proxy

import (
	"net/http"
	"net/textproto"
	"strings"

	"golang.org/x/net/http/httpguts"
)

func hasToken(values []string, token string) bool {
	return httpguts.HeaderValuesContainsToken(values, token)
}

// removeHopByHop deletes the fields that describe a connection and not the message.
func removeHopByHop(h http.Header) {
	for _, value := range h["Connection"] {
		for name := range strings.SplitSeq(value, ",") {
			if name = textproto.TrimString(name); !strings.EqualFold(name, "keep-alive") {
				h.Del(name)
			}
		}
	}
	for name := range h {
		switch name {
		case "Connection", "Proxy-Connection", "Keep-Alive", "Proxy-Authenticate", "Proxy-Authorization",
			"Te", "Trailer", "Transfer-Encoding", "Upgrade", "Http2-Settings":
			delete(h, name)
		}
	}
}

// requestedUpgrade returns the protocols that r asks to switch to, if it may.
// An offer of h2c is ignored: the requests inside such a tunnel would be neither
// routed nor counted. So is one that comes with a body.
func requestedUpgrade(r *http.Request) string {
	offers := r.Header["Upgrade"]
	if len(offers) == 0 || r.ProtoMajor != 1 || r.ProtoMinor == 0 || r.ContentLength != 0 ||
		!hasToken(r.Header["Connection"], "upgrade") || hasToken(offers, "h2c") {
		return ""
	}
	return strings.Join(offers, ", ")
}

// trailerNames returns the value of the Trailer header that announces trailer.
func trailerNames(trailer http.Header) string {
	names := make([]string, 0, len(trailer))
	for name := range trailer {
		if httpguts.ValidHeaderFieldName(name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}

// appendFields appends h in the syntax of HTTP/1.1. It leaves out the fields that frame a message, and any
// with a line break, which could smuggle in another field.
func appendFields(b []byte, h http.Header) []byte {
	for name, values := range h {
		if name == "Content-Length" || name == "Transfer-Encoding" || !httpguts.ValidHeaderFieldName(name) {
			continue
		}
		for _, value := range values {
			if strings.IndexByte(value, '\n') < 0 && strings.IndexByte(value, '\r') < 0 {
				b = appendField(b, name, value)
			}
		}
	}
	return b
}

func appendField(b []byte, name, value string) []byte {
	b = append(b, name...)
	b = append(b, ": "...)
	b = append(b, value...)
	return append(b, "\r\n"...)
}

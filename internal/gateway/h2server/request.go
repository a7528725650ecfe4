package h2server

import (
	"net/http"
	"net/textproto"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/http/httpguts"
	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
)

// parseRequest fills r from a header, and reports whether that is well formed by RFC 9113, section 8. The Framer
// has checked the characters in each field, and the names and order of the pseudo-header fields.
func parseRequest(r *http.Request, f *http2.MetaHeadersFrame) bool {
	r.Proto, r.ProtoMajor, r.Header = "HTTP/2.0", 2, headerOf(f.RegularFields())
	if slices.ContainsFunc(f.RegularFields(), isForbidden) || f.PseudoValue("protocol") != "" {
		return false
	}
	if crumbs := r.Header["Cookie"]; len(crumbs) > 1 {
		r.Header["Cookie"] = []string{strings.Join(crumbs, "; ")} // HTTP/1.1 allows only one such field.
	}
	takeTrailerNames(r)
	return setHost(r, f.PseudoValue("authority")) && setTarget(r, f) && setLength(r, f.StreamEnded())
}

func headerOf(fields []hpack.HeaderField) http.Header {
	h, values := make(http.Header, len(fields)), make([]string, len(fields))
	for i, field := range fields {
		name := http.CanonicalHeaderKey(field.Name)
		if earlier := h[name]; earlier != nil {
			h[name] = append(earlier, field.Value)
		} else {
			values[i] = field.Value
			h[name] = values[i : i+1 : i+1]
		}
	}
	return h
}

// isForbidden reports whether a field belongs to an HTTP/1 connection.
func isForbidden(field hpack.HeaderField) bool {
	switch field.Name {
	case "connection", "keep-alive", "proxy-connection", "transfer-encoding", "upgrade":
		return true
	case "te":
		return field.Value != "trailers" && field.Value != ""
	}
	return false
}

// takeTrailerNames moves the names that the Trailer field announces to r.Trailer.
func takeTrailerNames(r *http.Request) {
	for _, list := range r.Header["Trailer"] {
		for name := range strings.SplitSeq(list, ",") {
			name = http.CanonicalHeaderKey(textproto.TrimString(name))
			if name == "Content-Length" || name == "Transfer-Encoding" || name == "Trailer" {
				continue
			}
			if r.Trailer == nil {
				r.Trailer = http.Header{}
			}
			r.Trailer[name] = nil
		}
	}
	delete(r.Header, "Trailer")
}

// setHost accepts a Host field only if it cannot lead us and the app to different hosts.
func setHost(r *http.Request, authority string) bool {
	r.Host = authority
	if hosts := r.Header["Host"]; hosts != nil {
		if len(hosts) > 1 || authority != "" && hosts[0] != authority {
			return false
		}
		r.Host = hosts[0]
		delete(r.Header, "Host")
	}
	return httpguts.ValidHostHeader(r.Host)
}

func setTarget(r *http.Request, f *http2.MetaHeadersFrame) bool {
	scheme, path := f.PseudoValue("scheme"), f.PseudoValue("path")
	if r.Method = f.PseudoValue("method"); r.Method == http.MethodConnect {
		r.URL, r.RequestURI = &url.URL{Host: r.Host}, r.Host
		return scheme == "" && path == "" && f.PseudoValue("authority") != ""
	}
	if r.Method == "" || scheme != "https" && scheme != "http" || !strings.HasPrefix(path, "/") && path != "*" {
		return false
	}
	target, err := url.ParseRequestURI(path)
	r.URL, r.RequestURI = target, path
	return err == nil
}

// setLength is strict, because the length that it takes will frame the body on an HTTP/1.1 connection.
func setLength(r *http.Request, bodyless bool) bool {
	values := r.Header["Content-Length"]
	if values == nil {
		if !bodyless {
			r.ContentLength = -1
		}
		return true
	}
	length, err := strconv.ParseUint(values[0], 10, 63)
	r.ContentLength = int64(length)
	return err == nil && (length == 0 || !bodyless) && !slices.ContainsFunc(values, func(v string) bool { return v != values[0] })
}

// Package urlpath gives a request's path one spelling, so that a rule, an auth Service and the app all see the same one.
package urlpath

import (
	"fmt"
	"net/url"
	"path"
	"strconv"
	"strings"
)

// Normalize returns a path, as it is sent and with no query, in the normal form of RFC 3986, and with no empty segment
// but a last one. It returns false if the path is malformed, or if some servers would still find a way up in it.
func Normalize(raw string) (_ string, ok bool) {
	if !strings.HasPrefix(raw, "/") {
		return "", false
	}
	if isPlain(raw) {
		return raw, true
	}
	escaped, ok := normalizeEscapes(raw)
	if !ok {
		return "", false
	}
	clean := path.Clean(escaped)
	if last := escaped[strings.LastIndexByte(escaped, '/')+1:]; clean != "/" && (last == "" || last == "." || last == "..") {
		clean += "/"
	}
	return clean, !hidesDotSegment(clean)
}

func isPlain(raw string) bool {
	for i := 1; i < len(raw); i++ {
		if c := raw[i]; !isUnreserved(c) && c != '/' || raw[i-1] == '/' && (c == '/' || c == '.') {
			return false
		}
	}
	return true
}

// normalizeEscapes escapes exactly the bytes that must be, and leaves a delimiter as it was sent.
func normalizeEscapes(raw string) (_ string, ok bool) {
	out := make([]byte, 0, len(raw))
	for i := 0; i < len(raw); i++ {
		c, wasEscaped := raw[i], raw[i] == '%'
		if wasEscaped {
			if i += 2; i >= len(raw) {
				return "", false
			}
			value, err := strconv.ParseUint(raw[i-1:i+1], 16, 8)
			if err != nil {
				return "", false
			}
			c = byte(value)
		}
		if isUnreserved(c) || !wasEscaped && strings.IndexByte("/!$&'()*+,;=:@[]", c) >= 0 {
			out = append(out, c)
		} else {
			out = fmt.Appendf(out, "%%%02X", c)
		}
	}
	return string(out), true
}

// hidesDotSegment looks at a path as servers do that decode it before they split it, split at a backslash too, or drop
// what follows a semicolon.
func hidesDotSegment(clean string) bool {
	decoded, _ := url.PathUnescape(clean) // Its escapes have been checked.
	for segment := range strings.FieldsFuncSeq(decoded, func(r rune) bool { return r == '/' || r == '\\' }) {
		if name, _, _ := strings.Cut(segment, ";"); name == "." || name == ".." {
			return true
		}
	}
	return false
}

func isUnreserved(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '-' || c == '.' || c == '_' || c == '~'
}

package routing

import "strings"

// Normalize returns the form of a Host header or SNI name that the table is keyed by: lower case,
// with no port and no trailing dot.
func Normalize(host string) string {
	if colon := strings.LastIndexByte(host, ':'); colon >= 0 && isDigits(host[colon+1:]) {
		host = host[:colon]
	}
	host = strings.TrimSuffix(host, ".")
	for i := range len(host) {
		if isUpper(host[i]) {
			return lowerASCII(host)
		}
	}
	return host
}

// lowerASCII differs from strings.ToLower in that no other script's letter becomes a Latin one.
func lowerASCII(s string) string {
	b := []byte(s)
	for i, c := range b {
		if isUpper(c) {
			b[i] = c + 'a' - 'A'
		}
	}
	return string(b)
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

func isDigits(s string) bool {
	for i := range len(s) {
		if s[i] < '0' || s[i] > '9' {
			return false
		}
	}
	return true
}

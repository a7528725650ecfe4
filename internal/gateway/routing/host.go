package routing

import "strings"

// Normalize returns the form of a Host header or SNI name that the table is keyed by: lower case,
// with no port and no trailing dot.
func Normalize(host string) string {
	if colon := strings.LastIndexByte(host, ':'); colon >= 0 && isDigits(host[colon+1:]) {
		host = host[:colon]
	}
	host = strings.TrimSuffix(host, ".")
	// strings.ToLower would also turn some letters of other scripts into Latin ones.
	var lower []byte
	for i := range len(host) {
		if c := host[i]; 'A' <= c && c <= 'Z' {
			if lower == nil {
				lower = []byte(host)
			}
			lower[i] = c + 'a' - 'A'
		}
	}
	if lower == nil {
		return host
	}
	return string(lower)
}

// RevisionOf returns, as namespace/name, the Revision whose own in-cluster name the query's host would be, or "".
func RevisionOf(q Query) string {
	name, rest, _ := strings.Cut(q.Host, ".")
	namespace, domain, _ := strings.Cut(rest, ".")
	if q.Public || namespace == "" || domain != "" && domain != "svc" && !strings.HasPrefix(domain, "svc.") {
		return ""
	}
	return namespace + "/" + name
}

func isDigits(s string) bool {
	for i := range len(s) {
		if s[i] < '0' || s[i] > '9' {
			return false
		}
	}
	return true
}

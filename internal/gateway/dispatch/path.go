package dispatch

import (
	"net/http"
	"net/url"
	"strings"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/protocol/urlpath"
)

// normalizePath gives the request the path that the gateway goes by, so that the app gets that one too.
func (req *request) normalizePath() (string, outcome) {
	if !strings.HasPrefix(req.r.RequestURI, "/") {
		req.r.RequestURI = req.r.URL.RequestURI()
	}
	raw, _, _ := strings.Cut(req.r.RequestURI, "?")
	path, ok := urlpath.Normalize(raw)
	if !ok {
		return "", req.refuse(http.StatusBadRequest, proxy.ReasonBadRequest, "the path is malformed, or hides a dot segment behind %2F, a backslash or a semicolon")
	}
	if path != raw {
		req.setPath(path)
	}
	return path, outcome{}
}

// setPath takes a normalized path, and leaves the query as it is.
func (req *request) setPath(path string) {
	r := req.r
	r.RequestURI, r.URL.RawPath = path+req.queryString(), path
	r.URL.Path, _ = url.PathUnescape(path)
}

// queryString includes the question mark, if there is one.
func (req *request) queryString() string {
	if i := strings.IndexByte(req.r.RequestURI, '?'); i >= 0 {
		return req.r.RequestURI[i:]
	}
	return ""
}

package main

import (
	"net/http"
	"net/http/httputil"
	"net/url"
)

// serveProxy stands in for a sidecar proxy. Like one, it accepts connections whether or not the app listens.
func serveProxy(address, target string) error {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: target})
	return http.ListenAndServe(address, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Proxied", "true")
		proxy.ServeHTTP(w, r)
	}))
}

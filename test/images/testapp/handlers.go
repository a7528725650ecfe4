package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"
)

type handler func(http.ResponseWriter, *http.Request, options)

var filler = bytes.Repeat([]byte("x"), 32<<10)

func (a *app) serveMessage(w http.ResponseWriter, r *http.Request, o options) {
	_, _ = io.Copy(io.Discard, r.Body) // Only after the body does net/http notice a client leaving.
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	if o.size >= 0 && !o.flush {
		w.Header().Set("Content-Length", strconv.Itoa(o.size))
	}
	w.WriteHeader(cmp.Or(o.status, a.status))
	if o.flush {
		flush(w)
	}
	o.wait(r.Context())
	if o.size < 0 {
		_, _ = io.WriteString(w, a.message)
	}
	for left := o.size; left > 0; left -= len(filler) {
		if _, err := w.Write(filler[:min(left, len(filler))]); err != nil {
			return
		}
	}
}

func serveRequest(w http.ResponseWriter, r *http.Request, _ options) {
	length, err := io.Copy(io.Discard, r.Body)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	writeJSON(w, struct {
		Proto      string      `json:"proto"`
		Method     string      `json:"method"`
		Host       string      `json:"host"`
		URI        string      `json:"uri"`
		RemoteAddr string      `json:"remoteAddr"`
		Headers    http.Header `json:"headers"`
		Trailers   http.Header `json:"trailers"`
		BodyLength int64       `json:"bodyLength"`
	}{r.Proto, r.Method, r.Host, r.RequestURI, r.RemoteAddr, r.Header, r.Trailer, length})
}

func serveProcess(w http.ResponseWriter, _ *http.Request, _ options) {
	env := map[string]string{}
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		env[name] = value
	}
	groups, groupsErr := os.Getgroups()
	cwd, cwdErr := os.Getwd()
	hostname, hostnameErr := os.Hostname()
	if err := errors.Join(groupsErr, cwdErr, hostnameErr); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	writeJSON(w, struct {
		Env      map[string]string `json:"env"`
		Args     []string          `json:"args"`
		UID      int               `json:"uid"`
		GID      int               `json:"gid"`
		Groups   []int             `json:"groups"`
		Cwd      string            `json:"cwd"`
		Hostname string            `json:"hostname"`
	}{env, os.Args, os.Getuid(), os.Getgid(), groups, cwd, hostname})
}

func serveFile(w http.ResponseWriter, r *http.Request, _ options) {
	path := r.URL.Query().Get("path")
	var content []byte
	var err error
	if r.Method != http.MethodPut {
		content, err = os.ReadFile(path)
	} else if content, err = io.ReadAll(r.Body); err == nil {
		err = os.WriteFile(path, content, 0o644)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		http.Error(w, err.Error(), http.StatusNotFound)
	case err != nil:
		http.Error(w, err.Error(), http.StatusInternalServerError)
	default:
		w.Header().Set("Content-Type", "application/octet-stream")
		_, _ = w.Write(content)
	}
}

func serveFetch(w http.ResponseWriter, r *http.Request, _ options) {
	response, err := get(r.Context(), r.URL.Query().Get("url"), r.URL.Query().Get("host"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer response.Body.Close()
	w.Header().Set("Content-Type", "application/octet-stream")
	w.WriteHeader(response.StatusCode)
	_, _ = io.Copy(w, response.Body)
}

// Each fetch makes a new connection, so that each tests DNS and the Service anew.
var client = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 2 * time.Minute}

func get(ctx context.Context, url, host string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	request.Host = cmp.Or(host, request.Host)
	return client.Do(request)
}

func writeJSON[T any](w http.ResponseWriter, value T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // Fails only if the client has left.
}

func flush(w http.ResponseWriter) {
	_ = http.NewResponseController(w).Flush() // Fails only if the client has left.
}

package kubelet

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
)

func (p *pod) logFile(id string) string     { return filepath.Join(p.dir, id+".log") }
func (p *pod) messageFile(id string) string { return filepath.Join(p.dir, id+".message") }

// terminationMessage keeps to the kubelet's limits: 4096 bytes of the file, or 80 lines and 2048 bytes of the log.
func terminationMessage(messageFile, logFile string, fallBackToLog bool) string {
	message, _ := os.ReadFile(messageFile) // An unreadable file counts as empty.
	limit := 4096
	if len(message) == 0 && fallBackToLog {
		log, _ := os.ReadFile(logFile)
		message, limit = lastLines(log, 80), 2048
	}
	return strings.ToValidUTF8(string(message[max(0, len(message)-limit):]), "?")
}

func lastLines(text []byte, n int) []byte {
	start := len(text)
	for ; n > 0 && start > 0; n-- {
		start = bytes.LastIndexByte(text[:start-1], '\n') + 1
	}
	return text[start:]
}

// Handler serves the part of the kubelet's API that `kubectl logs` needs.
func (k *Kubelet) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /containerLogs/{namespace}/{pod}/{container}", func(w http.ResponseWriter, r *http.Request) {
		for _, p := range k.podsIn(r.PathValue("namespace")) {
			if p.object.Load().Name == r.PathValue("pod") {
				if err := p.serveLog(w, r); err != nil {
					http.Error(w, err.Error(), http.StatusBadRequest)
				}
				return
			}
		}
		http.NotFound(w, r)
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "the stand-in node serves logs only: no exec, attach, port-forward or metrics", http.StatusNotImplemented)
	})
	return mux
}

// pickRun returns the current or the previous run of a container, and whether it is still running.
func (p *pod) pickRun(container string, previous bool) (id string, running bool, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	status, ok := p.state.containers[container]
	if !ok {
		status = &corev1.ContainerStatus{State: waiting("no such container", "")}
	}
	switch last := status.LastTerminationState.Terminated; {
	case previous && last == nil:
		return "", false, fmt.Errorf("previous terminated container %q in pod %q not found", container, p.object.Load().Name)
	case previous:
		return strings.TrimPrefix(last.ContainerID, idScheme), false, nil
	case status.ContainerID == "":
		return "", false, fmt.Errorf("container %q in pod %q is waiting to start: %s", container, p.object.Load().Name, status.State.Waiting.Reason)
	}
	return strings.TrimPrefix(status.ContainerID, idScheme), status.State.Running != nil, nil
}

// serveLog returns an error only before it has answered.
func (p *pod) serveLog(w http.ResponseWriter, r *http.Request) error {
	query, container := r.URL.Query(), r.PathValue("container")
	if query.Has("sinceSeconds") || query.Has("sinceTime") || query.Get("timestamps") == "true" {
		return errors.New("the stand-in node keeps no times with its logs: leave out --since, --since-time and --timestamps")
	}
	number := func(key string) int {
		if n, err := strconv.Atoi(query.Get(key)); err == nil {
			return n
		}
		return math.MaxInt
	}
	id, running, err := p.pickRun(container, query.Get("previous") == "true")
	if err != nil {
		return err
	}
	file, err := os.Open(p.logFile(id))
	if err != nil {
		return err
	}
	defer file.Close()
	past, err := io.ReadAll(file)
	if err != nil {
		return err
	}

	w.Header().Set("Content-Type", "text/plain")
	log := &io.LimitedReader{R: bytes.NewReader(lastLines(past, number("tailLines"))), N: int64(number("limitBytes"))}
	_, _ = io.Copy(w, log) // A client that has left ends the request's context.
	log.R = file
	for query.Get("follow") == "true" && running && log.N > 0 {
		if http.NewResponseController(w).Flush() != nil || !sleep(r.Context(), 100*time.Millisecond) {
			break
		}
		current, stillRunning, _ := p.pickRun(container, false)
		running = stillRunning && current == id
		_, _ = io.Copy(w, log)
	}
	return nil
}

package proxy

import (
	"net/http"
	"testing"
)

func TestConnectionsOverTheLimitWaitTheirTurn(t *testing.T) {
	for name, opening := range map[string]string{"fast path": getRequest, "standard": "OPTIONS * HTTP/1.1\r\nHost: app\r\n\r\n"} {
		t.Run(name, func(t *testing.T) {
			served := make(chan string, 8)
			s, address := serve(t, ServerConfig{MaxConnections: 3, Handler: http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
				served <- r.Host
			})})
			first := dial(t, address)
			first.send(opening).reply().want(t, 200, "")
			receive(t, served)
			dial(t, address)
			dial(t, address)
			eventually(t, "the server is full", s.limiter.full)

			late := dial(t, address).send("GET / HTTP/1.1\r\nHost: late\r\n\r\n")
			first.send("GET / HTTP/1.1\r\nHost: first\r\n\r\n").reply().want(t, 200, "")
			first.wantEOF(t)
			late.reply().want(t, 200, "")
			if a, b := receive(t, served), receive(t, served); a != "first" || b != "late" {
				t.Errorf("Served %s and then %s, want first and then late", a, b)
			}
			eventually(t, "the idle connections alone are counted", func() bool { return s.limiter.open.Load() == 2 })
		})
	}
}

func TestAFullServerServesItsBacklogBeforeItShutsDown(t *testing.T) {
	s, address := serve(t, ServerConfig{MaxConnections: 1, Handler: http.HandlerFunc(echo), DrainIdle: brief})
	dial(t, address)
	eventually(t, "the server is full", s.limiter.full)
	waiting := dial(t, address).send(getRequest)
	s.Drain()
	waiting.reply().want(t, 200, "")
	if err := s.Shutdown(t.Context()); err != nil {
		t.Error("Shutdown() =", err)
	}
}

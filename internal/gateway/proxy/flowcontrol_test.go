package proxy

import (
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"ebbtide.dev/serving/internal/gateway/h2server"
)

// Requests that wait for a slot, or whose app reads slowly, leave their bodies unread. However many
// do, one more request on the same HTTP/2 connection must get its body through.
func TestUnreadBodiesDoNotStallTheirConnection(t *testing.T) {
	t.Parallel()
	upload := strings.Repeat("a", 1<<20)
	for name, tc := range map[string]struct {
		uploads int64
		viaPeer bool
	}{
		"30 from a client":                {uploads: 30},
		"as many as one connection takes": {uploads: h2server.MaxStreams - 1},
		"20 between gateways":             {uploads: 20, viaPeer: true},
	} {
		t.Run(name, func(t *testing.T) {
			release := make(chan struct{})
			cfg := ServerConfig{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.URL.Path == "/" {
					echo(w, r)
					return
				}
				_, _ = r.Body.Read(make([]byte, 1)) // A gateway sends no body before this.
				<-release
				if n, err := io.Copy(io.Discard, r.Body); int(n) != len(upload)-1 {
					t.Errorf("Read %d bytes and then %v", n, err)
				}
			})}
			listener := listen(t)
			l := newCountingRelay(t, listener.Addr().String())
			url, client := "http://"+l.address, newClient(t, HTTP2)
			other := client
			if tc.viaPeer {
				peer := UpstreamConfig{Address: l.address, Protocol: HTTP2, Peer: true}
				cfg.TLS, peer.TLS = mutualTLS()
				url, other = newGateway(t, Options{}, NewUpstream(peer)).url(), newClient(t, HTTP2)
			}
			serveOn(t, listener, cfg)
			fetch(client, http.MethodGet, url, nil).want(t, 200, "") // Opens the connection.

			var uploads sync.WaitGroup
			defer uploads.Wait()
			defer close(release)
			for range tc.uploads {
				uploads.Go(func() { fetch(client, http.MethodPost, url+"/held", strings.NewReader(upload)).want(t, 200, "") })
			}
			eventually(t, "every upload has filled its window", func() bool { return l.bytes.Load() >= tc.uploads*h2server.StreamWindow })
			fetch(other, http.MethodPost, url, strings.NewReader("small")).want(t, 200, "small")
			if each, connections := l.bytes.Load()/tc.uploads, l.accepted.Load(); each > h2server.StreamWindow*11/10 || connections != 1 {
				t.Errorf("Took %d bytes of each upload on %d connections, want about %d on one", each, connections, h2server.StreamWindow)
			}
		})
	}
}

// countingRelay passes connections on to a server. It counts them, and the bytes that their clients send.
type countingRelay struct {
	address         string
	accepted, bytes atomic.Int64
}

func newCountingRelay(t *testing.T, server string) *countingRelay {
	r := new(countingRelay)
	r.address = serveScript(t, func(client *wire) {
		r.accepted.Add(1)
		to := must(net.Dial("tcp", server))
		defer to.Close()
		go func() { _, _ = io.Copy(client, to) }()
		_, _ = io.Copy(io.MultiWriter(r, to), client)
	})
	return r
}

func (r *countingRelay) Write(p []byte) (int, error) {
	r.bytes.Add(int64(len(p)))
	return len(p), nil
}

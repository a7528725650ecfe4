package proxy

import (
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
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
		"as many as one connection takes": {uploads: maxStreams - 1},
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
			l := &countingListener{Listener: listen(t)}
			url, client := "http://"+l.Addr().String(), newClient(t, HTTP2)
			other := client
			if tc.viaPeer {
				peer := UpstreamConfig{Address: l.Addr().String(), Protocol: HTTP2, Peer: true}
				cfg.TLS, peer.TLS = mutualTLS()
				url, other = newGateway(t, Options{}, NewUpstream(peer)).url(), newClient(t, HTTP2)
			}
			serveOn(t, l, cfg)
			fetch(client, http.MethodGet, url, nil).want(t, 200, "") // Opens the connection.

			var uploads sync.WaitGroup
			defer uploads.Wait()
			defer close(release)
			for range tc.uploads {
				uploads.Go(func() { fetch(client, http.MethodPost, url+"/held", strings.NewReader(upload)).want(t, 200, "") })
			}
			eventually(t, "every upload has filled its window", func() bool { return l.bytes.Load() >= tc.uploads*streamWindow })
			fetch(other, http.MethodPost, url, strings.NewReader("small")).want(t, 200, "small")
			if each, connections := l.bytes.Load()/tc.uploads, l.accepted.Load(); each > streamWindow*11/10 || connections != 1 {
				t.Errorf("Took %d bytes of each upload on %d connections, want about %d on one", each, connections, streamWindow)
			}
		})
	}
}

// countingListener counts its connections, and the bytes that are read from them.
type countingListener struct {
	net.Listener
	accepted, bytes atomic.Int64
}

func (l *countingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	l.accepted.Add(1)
	return countingConn{conn, &l.bytes}, nil
}

type countingConn struct {
	net.Conn
	bytes *atomic.Int64
}

func (c countingConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.bytes.Add(int64(n))
	return n, err
}

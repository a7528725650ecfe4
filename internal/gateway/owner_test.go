package gateway

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/protocol/slots"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

// limited has a Revision with containerConcurrency 1, which the first of two gateways owns.
func limited(t *testing.T, pods ...types.UID) (c *cluster, owner, other *running) {
	return twoGateways(t, 1, pods)
}

func twoGateways(t *testing.T, limit int64, pods []types.UID) (c *cluster, owner, other *running) {
	c = newCluster(t)
	owner = c.startGateway(func(g *Gateway) { g.cfg.Listeners.Forward = &severable{Listener: g.cfg.Listeners.Forward} })
	sks := c.setRevision("rev", func(spec *v1alpha1.ServerlessServiceSpec) { spec.ContainerConcurrency = limit })
	c.serve(c.newRoute("app", "rev"))

	// This is the ServerlessService reconciler, in short.
	ctx, stop := context.WithCancel(context.Background())
	var assigning sync.WaitGroup
	var assigned atomic.Bool
	assigning.Go(func() {
		poll(ctx, func() bool {
			next, _ := slots.Assign(sks.Status.Slots, slots.Facts{Revision: "rev", Pods: pods, Reports: c.reports, Now: time.Now()})
			if !reflect.DeepEqual(next, sks.Status.Slots) {
				sks.Status.Slots = next
				put(c.services, sks)
				assigned.Store(true)
			}
			return false
		})
	})
	c.await("there is an owner", assigned.Load)
	// ServerlessServices are taken in order, so the owner knows of its slots once it serves this.
	c.setRevision("later")
	c.serve(c.newRoute("later", "later"))
	other = c.startGateway()
	t.Cleanup(func() { stop(); assigning.Wait() })
	return c, owner, other
}

func TestForwardedRequestIsCountedOnceAndUnchanged(t *testing.T) {
	c, owner, other := limited(t, "pod")
	body := strings.Repeat("x", 200<<10)
	held := other.postLater(t.Context(), "app.example.com", body)
	c.await("the owner holds the request", func() bool { return owner.state.Publisher.State().Revisions["rev"].Held == 1 })
	c.await("it is counted once", func() bool {
		load := c.reports.Revision("rev")
		return load.Held == 1 && load.Concurrency > 0.99 && load.Concurrency < 1.01
	})

	a := c.readyApp("pod", "rev")
	(<-held).wantBody(t, "pod"+body)
	seen := a.lastRequest.Load()
	if seen.Host != "app.example.com" || seen.Header.Get("X-Forwarded-For") != "127.0.0.1" || seen.Header[headerHandoff] != nil {
		t.Errorf("The app saw Host %q and %v", seen.Host, seen.Header)
	}
}

func TestForwardedRequestFollowsItsRoute(t *testing.T) {
	c, _, other := limited(t, "pod")
	body := strings.Repeat("x", 200<<10) // More than is kept for a second try.
	held := other.hold(body)

	c.setRevision("next")
	c.readyApp("next", "next")
	c.serve(c.newRoute("app", "next"))
	(<-held).wantBody(t, "next"+body)
}

func TestSlotOutlivesItsClient(t *testing.T) {
	c, owner, other := limited(t, "pod")
	a := c.readyApp("pod", "rev", owner, other)
	ctx, leave := context.WithCancel(t.Context())
	left := other.block(ctx, a)
	c.await("the pod is reported as used", func() bool { return owner.state.Publisher.State().Pods["pod"].Used })
	leave()
	<-left

	next := owner.postLater(t.Context(), "app.example.com", "")
	c.await("both requests count", func() bool { return c.reports.Revision("rev").Concurrency > 1.99 })
	a.unblock()
	(<-next).wantBody(t, "pod")
	if most := a.most.Load(); most != 1 {
		t.Errorf("The pod had %d requests at once", most)
	}
}

func TestNewOwnerGetsSlotsAsTheyAreGivenUp(t *testing.T) {
	c, owner, other := limited(t, "busy", "free")
	busy := c.readyApp("busy", "rev", owner, other)
	long := owner.block(t.Context(), busy)
	c.readyApp("free", "rev", owner, other)

	owner.stop()
	c.await("the other gateway is the owner", other.state.HoldsSlots)
	for range 20 {
		other.post("app.example.com").wantBody(t, "free")
	}

	busy.unblock()
	(<-long).wantBody(t, "busy")
	c.must(owner.wait())
	c.await("the slot is used again", func() bool { return other.post("app.example.com").body == "busy" })
}

func TestLimitHoldsWhileGatewaysAreReplaced(t *testing.T) {
	c, first, second := limited(t, "a", "b", "c")
	apps := []*app{c.readyApp("a", "rev"), c.readyApp("b", "rev"), c.readyApp("c", "rev")}

	// Clients stay with the newest gateway, so that the owner is always replaced under load.
	var entry atomic.Pointer[running]
	entry.Store(second)
	var answered [20]atomic.Int32
	ctx, stop := context.WithCancel(t.Context())
	var callers sync.WaitGroup
	defer callers.Wait()
	defer stop()
	for i := range answered {
		callers.Go(func() {
			for ctx.Err() == nil {
				if got := <-entry.Load().postLater(t.Context(), "app.example.com/work", "body"); got.err != nil || got.status != http.StatusOK {
					t.Errorf("A request failed: %+v", got)
					stop()
				}
				answered[i].Add(1)
			}
		})
	}
	awaitCallers := func() {
		for i := range answered {
			before := answered[i].Load()
			c.await("each caller has had two more answers", func() bool { return answered[i].Load() >= before+2 || ctx.Err() != nil })
		}
	}

	for old, round := first, 0; round < 3; round++ {
		awaitCallers()
		old.stop()
		c.must(old.wait())
		old = entry.Swap(c.startGateway())
	}
	awaitCallers()

	for _, a := range apps {
		if most := a.most.Load(); most != 1 {
			t.Errorf("Pod %s had at most %d requests at once, want 1", a.pod.Name, most)
		}
	}
}

func TestOnlyGatewaysCanForward(t *testing.T) {
	c, owner, _ := limited(t, "pod")
	a := c.readyApp("pod", "rev", owner)

	cert, key, err := report.GenerateIdentity()
	c.must(err)
	stranger, err := tls.X509KeyPair(cert, key)
	c.must(err)
	call := func(config *tls.Config) answer {
		return c.get(&http.Transport{TLSClientConfig: config}, "https://"+owner.cfg.Listeners.Forward.Addr().String(), "", headerHandoff, "ns/rev 0 0 0 0 0")
	}

	for _, certificates := range [][]tls.Certificate{nil, {stranger}} {
		if got := call(&tls.Config{InsecureSkipVerify: true, Certificates: certificates}); got.err == nil {
			t.Errorf("A caller with %d certificates of its own got %d", len(certificates), got.status)
		}
	}
	if a.lastRequest.Load() != nil {
		t.Error("The app was reached")
	}
	call(c.identity.TLS()).wantBody(t, "pod")
}

func TestForwardingOverHTTP2KeepsTheScheme(t *testing.T) {
	c, _, other := limited(t, "pod")
	a := c.readyApp("pod", "rev")
	other.enableTLS()
	other.getOverHTTP2("app.example.com", "app.example.com").wantBody(t, "pod")
	if got := a.lastRequest.Load().Header.Get("X-Forwarded-Proto"); got != "https" {
		t.Errorf("X-Forwarded-Proto = %q", got)
	}
}

// severable is a listener whose connections can all be closed at once, as the death of its process does.
type severable struct {
	net.Listener
	conns sync.Map
}

func (l *severable) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		l.conns.Store(conn, nil)
	}
	return conn, err
}

func (g *running) severPeers() {
	var open []net.Conn // Listed first, so that no retry's connection is among them.
	for conn := range g.cfg.Listeners.Forward.(*severable).conns.Range {
		open = append(open, conn.(net.Conn))
	}
	for _, conn := range open {
		conn.Close()
	}
}

func TestOnlyRequestsThatAnAppSawAreLostWithTheOwner(t *testing.T) {
	for name, h2 := range map[string]bool{"HTTP/1.1": false, "HTTP/2": true} {
		t.Run(name, func(t *testing.T) {
			c, owner, other := limited(t, "pod")
			if h2 {
				c.useHTTP2()
			}
			a := c.readyApp("pod", "rev", owner, other)
			seen := other.block(t.Context(), a)

			queued := map[string]<-chan answer{"": other.postLater(t.Context(), "app.example.com", "")}
			for i := range 27 {
				body := strings.Repeat(strconv.Itoa(i)+" ", []int{1, 100 << 10}[i%2])
				queued[body] = other.postLater(t.Context(), "app.example.com", body)
			}
			c.await("all are queued at the owner", func() bool { return owner.state.Publisher.State().Revisions["rev"].Concurrency > 28.9 })

			owner.severPeers()
			(<-seen).wantRefusal(t, http.StatusBadGateway, proxy.ReasonUpstreamFailed)
			a.unblock()
			for body, got := range queued {
				(<-got).wantBody(t, "pod"+body)
			}
		})
	}
}

func (c *cluster) useHTTP2() {
	transport := c.client.Transport.(*http.Transport)
	transport.Protocols = new(http.Protocols)
	transport.Protocols.SetUnencryptedHTTP2(true)
}

func TestQueuedUploadsOnOneHTTP2ConnectionAreAllAnswered(t *testing.T) {
	for name, forwarded := range map[string]bool{"at the owner": false, "at another gateway": true} {
		t.Run(name, func(t *testing.T) {
			c, owner, g := limited(t, "pod")
			if !forwarded {
				g = owner
			}
			c.useHTTP2()
			a, body := c.readyApp("pod", "rev", owner), strings.Repeat("x", 1<<20)
			first := g.block(t.Context(), a) // Opens the connection, and takes the slot.
			var uploads []<-chan answer
			for range 30 {
				uploads = append(uploads, g.postLater(t.Context(), "app.example.com", body))
			}
			c.await("all are queued", func() bool { return owner.state.Publisher.State().Revisions["rev"].Concurrency > 30.9 })
			a.unblock()
			(<-first).wantBody(t, "pod")
			for _, got := range uploads {
				(<-got).wantBody(t, "pod"+body)
			}
		})
	}
}

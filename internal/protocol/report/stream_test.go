package report

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

func newIdentity(t *testing.T) *Identity {
	cert, key, err := GenerateIdentity()
	if err != nil {
		t.Fatal(err)
	}
	id, err := ParseIdentity(cert, key)
	if err != nil {
		t.Fatal(err)
	}
	return id
}

func publish(t *testing.T, id *Identity) (_ *Publisher, address string, stop func()) {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	p := NewPublisher(Self{ID: "id", Phase: PhaseStarting})
	ctx, cancel := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() { p.Serve(ctx, l, func() *Identity { return id }) })
	stop = func() { cancel(); serving.Wait() }
	t.Cleanup(stop)
	return p, l.Addr().String(), stop
}

// recorder confirms every gateway, and passes on what it is given.
type recorder struct {
	reports chan Report
	errors  chan error
}

func record(t *testing.T, address string, id *Identity) recorder {
	r := recorder{make(chan Report, 100), make(chan error, 1000)}
	go Subscribe(t.Context(), address, func() *Identity { return id }, r)
	return r
}

func (r recorder) Read(report Report) (bool, error) { r.reports <- report; return true, nil }
func (r recorder) Broken(err error)                 { r.errors <- err }

func TestStreamSendsTheStateAndThenChanges(t *testing.T) {
	id := newIdentity(t)
	p, address, stop := publish(t, id)
	p.SetRoute("kept", 1)
	p.SetPod("pod", Pod{InFlight: 1})
	r := record(t, address, id)
	want(t, "First Report", <-r.reports, Report{
		Full: true, Self: Self{ID: "id", Phase: PhaseStarting, Address: address},
		Routes: map[types.UID]int64{"kept": 1}, Pods: map[types.UID]Pod{"pod": {InFlight: 1}},
	})
	<-p.Confirmed()

	want(t, "The same value is news", p.SetRoute("kept", 1), false)
	p.SetPod("pod", Pod{})
	p.SetRevision("rev", Revision{Load: Load{Requests: 2}})
	p.Flush()
	want(t, "Delta", <-r.reports, Report{Pods: map[types.UID]Pod{"pod": {}}, Revisions: map[types.UID]Revision{"rev": {Load: Load{Requests: 2}}}})
	p.Flush()
	want(t, "Heartbeat", <-r.reports, Report{})

	p.SetPhase(PhaseLeft)
	p.Sync(time.Minute)
	stop()
	want(t, "Last word", (<-r.reports).Self.Phase, PhaseLeft)
}

func TestStreamNeedsTheIdentityOnBothSides(t *testing.T) {
	_, address, _ := publish(t, newIdentity(t))
	stranger := newIdentity(t)

	r := record(t, address, stranger)
	select {
	case <-r.reports:
		t.Error("A reader believed a gateway with another identity")
	case <-r.errors:
	}

	for _, certificates := range [][]tls.Certificate{nil, stranger.config.Certificates} {
		conn, err := tls.Dial("tcp", address, &tls.Config{InsecureSkipVerify: true, NextProtos: []string{protocol}, Certificates: certificates})
		if err == nil {
			_, err = conn.Read(make([]byte, 1))
			conn.Close()
		}
		if err == nil {
			t.Error("A caller without the identity read a Report")
		}
	}
}

func TestSilentCallersDoNotKeepAReaderOut(t *testing.T) {
	var s handshakes
	oldest, peer := net.Pipe()
	s.add(oldest)
	for range maxHandshakes {
		conn, _ := net.Pipe()
		s.add(conn)
	}
	if _, err := peer.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Error("The oldest stranger's connection gives", err)
	}
}

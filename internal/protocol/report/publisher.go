package report

import (
	"encoding/json"
	"io"
	"maps"
	"net"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

const (
	// streamTimeout is how long either side of a stream waits for the other.
	streamTimeout = 5 * Interval

	// maxAnswers limits the bytes that a gateway reads from one stream. A reader sends only a few.
	maxAnswers = 1 << 20
)

// answer is the one message that a reader sends to a gateway.
type answer struct {
	// Current means that the gateway's routing table is no older than those of the other gateways.
	Current bool `json:"current,omitempty"`
}

// Publisher holds a gateway's state and streams it to every reader. Setters never block on a reader,
// and a Report is always the state at one instant.
type Publisher struct {
	mu      sync.Mutex
	state   Report
	streams map[*stream]struct{}

	confirm   sync.Once
	confirmed chan struct{}
}

type stream struct {
	pending Report
	kick    chan struct{}
	// written is closed once pending has been written, or never will be.
	written chan struct{}
}

// NewPublisher returns a Publisher with nothing to report but self.
func NewPublisher(self Self) *Publisher {
	return &Publisher{state: Report{Self: self}, streams: map[*stream]struct{}{}, confirmed: make(chan struct{})}
}

// SetPhase records the gateway's Phase.
func (p *Publisher) SetPhase(phase Phase) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.state.Self.Phase = phase
	for s := range p.streams {
		s.pending.Self = p.state.Self
	}
}

// SetRoute records an entry of Report.Routes, and reports whether it changed.
func (p *Publisher) SetRoute(uid types.UID, version int64) bool {
	return set(p, func(r *Report) *map[types.UID]int64 { return &r.Routes }, uid, version)
}

// SetRevision records a Revision's entry, and reports whether it changed.
func (p *Publisher) SetRevision(uid types.UID, revision Revision) bool {
	return set(p, func(r *Report) *map[types.UID]Revision { return &r.Revisions }, uid, revision)
}

// SetPod records a pod's entry, and reports whether it changed.
func (p *Publisher) SetPod(uid types.UID, pod Pod) bool {
	return set(p, func(r *Report) *map[types.UID]Pod { return &r.Pods }, uid, pod)
}

func set[V comparable](p *Publisher, field func(*Report) *map[types.UID]V, uid types.UID, value V) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	state := field(&p.state)
	if (*state)[uid] == value {
		return false
	}
	var zero V
	if value == zero {
		delete(*state, uid)
	} else {
		put(state, uid, value)
	}
	for s := range p.streams {
		put(field(&s.pending), uid, value)
	}
	return true
}

func put[V any](m *map[types.UID]V, uid types.UID, value V) {
	if *m == nil {
		*m = map[types.UID]V{}
	}
	(*m)[uid] = value
}

// State returns a copy of the whole state.
func (p *Publisher) State() Report {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.full()
}

func (p *Publisher) full() Report {
	s := p.state
	return Report{Full: true, Self: s.Self, Routes: maps.Clone(s.Routes), Revisions: maps.Clone(s.Revisions), Pods: maps.Clone(s.Pods)}
}

// Flush has every stream send what has changed, even if that is nothing. It must be called at least
// every Interval, which is how readers know that the gateway is alive.
func (p *Publisher) Flush() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for s := range p.streams {
		s.wake()
	}
}

// Sync is Flush, but waits until the Reports have been written to their sockets, for at most limit.
func (p *Publisher) Sync(limit time.Duration) {
	var writes []chan struct{}
	p.mu.Lock()
	for s := range p.streams {
		writes = append(writes, s.written)
		s.wake()
	}
	p.mu.Unlock()

	timeout := time.After(limit)
	for _, written := range writes {
		select {
		case <-written:
		case <-timeout:
			return
		}
	}
}

func (s *stream) wake() {
	select {
	case s.kick <- struct{}{}:
	default:
	}
}

// Readers returns how many streams are open.
func (p *Publisher) Readers() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.streams)
}

// Confirmed is closed once a controller has found the routing table to be current.
func (p *Publisher) Confirmed() <-chan struct{} { return p.confirmed }

func (p *Publisher) stream(conn net.Conn) {
	s := &stream{kick: make(chan struct{}, 1), written: make(chan struct{})}
	p.mu.Lock()
	s.pending = p.full()
	p.streams[s] = struct{}{}
	p.mu.Unlock()
	defer func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		delete(p.streams, s)
		close(s.written)
	}()

	hungUp := make(chan struct{})
	go func() {
		defer close(hungUp)
		p.readAnswers(conn)
	}()

	for encoder := json.NewEncoder(conn); ; {
		p.mu.Lock()
		r, written := s.pending, s.written
		s.pending, s.written = Report{}, make(chan struct{})
		p.mu.Unlock()

		_ = conn.SetWriteDeadline(time.Now().Add(streamTimeout))
		err := encoder.Encode(r)
		close(written)
		if err != nil {
			return
		}
		select {
		case <-s.kick:
		case <-hungUp:
			return
		}
	}
}

func (p *Publisher) readAnswers(conn net.Conn) {
	for decoder := json.NewDecoder(io.LimitReader(conn, maxAnswers)); ; {
		var a answer
		if decoder.Decode(&a) != nil {
			return
		}
		if a.Current {
			p.confirm.Do(func() { close(p.confirmed) })
		}
	}
}

package ratelimit

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"go.uber.org/zap"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/protocol/report"
)

const (
	// Interval is how often a gateway tells the others of its demand, while it has any.
	Interval = 250 * time.Millisecond

	// DemandPath is where it posts that, on their listener for gateways.
	DemandPath = "/demand"

	sendTimeout     = 2 * time.Second
	maxMessageBytes = 8 << 20
)

// message is what one gateway tells the others. Fields are only ever added, so that adjacent releases understand each other.
type message struct {
	From string `json:"from"`
	// Demand is keyed by the Route's UID.
	Demand map[types.UID]float64 `json:"demand"`
}

// Exchange holds a gateway's Shared limits, and trades their demand with the other gateways. It needs neither the
// controller nor, once it knows its peers, the API server.
type Exchange struct {
	id     string
	client *http.Client
	log    *zap.Logger

	mu     sync.Mutex
	limits map[types.UID]*Shared
	peers  map[string]string // Addresses, by pod name.
}

// NewExchange returns an Exchange for the gateway with this ID. identity returns nil until its Secret exists.
func NewExchange(id string, identity func() *report.Identity, log *zap.Logger) *Exchange {
	return &Exchange{id: id, log: log, limits: map[types.UID]*Shared{}, peers: map[string]string{}, client: report.NewPeerClient(identity, sendTimeout)}
}

// Set gives a Route a rate and returns its limit, or with the zero rate takes it away and returns nil. The counts are
// kept while the rate stays the same.
func (e *Exchange) Set(route types.UID, rate annotations.Rate) *Shared {
	e.mu.Lock()
	defer e.mu.Unlock()
	if rate.Requests == 0 {
		delete(e.limits, route)
	} else if limit := e.limits[route]; limit == nil || limit.rate != rate {
		e.limits[route] = NewShared(rate)
	}
	return e.limits[route]
}

// SetPeer says where a gateway pod listens for other gateways, or with "" that it is gone.
func (e *Exchange) SetPeer(name, address string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.peers[name] = address; address == "" {
		delete(e.peers, name)
	}
}

// Run tells the peers of this gateway's demand until ctx ends.
func (e *Exchange) Run(ctx context.Context) {
	defer e.client.CloseIdleConnections()
	var sends sync.WaitGroup
	defer sends.Wait()
	wait.NonSlidingUntil(func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		body := e.compose(time.Now())
		if body == nil {
			return
		}
		for _, address := range e.peers {
			sends.Go(func() { e.send(ctx, address, body) }) // A peer that is dead must not delay the others.
		}
	}, Interval, ctx.Done())
}

// compose returns nil if there is nothing to tell.
func (e *Exchange) compose(now time.Time) []byte {
	m := message{From: e.id, Demand: map[types.UID]float64{}}
	for route, limit := range e.limits {
		if demand := limit.tell(now, len(e.peers)+1); demand > 0 {
			m.Demand[route] = demand
		}
	}
	if len(m.Demand) == 0 {
		return nil
	}
	body, _ := json.Marshal(m) // Every demand is finite.
	return body
}

func (e *Exchange) send(ctx context.Context, address string, body []byte) {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, "https://"+address+DemandPath, bytes.NewReader(body))
	if err == nil {
		var resp *http.Response
		if resp, err = e.client.Do(req); err == nil {
			err = resp.Body.Close()
		}
	}
	if err != nil {
		e.log.Debug("Cannot tell a gateway of the demand", zap.Error(err))
	}
}

// ServeHTTP takes in a message from a gateway that the listener has authenticated.
func (e *Exchange) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var m message
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxMessageBytes)).Decode(&m); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	for route, demand := range m.Demand {
		if limit := e.limits[route]; limit != nil && m.From != e.id {
			limit.hear(time.Now(), m.From, demand)
		}
	}
	w.WriteHeader(http.StatusNoContent)
}

package ratelimit

import (
	"sync"
	"time"

	"ebbtide.dev/serving/internal/api/annotations"
)

const (
	// maxDemand bounds a gateway's demand, in limits. No gateway could use more, and a larger count would keep
	// the others' shares small for long after a flood had ended.
	maxDemand = 2

	// untoldShare is the part of a limit that all gateways together may use without telling each other.
	untoldShare = 0.05
)

// Shared is one gateway's part in a limit that all gateways keep together. Each gets the share of the limit that it
// has of the demand, so the shares add up to the limit, and no request waits for another gateway.
type Shared struct {
	rate annotations.Rate

	mu sync.Mutex
	// demand counts the requests that came here, and admitted those that were let through.
	demand, admitted count
	peers            map[string]count // Their demand, by gateway ID.
	// others is the sum over peers, kept so that a request need not add them up.
	others float64
}

// NewShared returns a Shared that has seen no request.
func NewShared(rate annotations.Rate) *Shared { return &Shared{rate: rate, peers: map[string]count{}} }

// Admit counts a request. If that is over the limit, it says how soon to try again.
func (s *Shared) Admit(now time.Time) (retryAfter time.Duration, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	limit := float64(s.rate.Requests)
	demand := min(s.demand.now(now, s.rate.Period)+1, maxDemand*limit)
	s.demand.set(now, demand)
	return s.admitted.admit(now, limit*demand/(demand+s.others), s.rate.Period)
}

// hear takes in another gateway's demand.
func (s *Shared) hear(now time.Time, peer string, demand float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// It starts to fade only when the next message is due. Until then the peer's requests keep it up.
	s.peers[peer] = count{min(max(demand, 0), maxDemand*float64(s.rate.Requests)), now.Add(Interval)}
	s.addUp(now)
}

// tell returns the demand to tell the other gateways of, or 0 if it is too small to matter. It is called every Interval.
func (s *Shared) tell(now time.Time, gateways int) float64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.addUp(now)
	if demand := s.demand.now(now, s.rate.Period); demand > untoldShare*float64(s.rate.Requests)/float64(gateways) {
		return demand
	}
	return 0
}

func (s *Shared) addUp(now time.Time) {
	const negligible = 0.001
	s.others = 0
	for peer, heard := range s.peers {
		demand := heard.now(now, s.rate.Period)
		if s.others += demand; demand < negligible {
			delete(s.peers, peer)
		}
	}
}

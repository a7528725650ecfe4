// Package recent keeps each Route's latest requests in memory, so that its tenant can see them with nothing set up.
// Package activity describes how a tenant asks for them.
package recent

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"ebbtide.dev/serving/internal/protocol/activity"
)

const (
	// The Routes that have recent requests get equal shares of the budget, so a busy one pushes out no other's.
	budget                = 1 << 15
	leastShare, mostShare = 16, 256

	maxAge       = time.Hour
	trimInterval = 10 * time.Second

	maxQueryBytes = 64 << 10
)

// Store holds a gateway's Routes.
type Store struct {
	gateway string
	// active counts the Routes that have an entry.
	active atomic.Int64

	mu     sync.Mutex
	routes map[string]map[string]*Route // By namespace and name.
}

// NewStore returns the Store of the gateway with this ID.
func NewStore(gateway string) *Store {
	return &Store{gateway: gateway, routes: map[string]map[string]*Route{}}
}

func (s *Store) share() int {
	return int(min(max(budget/max(s.active.Load(), 1), leastShare), mostShare))
}

// Set returns the Route of this name and UID, or with no UID forgets it and returns nil.
func (s *Store) Set(namespace, name string, uid types.UID) *Route {
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := s.routes[namespace][name]; old != nil && old.uid == uid {
		return old
	} else if old != nil {
		old.retire()
		delete(s.routes[namespace], name)
	}
	if uid == "" {
		if len(s.routes[namespace]) == 0 {
			delete(s.routes, namespace)
		}
		return nil
	}
	if s.routes[namespace] == nil {
		s.routes[namespace] = map[string]*Route{}
	}
	s.routes[namespace][name] = &Route{store: s, uid: uid}
	return s.routes[namespace][name]
}

// Run drops what is too old, or beyond a Route's share, until ctx ends.
func (s *Store) Run(ctx context.Context) {
	wait.Until(func() { s.trim(time.Now()) }, trimInterval, ctx.Done())
}

func (s *Store) trim(now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, routes := range s.routes {
		for _, route := range routes {
			route.trim(s.share(), now.Add(-maxAge))
		}
	}
}

func (s *Store) answer(query activity.Query, now time.Time) (status activity.Status) {
	s.mu.Lock()
	routes := maps.Clone(s.routes[query.Namespace])
	s.mu.Unlock()

	if route := routes[query.Route]; route != nil {
		cursor, following := query.After[s.gateway]
		if !following {
			cursor = -1
		}
		status.Requests, status.Skipped, cursor = route.since(cursor)
		status.Cursor = map[string]int64{s.gateway: cursor}
	}
	for name, route := range routes {
		if query.Route != "" && query.Route != name {
			continue
		}
		if summary := route.summarize(now); summary.Requests+summary.Held > 0 {
			summary.Route = name
			status.Summaries = append(status.Summaries, summary)
		}
	}
	return status
}

// ServeHTTP answers an activity.Query from a controller that the listener has authenticated.
func (s *Store) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var query activity.Query
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxQueryBytes)).Decode(&query); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	_ = json.NewEncoder(w).Encode(s.answer(query, time.Now())) // The controller notices an answer that breaks off.
}

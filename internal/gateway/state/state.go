// Package state is what a gateway knows: the objects that it watches, which pods are in service, and
// what it reports to controllers.
//
// Watch events, probe results and the report timer change the State under one lock. They publish the
// result in structures that requests read without that lock: the routing table and each Revision's
// queue. A request takes the lock only to report something rare, such as a pod that it cannot reach.
package state

import (
	"context"
	"sync"
	"sync/atomic"

	"go.uber.org/zap"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/gateway/certstore"
	"ebbtide.dev/serving/internal/gateway/podips"
	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/gateway/ratelimit"
	"ebbtide.dev/serving/internal/gateway/recent"
	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/gateway/tokens"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	"ebbtide.dev/serving/internal/protocol/report"
)

// State is one gateway's view of the cluster.
type State struct {
	// Table maps hosts to Revisions. Only the State changes it.
	Table *routing.Table
	// Publisher streams this gateway's reports.
	Publisher *report.Publisher
	// Recent holds each Route's latest requests.
	Recent *recent.Store

	// These are what policies are enforced with.
	PodIPs  podips.Table
	Tokens  *tokens.Verifier
	Limits  *ratelimit.Exchange
	Clients ratelimit.Clients

	id      string
	podName string
	log     *zap.Logger
	budget  *queue.Budget

	// These are written under mu, and read without it.
	revisions    sync.Map // namespace/name → *Revision
	certificates sync.Map // Secret name → *tls.Certificate, for DomainMappings that bring their own
	certStore    certstore.Store
	guarded      sync.Map     // hostclaim.Holder → *routing.Object, of the Routes that have a policy
	underDefault atomic.Int32 // How many of those have the admin's default.
	identity     atomic.Pointer[report.Identity]
	settings     atomic.Pointer[config.Gateway]

	// running ends when the gateway stops. It bounds watches, probes and the streams from former owners.
	running context.Context
	workers sync.WaitGroup

	mu           sync.Mutex
	pods         map[string]*Pod // By namespace/name.
	podsOf       map[podSet][]*Pod
	revisionOf   map[podSet]*Revision
	mappings     map[hostclaim.Holder]*routing.Object
	formerOwners map[string]*formerOwner // By gateway ID.
	// guardedIn counts the entries of guarded by namespace.
	guardedIn          map[string]int
	podWatch, keyFetch onDemand
}

// New returns an empty State, which Watch fills. All of its goroutines end with ctx.
func New(ctx context.Context, self report.Self, podName string, budget *queue.Budget, log *zap.Logger) *State {
	s := &State{
		Table: routing.NewTable(), Publisher: report.NewPublisher(self), Recent: recent.NewStore(self.ID), Tokens: tokens.NewVerifier(log),
		id: self.ID, podName: podName, log: log, budget: budget, running: ctx,

		pods:         map[string]*Pod{},
		podsOf:       map[podSet][]*Pod{},
		revisionOf:   map[podSet]*Revision{},
		mappings:     map[hostclaim.Holder]*routing.Object{},
		formerOwners: map[string]*formerOwner{},
		guardedIn:    map[string]int{},
	}
	s.Limits = ratelimit.NewExchange(self.ID, s.Identity, log)
	s.settings.Store(defaultSettings)
	return s
}

// Wait returns once the watches have stopped.
func (s *State) Wait() { s.workers.Wait() }

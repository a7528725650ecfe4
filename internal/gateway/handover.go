package gateway

import (
	"context"
	"slices"

	"go.uber.org/zap"

	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/protocol/slots"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

// predecessor is a former owner of slots that are now ours. Its Reports say which it has given up.
type predecessor struct {
	gateway *Gateway
	stop    context.CancelFunc

	// Guarded by the Gateway's lock.
	account   *slots.FormerOwnerView
	revisions map[*revision]struct{}
}

// followPredecessors reads the Reports of exactly those gateways that some Revision waits for.
func (g *Gateway) followPredecessors(rev *revision) {
	awaited := slots.FormerOwnersToWatch(g.id, rev.slots)
	for _, former := range awaited {
		p := g.predecessors[former.ID]
		if p == nil {
			ctx, stop := context.WithCancel(g.background)
			p = &predecessor{gateway: g, stop: stop, account: slots.NewFormerOwnerView(former.ID), revisions: map[*revision]struct{}{}}
			g.predecessors[former.ID] = p
			go report.Subscribe(ctx, former.ReportAddress, g.identity.Load, p)
		}
		p.revisions[rev] = struct{}{}
	}
	for id, p := range g.predecessors {
		if !slices.ContainsFunc(awaited, func(f v1alpha1.FormerOwner) bool { return f.ID == id }) {
			delete(p.revisions, rev)
		}
		if len(p.revisions) == 0 {
			p.stop()
			delete(g.predecessors, id)
		}
	}
}

func (g *Gateway) accountOf(id string) *slots.FormerOwnerView { return g.predecessors[id].account }

// Read implements report.Reader.
func (p *predecessor) Read(r report.Report) (current bool, _ error) {
	p.gateway.mu.Lock()
	defer p.gateway.mu.Unlock()
	p.account.Apply(r)
	for rev := range p.revisions {
		p.gateway.syncRevision(rev)
	}
	return false, nil
}

// Broken implements report.Reader. If the gateway is gone for good, the controller takes it off the list.
func (p *predecessor) Broken(err error) {
	p.gateway.log.Debug("Cannot read a former owner's reports", zap.Error(err))
}

// holdsSlots reports whether the API server lists this gateway as a present or former owner of pods.
func (g *Gateway) holdsSlots() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	for set, rev := range g.revisionOf {
		owner := rev.slots != nil && rev.slots.Owner != nil && rev.slots.Owner.ID == g.id
		if (owner || rev.yielded != 0) && len(g.podsOf[set]) > 0 {
			return true
		}
	}
	return false
}

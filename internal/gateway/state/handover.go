package state

import (
	"context"
	"slices"

	"go.uber.org/zap"

	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/protocol/slots"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

// formerOwner is a gateway that owned slots which are now ours. Its Reports say which of them it still fills.
type formerOwner struct {
	state *State
	stop  context.CancelFunc

	// Guarded by the State's lock.
	view      *slots.FormerOwnerView
	revisions map[*Revision]struct{}
}

// watchFormerOwners reads the Reports of exactly those gateways that some Revision waits for.
func (s *State) watchFormerOwners(rev *Revision) {
	awaited := slots.FormerOwnersToWatch(s.id, rev.slots)
	for _, former := range awaited {
		p := s.formerOwners[former.ID]
		if p == nil {
			ctx, stop := context.WithCancel(s.running)
			p = &formerOwner{state: s, stop: stop, view: slots.NewFormerOwnerView(former.ID), revisions: map[*Revision]struct{}{}}
			s.formerOwners[former.ID] = p
			go report.Subscribe(ctx, former.ReportAddress, s.Identity, p)
		}
		p.revisions[rev] = struct{}{}
	}
	for id, p := range s.formerOwners {
		if !slices.ContainsFunc(awaited, func(f v1alpha1.FormerOwner) bool { return f.ID == id }) {
			delete(p.revisions, rev)
		}
		if len(p.revisions) == 0 {
			p.stop()
			delete(s.formerOwners, id)
		}
	}
}

func (s *State) formerOwnerView(id string) *slots.FormerOwnerView { return s.formerOwners[id].view }

// Read implements report.Reader.
func (p *formerOwner) Read(r report.Report) (current bool, _ error) {
	p.state.mu.Lock()
	defer p.state.mu.Unlock()
	p.view.Apply(r)
	for rev := range p.revisions {
		p.state.syncRevision(rev)
	}
	return false, nil
}

// Broken implements report.Reader. If the gateway is gone for good, the controller takes it off the list.
func (p *formerOwner) Broken(err error) {
	p.state.log.Debug("Cannot read a former owner's reports", zap.Error(err))
}

// HoldsSlots reports whether the API server lists this gateway as a present or former owner of pods.
func (s *State) HoldsSlots() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for set, rev := range s.revisionOf {
		owner := rev.slots != nil && rev.slots.Owner != nil && rev.slots.Owner.ID == s.id
		if (owner || rev.yielded != 0) && len(s.podsOf[set]) > 0 {
			return true
		}
	}
	return false
}

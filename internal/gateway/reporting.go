package gateway

import (
	"time"

	"ebbtide.dev/serving/internal/protocol/report"
)

// announcePatience bounds what a controller that does not read can add to a request.
const announcePatience = 10 * time.Millisecond

// tick reports the load, every report.Interval.
func (g *Gateway) tick() {
	ticker := time.NewTicker(report.Interval)
	defer ticker.Stop()
	for {
		select {
		case <-g.background.Done():
			return
		case <-ticker.C:
		}

		g.mu.Lock()
		for _, p := range g.pods {
			if p.slot.InFlight() == 0 {
				p.announced.Store(false)
			}
			g.reportPod(p)
		}
		now := time.Now()
		for _, rev := range g.revisionOf {
			rev.load = rev.meter.Sample(now)
			g.reportRevision(rev)
		}
		g.mu.Unlock()
		g.publisher.Flush()
		g.upstreams.sweep(now)
	}
}

func (g *Gateway) reportPod(p *pod) (news bool) {
	if p.gone {
		return false
	}
	// The flag is read first: a request that finds it set is counted already.
	announced := p.announced.Load()
	entry := report.Pod{InFlight: p.slot.InFlight()}
	if entry.InFlight == 0 {
		entry.Drained = p.facts.mark
	}
	if s := g.specOfPod(p); s != nil && s.limit > 0 {
		entry.Used = announced || entry.InFlight > 0
	}
	return g.publisher.SetPod(p.slot.UID, entry)
}

func (g *Gateway) reportRevision(rev *revision) (news bool) {
	s := rev.spec.Load()
	if s == nil {
		return false
	}
	entry := report.Revision{Load: rev.load, Held: rev.pool.Held(), Yielded: rev.yielded, Released: rev.yielded != 0}
	for _, p := range g.podsOf[s.pods] {
		entry.Reached = entry.Reached || p.healthy
		entry.Released = entry.Released && p.slot.InFlight() == 0
	}
	return g.publisher.SetRevision(s.pods.revision, entry)
}

// released reports at once on a pod that is draining or being handed over.
func (g *Gateway) released(p *pod) {
	g.mu.Lock()
	defer g.mu.Unlock()
	news := g.reportPod(p)
	if rev := g.revisionOf[p.facts.set]; rev != nil && rev.yielded != 0 {
		news = g.reportRevision(rev) || news
	}
	if news {
		g.publisher.Flush()
	}
}

// reportHeld reports at once that a Revision has begun to hold requests.
func (g *Gateway) reportHeld(rev *revision) {
	if rev.pool.Held() == 0 {
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.reportRevision(rev) {
		g.publisher.Flush()
	}
}

// announce lets controllers know that a limited pod is in use before it is. If this process then
// crashes, they know which pods may still be working for it.
func (g *Gateway) announce(p *pod) {
	if p.announced.Load() {
		return
	}
	g.mu.Lock()
	g.reportPod(p)
	g.mu.Unlock()
	g.publisher.Sync(announcePatience)
	p.announced.Store(true)
}

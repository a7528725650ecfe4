package sandbox

import (
	"errors"
	"net/netip"
	"sync"
)

// addressPool hands out a subnet's addresses in rotation, so that one is not reused at once.
type addressPool struct {
	mu     sync.Mutex
	subnet netip.Prefix
	last   netip.Addr
	taken  map[netip.Addr]bool
}

func newAddressPool(node netip.Prefix) *addressPool {
	subnet := node.Masked()
	return &addressPool{
		subnet: subnet,
		last:   node.Addr(),
		taken:  map[netip.Addr]bool{subnet.Addr(): true, node.Addr(): true},
	}
}

func (p *addressPool) take() (netip.Addr, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for range 1 << (32 - p.subnet.Bits()) {
		p.last = p.last.Next()
		if isBroadcast := !p.subnet.Contains(p.last.Next()); isBroadcast {
			p.last = p.subnet.Addr()
		}
		if !p.taken[p.last] {
			p.taken[p.last] = true
			return p.last, nil
		}
	}
	return netip.Addr{}, errors.New("no pod address is free")
}

func (p *addressPool) release(addr netip.Addr) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.taken, addr)
}

// Package sandbox gives pods a network namespace, and runs their containers under bubblewrap.
// It makes no cgroup, and mounts nothing outside a container's own mount namespace.
package sandbox

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"runtime"

	"github.com/vishvananda/netlink"
	"github.com/vishvananda/netns"
	"golang.org/x/sys/unix"
)

// Bridge connects pods to the node and to each other.
type Bridge struct {
	link     netlink.Link
	node     netip.Prefix
	services netip.Prefix
	proxy    netip.Addr
	pool     *addressPool
}

// OpenBridge uses an existing bridge, on which the node has the given address. Its pods get addresses
// that share podBits with the node's, and reach the services range through proxy.
func OpenBridge(name string, node netip.Prefix, podBits int, services netip.Prefix, proxy netip.Addr) (*Bridge, error) {
	link, err := netlink.LinkByName(name)
	if err != nil {
		return nil, fmt.Errorf("find bridge %s: %w", name, err)
	}
	return &Bridge{link: link, node: node, services: services, proxy: proxy, pool: newAddressPool(netip.PrefixFrom(node.Addr(), podBits))}, nil
}

// Network is one pod's network namespace. Only a descriptor holds it, so it ends with the node.
type Network struct {
	Addr   netip.Addr
	ns     netns.NsHandle
	bridge *Bridge
}

// NewNetwork makes a namespace with an address of its own on the bridge.
func (b *Bridge) NewNetwork() (*Network, error) {
	addr, err := b.pool.take()
	if err != nil {
		return nil, err
	}
	n := &Network{Addr: addr, ns: netns.None(), bridge: b}
	err = onBorrowedThread(func() (err error) {
		n.ns, err = netns.New()
		return err
	})
	if err == nil {
		err = n.connect()
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("set up the pod's network: %w", err), n.Close())
	}
	return n, nil
}

func (n *Network) connect() error {
	ip := n.Addr.As4()
	err := netlink.LinkAdd(&netlink.Veth{
		LinkAttrs: netlink.LinkAttrs{
			Name:        fmt.Sprintf("veth%x", ip),
			MasterIndex: n.bridge.link.Attrs().Index,
			Flags:       net.FlagUp,
			TxQLen:      -1,
		},
		PeerName:      "eth0",
		PeerNamespace: netlink.NsFd(n.ns),
		PeerTxQLen:    -1,
		// Derived from the address, so that no ARP cache goes stale when that is reused.
		PeerHardwareAddr: append(net.HardwareAddr{0x02, 0x00}, ip[:]...),
	})
	if err != nil {
		return err
	}

	inside, err := netlink.NewHandleAt(n.ns, unix.NETLINK_ROUTE)
	if err != nil {
		return err
	}
	defer inside.Close()
	lo, loErr := inside.LinkByName("lo")
	eth, ethErr := inside.LinkByName("eth0")
	if err := errors.Join(loErr, ethErr); err != nil {
		return err
	}
	// With no default route, a call to the outside fails at once instead of timing out.
	return errors.Join(
		inside.LinkSetUp(lo),
		inside.AddrAdd(eth, &netlink.Addr{IPNet: ipNet(netip.PrefixFrom(n.Addr, n.bridge.node.Bits()))}),
		inside.LinkSetUp(eth),
		inside.RouteAdd(&netlink.Route{
			LinkIndex: eth.Attrs().Index,
			Dst:       ipNet(n.bridge.services),
			Gw:        n.bridge.proxy.AsSlice(),
		}),
	)
}

// Close lets go of the namespace. The kernel removes its veth pair with it.
func (n *Network) Close() error {
	defer n.bridge.pool.release(n.Addr)
	if !n.ns.IsOpen() {
		return nil
	}
	return n.ns.Close()
}

// onBorrowedThread lets f move its thread to another network namespace, and moves it back.
func onBorrowedThread(f func() error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	home, err := netns.Get()
	if err != nil {
		return err
	}
	defer func() {
		if err := errors.Join(netns.Set(home), home.Close()); err != nil {
			panic(fmt.Sprintf("return to the node's network namespace: %v", err))
		}
	}()
	return f()
}

func ipNet(p netip.Prefix) *net.IPNet {
	return &net.IPNet{IP: p.Addr().AsSlice(), Mask: net.CIDRMask(p.Bits(), 32)}
}

package services

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"syscall"
	"testing"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
)

func TestRoutes(t *testing.T) {
	endpoint := func(ip string, ready, serving, terminating bool) discoveryv1.Endpoint {
		return discoveryv1.Endpoint{
			Addresses:  []string{ip},
			Conditions: discoveryv1.EndpointConditions{Ready: &ready, Serving: &serving, Terminating: &terminating},
		}
	}
	ready, draining, unready := endpoint("10.0.0.1", true, true, false), endpoint("10.0.0.2", false, true, true), endpoint("10.0.0.3", false, false, false)
	service := &corev1.Service{Spec: corev1.ServiceSpec{
		ClusterIP: "10.96.0.9",
		Ports:     []corev1.ServicePort{{Name: "http", Port: 80, Protocol: corev1.ProtocolTCP}},
	}}
	for want, endpoints := range map[string][]discoveryv1.Endpoint{
		"map[10.96.0.9:80:[10.0.0.1:8080]]": {ready, draining, unready},
		"map[10.96.0.9:80:[10.0.0.2:8080]]": {draining, unready},
		"map[]":                             {unready},
	} {
		slice := &discoveryv1.EndpointSlice{Endpoints: endpoints, Ports: []discoveryv1.EndpointPort{
			{Name: new("http"), Port: new(int32(8080))}, {Name: new("other"), Port: new(int32(9090))},
		}}
		if got := fmt.Sprint(routes(service, []*discoveryv1.EndpointSlice{slice})); got != want {
			t.Errorf("routes() = %s, want %s", got, want)
		}
	}
}

// connect returns the two ends of a connection through a forwarder.
func connect(t *testing.T) (client, server *net.TCPConn) {
	t.Helper()
	loopback := netip.MustParseAddrPort("127.0.0.1:0")
	backend, err := net.ListenTCP("tcp4", net.TCPAddrFromAddrPort(loopback))
	if err != nil {
		t.Fatal(err)
	}
	defer backend.Close()
	f, err := forward(loopback, []netip.AddrPort{netip.MustParseAddrPort(backend.Addr().String())})
	if err != nil {
		t.Fatal(err)
	}
	defer f.listener.Close()
	if client, err = net.DialTCP("tcp4", nil, net.TCPAddrFromAddrPort(netip.MustParseAddrPort(f.listener.Addr().String()))); err != nil {
		t.Fatal(err)
	}
	if server, err = backend.AcceptTCP(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { reset(client); reset(server) })
	return client, server
}

func TestForwarderKeepsHalfClose(t *testing.T) {
	client, server := connect(t)
	for _, way := range [][2]*net.TCPConn{{client, server}, {server, client}} {
		if _, err := way[0].Write([]byte("hello")); errors.Join(err, way[0].CloseWrite()) != nil {
			t.Fatal("cannot send: ", err)
		}
		if got, err := io.ReadAll(way[1]); string(got) != "hello" || err != nil {
			t.Fatalf("read %q, %v; want hello", got, err)
		}
	}
}

func TestForwarderPassesOnReset(t *testing.T) {
	client, server := connect(t)
	reset(server)
	if _, err := io.ReadAll(client); !errors.Is(err, syscall.ECONNRESET) {
		t.Errorf("read error = %v, want a reset", err)
	}
}

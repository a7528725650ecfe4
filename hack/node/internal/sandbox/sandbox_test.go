package sandbox

import (
	"net/netip"
	"strings"
	"testing"

	"ebbtide.dev/serving/hack/node/internal/launch"
)

func TestAddressesRotate(t *testing.T) {
	pool := newAddressPool(netip.MustParsePrefix("10.0.0.1/29"))
	take := func(want string) netip.Addr {
		t.Helper()
		got, err := pool.take()
		if err != nil || got.String() != want {
			t.Fatalf("take() = %v, %v, want %s", got, err, want)
		}
		return got
	}
	pool.release(take("10.0.0.2"))
	for _, want := range []string{"10.0.0.3", "10.0.0.4", "10.0.0.5", "10.0.0.6", "10.0.0.2"} {
		take(want)
	}
	if got, err := pool.take(); err == nil {
		t.Errorf("take() from a full pool = %v, want an error", got)
	}
}

func TestMountOrder(t *testing.T) {
	spec := Spec{
		Command:      launch.Command{Dir: "/work"},
		ReadOnlyRoot: true,
		Mounts:       []Mount{{Source: "inner", Target: "/a/b/c"}, {Source: "outer", Target: "/a", ReadOnly: true}},
	}
	const want = "--dir / --bind outer /a --dir /a/b --bind inner /a/b/c --dir /work --remount-ro /a --remount-ro / /dev/init"
	if got := strings.Join(spec.bubblewrapArgs(), " "); !strings.HasSuffix(got, want) {
		t.Errorf("bubblewrapArgs() = %s\nwant it to end in %s", got, want)
	}
}

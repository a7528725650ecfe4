package podips

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"
)

const ip = "10.0.0.1"

func TestAddressCountsOnlyWhileAllowedPodsAloneHaveIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var table Table
		running := &corev1.Pod{Status: corev1.PodStatus{PodIPs: []corev1.PodIP{{IP: "fd00::1"}, {IP: ip}}}}
		ended, onHost := running.DeepCopy(), running.DeepCopy()
		ended.Status.Phase, onHost.Spec.HostNetwork = corev1.PodSucceeded, true
		friend, stranger := cache.NewObjectName("friend", "pod"), cache.NewObjectName("stranger", "pod")
		expect := func(what string, want bool, after time.Duration) {
			t.Helper()
			began := time.Now()
			if got := table.Await(t.Context(), netip.MustParseAddr(ip), []string{"friend"}); got != want || time.Since(began) != after {
				t.Errorf("%s: got %v after %v, want %v after %v", what, got, time.Since(began), want, after)
			}
		}

		expect("no pod", false, statusLag)
		time.AfterFunc(time.Second, func() { table.Set(friend, running) })
		expect("a pod whose address comes late", true, time.Second)
		table.Set(stranger, running)
		expect("an address that is used again", false, statusLag)
		table.Set(friend, ended)
		expect("a stranger", false, 0)
		table.Set(stranger, nil)
		table.Set(friend, onHost)
		expect("a node's address", false, statusLag)
		if len(table.addresses)+len(table.holders) > 0 {
			t.Errorf("The table still holds %v and %v", table.addresses, table.holders)
		}
	})
}

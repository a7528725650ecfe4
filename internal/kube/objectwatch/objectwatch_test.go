package objectwatch_test

import (
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"

	"ebbtide.dev/serving/internal/kube/objectwatch"
)

func TestTracker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "tls"}}
		client, away := fake.NewSimpleClientset(), errors.New("away")
		var failing atomic.Bool
		client.PrependReactor("list", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
			if got := action.(clienttesting.ListAction).GetListRestrictions().Fields.String(); got != "metadata.name=tls" {
				t.Errorf("listed with the selector %q", got)
			}
			return failing.Load(), nil, away
		})
		var enqueued atomic.Int32
		tracker := objectwatch.New(t.Context(), func(types.NamespacedName) { enqueued.Add(1) })
		a, b := types.NamespacedName{Name: "a"}, types.NamespacedName{Name: "b"}

		expect := func(reader types.NamespacedName, wantFound bool, wantErr error, wantCalls int) {
			t.Helper()
			client.ClearActions()
			pass := tracker.Begin(reader)
			got, err := objectwatch.Get[corev1.Secret](pass, objectwatch.Key{Namespace: "ns", Name: "tls"}, client.CoreV1().Secrets("ns"))
			pass.End()
			synctest.Wait()
			if calls := len(client.Actions()); (got != nil) != wantFound || !errors.Is(err, wantErr) || calls != wantCalls {
				t.Fatalf("Get() = %v, %v in %d calls, want found = %t, %v in %d", got, err, calls, wantFound, wantErr, wantCalls)
			}
		}
		expectEnqueued := func(want int32, err error) {
			t.Helper()
			synctest.Wait()
			if got := enqueued.Swap(0); got != want || err != nil {
				t.Fatalf("%d wakes and error %v, want %d", got, err, want)
			}
		}

		failing.Store(true)
		expect(a, false, away, 1)
		failing.Store(false)
		expect(a, false, nil, 2)
		expect(b, false, nil, 0)

		expectEnqueued(2, client.Tracker().Add(secret))
		expect(a, true, nil, 0)

		tracker.Forget(a)
		expectEnqueued(1, client.CoreV1().Secrets("ns").Delete(t.Context(), "tls", metav1.DeleteOptions{}))
		expect(b, false, nil, 0)

		// With its last reader the watch has ended, so the next one starts afresh.
		tracker.Forget(b)
		expectEnqueued(0, client.Tracker().Add(secret))
		expect(a, true, nil, 2)
	})
}

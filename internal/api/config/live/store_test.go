package live_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/configmap/informer"
	logtesting "knative.dev/pkg/logging/testing"
	"knative.dev/pkg/system"
	_ "knative.dev/pkg/system/testing"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/config/live"
)

func maxScale(value string) *corev1.ConfigMap {
	return &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: config.AutoscalerName},
		Data:       map[string]string{"max-scale": value},
	}
}

func wantMaxScale(t *testing.T, store *live.Store, want int32) {
	t.Helper()
	if got := config.FromContext(store.ToContext(t.Context())).Autoscaler.MaxScale; got != want {
		t.Errorf("max-scale = %d, want %d", got, want)
	}
}

func TestBadMapKeepsTheLastGoodValue(t *testing.T) {
	watcher := &configmap.ManualWatcher{Namespace: system.Namespace()}
	var changes []string
	store := live.NewStore(logtesting.TestContextWithLogger(t), watcher, func(name string) { changes = append(changes, name) })
	for _, value := range []string{"5", "5", "many"} {
		watcher.OnChange(maxScale(value))
		wantMaxScale(t, store, 5)
	}
	if diff := cmp.Diff([]string{config.AutoscalerName}, changes); diff != "" {
		t.Errorf("changes (-want +got):\n%s", diff)
	}
}

func TestBadGCMapStopsCollectionUntilItIsFixed(t *testing.T) {
	watcher := &configmap.ManualWatcher{Namespace: system.Namespace()}
	store := live.NewStore(logtesting.TestContextWithLogger(t), watcher)
	off := &config.GC{RetainSinceCreate: config.Disabled, RetainSinceLastActive: config.Disabled, MaxNonActive: config.Disabled}
	for _, step := range []struct {
		data map[string]string
		want *config.GC
	}{{map[string]string{"retain-since-create-time": "for ever"}, off}, {nil, config.Default().GC}} {
		watcher.OnChange(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: config.GCName}, Data: step.data})
		if diff := cmp.Diff(step.want, store.Load().GC); diff != "" {
			t.Errorf("After %v (-want +got):\n%s", step.data, diff)
		}
	}
}

func TestStaticWatcherMayLackMaps(t *testing.T) {
	wantMaxScale(t, live.NewStore(logtesting.TestContextWithLogger(t), configmap.NewStaticWatcher(maxScale("5"))), 5)
}

// start reads directly from one client and watches the other, so that the two can disagree.
func start(t *testing.T, read, watched *fake.Clientset) *live.Store {
	t.Helper()
	ctx := context.WithValue(t.Context(), kubeclient.Key{}, read)
	watcher := informer.NewInformedWatcher(watched, system.Namespace())
	store := live.NewStore(ctx, watcher)
	if err := watcher.Start(ctx.Done()); err != nil {
		t.Fatal("Start() =", err)
	}
	return store
}

func TestStoredMapIsInForceBeforeTheWatcherDeliversIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		read, failures := fake.NewSimpleClientset(maxScale("5")), 3
		read.PrependReactor("get", "*", func(clienttesting.Action) (bool, runtime.Object, error) {
			failures--
			return failures >= 0, nil, errors.New("away")
		})
		store := start(t, read, fake.NewSimpleClientset())
		wantMaxScale(t, store, 5)

		// To the watcher, it is as if the map had gone before its first list.
		if err := read.CoreV1().ConfigMaps(system.Namespace()).Delete(t.Context(), config.AutoscalerName, metav1.DeleteOptions{}); err != nil {
			t.Fatal(err)
		}
		time.Sleep(30 * time.Second)
		wantMaxScale(t, store, 0)
	})
}

func TestStoreFollowsUpdateAndDelete(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client := fake.NewSimpleClientset(maxScale("5"))
		store, maps := start(t, client, client), client.CoreV1().ConfigMaps(system.Namespace())
		if _, err := maps.Update(t.Context(), maxScale("6"), metav1.UpdateOptions{}); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		wantMaxScale(t, store, 6)
		if err := maps.Delete(t.Context(), config.AutoscalerName, metav1.DeleteOptions{}); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		wantMaxScale(t, store, 0)
	})
}

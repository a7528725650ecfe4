package gateway

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

func TestRelistDeletesWhatWasMissed(t *testing.T) {
	have := map[string]bool{}
	s := &store[corev1.Pod]{mu: new(sync.Mutex), synced: make(chan struct{}), set: func(name cache.ObjectName, pod *corev1.Pod) {
		have[name.Name] = pod != nil
	}}
	pod := func(name string) any { return &corev1.Pod{ObjectMeta: meta(name)} }
	_ = s.Replace([]any{pod("listed"), pod("kept")}, "")
	_ = s.Add(pod("added"))
	_ = s.Replace([]any{pod("kept"), pod("new")}, "")
	if diff := cmp.Diff(map[string]bool{"listed": false, "added": false, "kept": true, "new": true}, have); diff != "" {
		t.Errorf("Objects (-want +got):\n%s", diff)
	}
}

func TestSourcesAskForNoMoreThanTheRoleAllows(t *testing.T) {
	asked := make(chan string, 1)
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked <- r.URL.RequestURI()
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(metav1.Status{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}})
	}))
	defer api.Close()
	s, err := NewSources(&rest.Config{Host: api.URL}, "system")
	if err != nil {
		t.Fatal(err)
	}
	for want, source := range map[string]cache.ListerWatcher{
		"/apis/serving.knative.dev/v1/routes":                                               s.Routes,
		"/apis/serving.knative.dev/v1beta1/domainmappings":                                  s.DomainMappings,
		"/apis/networking.internal.knative.dev/v1alpha1/serverlessservices":                 s.ServerlessServices,
		"/api/v1/pods?labelSelector=serving.knative.dev%2FrevisionUID":                      s.Pods,
		"/api/v1/namespaces/system/secrets":                                                 s.Secrets,
		"/api/v1/namespaces/system/configmaps?fieldSelector=metadata.name%3Dconfig-gateway": s.Settings,
	} {
		_, _ = cache.ToListerWithContext(source).ListWithContext(t.Context(), metav1.ListOptions{ResourceVersion: "0"})
		if got := <-asked; got != want {
			t.Errorf("Asked for %s, want %s", got, want)
		}
	}
}

// BenchmarkServiceAtRest adds Services, each with a Route, a Revision and a pod, and reports the heap
// that stays.
func BenchmarkServiceAtRest(b *testing.B) {
	c := newCluster(b)
	g := c.startGateway()
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	before := heap()
	for i := 0; b.Loop(); i++ {
		name := fmt.Sprint("service-", i)
		sks := &v1alpha1.ServerlessService{ObjectMeta: meta(name)}
		sks.Labels = map[string]string{keys.RevisionUID: name}
		withHTTPProbe(&sks.Spec)
		g.mu.Lock()
		g.setServerlessService(nameOf(sks), sks)
		g.setPod(nameOf(sks), &corev1.Pod{ObjectMeta: sks.ObjectMeta})
		g.setRoute(nameOf(sks), c.newRoute(name, name))
		g.mu.Unlock()
	}
	b.ReportMetric((heap()-before)/float64(b.N), "heap-B/service")
}

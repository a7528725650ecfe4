package podcall

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/zones"
)

func podsAt(address string, n int) []*zones.Pod {
	z := &zones.Zone{Set: &appsv1.StatefulSet{Spec: appsv1.StatefulSetSpec{ServiceName: "store"}}}
	for i := range n {
		z.Pods = append(z.Pods, &zones.Pod{Zone: z, Pod: &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: fmt.Sprint("a-", i)},
			Status:     corev1.PodStatus{Phase: corev1.PodRunning, PodIP: address},
		}})
	}
	return z.Pods
}

// pod starts a server that stands for one pod, and returns a URL whose host name is not that pod's.
func pod(t *testing.T, handler http.HandlerFunc) (*url.URL, []*zones.Pod) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	at, _ := url.Parse(server.URL)
	return &url.URL{Scheme: "http", Host: "placeholder.invalid:" + at.Port(), Path: "/prepare", RawQuery: "why=scale"}, podsAt(at.Hostname(), 1)
}

func TestACallGoesToThePodsAddressUnderThePodsName(t *testing.T) {
	got := make(chan *http.Request, 1)
	target, pods := pod(t, func(w http.ResponseWriter, r *http.Request) {
		got <- r
		fmt.Fprint(w, `{"timestamp": 1000}`)
	})
	since, errs := Caller{}.PrepareDelayed(t.Context(), target, pods)
	if errs[0] != nil || since[0].Unix() != 1000 {
		t.Fatalf("PrepareDelayed() = %v, %v", since, errs)
	}
	if r := <-got; r.Method != http.MethodPost || !strings.HasPrefix(r.Host, "a-0.store.ns.svc.") || r.RequestURI != "/prepare?why=scale" ||
		r.Header.Get("X-Cluster") != "ns" || r.Header.Get("Content-Type") != "application/json" {
		t.Errorf("the pod got %+v", r)
	}
}

func TestARedirectIsNotFollowed(t *testing.T) {
	var calls atomic.Int32
	target, pods := pod(t, func(w http.ResponseWriter, r *http.Request) {
		calls.Add(1)
		http.Redirect(w, r, "/other", http.StatusTemporaryRedirect)
	})
	if _, err := (Caller{}).Prepare(t.Context(), target, pods); err == nil || calls.Load() != 1 {
		t.Errorf("Prepare() = %v after %d calls, want an error after one", err, calls.Load())
	}
}

func TestBadAnswersAreRefusedAndNotRepeated(t *testing.T) {
	for _, body := range []string{"secret", `{"timestamp": 0}`, `{"timestamp": "secret"}`, `{"timestamp": 1.5}`, `{"timestamp": 1700000000000}`, `{}`} {
		target, pods := pod(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) })
		if _, errs := (Caller{}).PrepareDelayed(t.Context(), target, pods); errs[0] == nil || strings.Contains(errs[0].Error(), "secret") {
			t.Errorf("for %s, PrepareDelayed() = %v", body, errs)
		}
	}
}

type hanging struct{ open atomic.Int32 }

func (h *hanging) RoundTrip(r *http.Request) (*http.Response, error) {
	h.open.Add(1)
	<-r.Context().Done()
	return nil, r.Context().Err()
}

func TestCallsAreBoundedInNumberAndTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		transport, start, done := &hanging{}, time.Now(), make(chan error)
		go func() {
			_, err := Caller{transport}.Prepare(t.Context(), &url.URL{Scheme: "http"}, podsAt("192.0.2.1", 500))
			done <- err
		}()
		synctest.Wait()
		if got := transport.open.Load(); got != maxConcurrentCalls {
			t.Errorf("%d calls at once, want %d", got, maxConcurrentCalls)
		}
		if err := <-done; err == nil || time.Since(start) != roundTimeout {
			t.Errorf("Prepare() = %v after %v", err, time.Since(start))
		}
	})
}

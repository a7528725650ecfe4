//go:build e2e

package serving

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

// The bodies of queued requests must not fill the connection's flow-control window, or the request
// that has the slot could never finish its upload.
func TestUploadsOnOneConnectionAreAllAnswered(t *testing.T) {
	t.Parallel()
	const uploads, size = 30, 1 << 20
	e := harness.New(t)
	host, _ := createPods(e, 1, harness.WithConcurrency(1), harness.WithTimeout(60))
	owner, other := slotOwnerAndOther(e, "app")
	for role, gateway := range map[string]corev1.Pod{"the slot owner": owner, "another gateway": other} {
		client := e.ClientOf(gateway, "8080", harness.H2C, func(t *http.Transport) { t.MaxConnsPerHost = 1 })
		client.Expect(host, "ok")
		outcomes := e.ExpectNoFailures(client.StartLoad(harness.LoadSpec{
			Host: host, Path: "/request?sleep=100ms", Body: strings.Repeat("x", size), Callers: uploads, Requests: uploads,
		}).Wait())
		t.Logf("Through %s, %d of %d uploads failed; the slowest took %v", role, len(outcomes.Failures()), len(outcomes), outcomes.Slowest())
		for body := range outcomes.Bodies() {
			e.Must(harness.HasWords(body, fmt.Sprintf(`"bodyLength":%d}`, size)))
		}
	}
}

// countedBody counts the bytes that are taken from it.
type countedBody struct{ taken *atomic.Int64 }

func (b countedBody) Read(p []byte) (int, error) {
	b.taken.Add(int64(len(p)))
	return len(p), nil
}

// Requests of all tenants pass between the same two gateways on their way to a slot owner.
func TestUploadsThatStallHarmNoOtherTenant(t *testing.T) {
	t.Parallel()
	// Most of what an upload may have taken lies in the kernel's socket buffers, on each of three hops.
	const uploads, mostTaken = 20, 32 << 20
	e, bystander := harness.New(t), harness.New(t)
	host, pods := createPods(e, 1, harness.WithConcurrency(uploads))
	owner, other := slotOwnerAndOther(e, "app")

	// Owners are chosen by a hash, so every second Service has the same one.
	var bystanderHost string
	for i := 0; bystanderHost == ""; i++ {
		if i == 30 {
			t.Fatal("No other Service has the same slot owner")
		}
		service := bystander.CreateReady(fmt.Sprint("app-", i), withoutPods, harness.WithConcurrency(1), harness.WithTimeout(30))
		e.ClientOf(other, "8080").Expect(harness.Host(service), "ok")
		if its, _ := slotOwnerAndOther(bystander, service.Name); its.UID == owner.UID {
			bystanderHost = harness.Host(service)
		}
	}

	var taken atomic.Int64
	var uploading sync.WaitGroup
	ctx, cancel := context.WithTimeout(e.Ctx, 2*harness.Patience)
	defer uploading.Wait()
	defer cancel()
	for range uploads {
		// The app reads nothing while it sleeps.
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+host+"/request?sleep=1h", io.LimitReader(countedBody{&taken}, 2*mostTaken))
		e.Must(err)
		client := e.ClientOf(other, "8080", harness.H2C)
		uploading.Go(func() {
			if response, err := client.HTTP.Do(request); err == nil {
				response.Body.Close()
			}
		})
	}
	e.Eventually("the app has the uploads", func() error { return harness.Differs(statsOf(e, pods[0]).InFlight, uploads) })
	e.Eventually("the uploads stall", func() error {
		before := taken.Load()
		time.Sleep(time.Second)
		return harness.Differs(taken.Load(), before)
	})

	small := e.ClientOf(other, "8080", harness.H2C).Send(harness.Request{Method: http.MethodPost, Host: bystanderHost, Body: "hello"})
	t.Logf("The other tenant got %d after %v; each upload had sent %d KiB", small.Status, small.Took, taken.Load()/uploads>>10)
	expectStatus(t, "the other tenant's POST", small, http.StatusOK)
	expectEqual(t, "uploads that are still open", statsOf(e, pods[0]).InFlight, uploads)
	if taken.Load() > uploads*mostTaken {
		t.Error("The gateways buffer uploads that the app does not read")
	}
}

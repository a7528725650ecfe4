package digests

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
)

var digest = "sha256:" + strings.Repeat("a", 64)

// registries answers for every host in memory. Each host's name says how it behaves.
type registries struct {
	pushed atomic.Bool
	// asked counts the attempts, each of which begins with a request for /v2/.
	asked atomic.Int32
}

func (r *registries) RoundTrip(request *http.Request) (*http.Response, error) {
	answer := httptest.NewRecorder()
	user, _, _ := request.BasicAuth()
	if request.URL.Path == "/v2/" {
		r.asked.Add(1)
	}
	switch host := request.URL.Host; {
	case host == "slow.test":
		<-request.Context().Done()
		return nil, request.Context().Err()
	case host == "down.test":
		return nil, errors.New("read tcp 192.0.2.1:40123->192.0.2.2:443: no")
	case host == "private.test" && user != "user":
		answer.Header().Set("WWW-Authenticate", `Basic realm="test"`)
		answer.WriteHeader(http.StatusUnauthorized)
	case host == "forbidden.test":
		answer.WriteHeader(http.StatusForbidden)
	case host == "limited.test" && request.URL.Path != "/v2/":
		answer.WriteHeader(http.StatusTooManyRequests)
	case host == "late.test" && request.URL.Path != "/v2/" && !r.pushed.Load():
		answer.WriteHeader(http.StatusNotFound)
	default:
		answer.Header().Set("Content-Type", "application/vnd.oci.image.manifest.v1+json")
		answer.Header().Set("Content-Length", "1")
		answer.Header().Set("Docker-Content-Digest", digest)
	}
	response := answer.Result()
	response.Request = request
	return response, nil
}

func newResolver(ctx context.Context, registries *registries, changed func(types.NamespacedName)) *Resolver {
	kube := fake.NewClientset(
		&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "default"}},
		&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "puller"}, ImagePullSecrets: []corev1.LocalObjectReference{{Name: "login"}}},
		&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "login"}, Type: corev1.SecretTypeDockerConfigJson,
			Data: map[string][]byte{corev1.DockerConfigJsonKey: []byte(`{"auths":{"private.test":{"username":"user","password":"word"}}}`)}},
	)
	// As the real client does.
	kube.PrependReactor("get", "secrets", func(action clienttesting.Action) (bool, runtime.Object, error) {
		name := action.(clienttesting.GetAction).GetName()
		return name == "" || strings.Contains(name, "/"), nil, errors.New("invalid resource name")
	})
	return NewResolver(WithTransport(ctx, registries), kube, changed)
}

func request(images ...string) Request {
	return Request{Images: images, Timeout: 10 * time.Second, Skip: sets.New("ko.local")}
}

var revision = types.NamespacedName{Namespace: "ns", Name: "rev"}

func TestLookup(t *testing.T) {
	private := []string{"private.test/app@" + digest}
	verify := func(pullSecrets ...string) func(*Request) {
		return func(r *Request) { r.Verify, r.PullSecrets = true, pullSecrets }
	}
	for _, tc := range []struct {
		name, image string
		edit        func(*Request)
		digests     []string
		missing     bool
		denied      bool
		says        string
	}{
		{name: "a tag", image: "public.test/app:v1", digests: []string{"public.test/app@" + digest}},
		{name: "a short name", image: "nginx", digests: []string{"index.docker.io/library/nginx@" + digest}},
		{name: "a digest stays as written", image: "down.test/app:v1@" + digest, digests: []string{"down.test/app:v1@" + digest}},
		{name: "unless it is verified", image: "late.test/app@" + digest, edit: func(r *Request) { r.Verify, r.ServiceAccount = true, "none" }, missing: true, says: "404 Not Found; ServiceAccount"},
		{name: "a skipped registry", image: "ko.local/app", digests: []string{""}},
		{name: "a pull secret", image: "private.test/app", edit: func(r *Request) { r.PullSecrets = []string{"login"} }, digests: private},
		{name: "the service account's", image: "private.test/app", edit: func(r *Request) { r.ServiceAccount = "puller" }, digests: private},
		{name: "an absent one", image: "private.test/app", edit: verify("typo"), denied: true, says: `pull Secret "typo" does not exist`},
		{name: "a blank one is passed over", image: "private.test/app", edit: func(r *Request) { r.PullSecrets = []string{"", "login"} }, digests: private},
		{name: "one that cannot exist is absent", image: "private.test/app", edit: verify("ns/login"), denied: true, says: `pull Secret "ns/login" does not exist`},
		{name: "a 401 leaves the tag to the nodes", image: "private.test/app", digests: []string{""}},
		{name: "and so does a 403, but not the other tags", image: "forbidden.test/app", edit: func(r *Request) { r.Images = append(r.Images, "public.test/app") },
			digests: []string{"", "public.test/app@" + digest}},
		{name: "a denied digest is not missing", image: "forbidden.test/app@" + digest, edit: verify(), denied: true, says: "403"},
		{name: "a denial hides no missing image", image: "private.test/app", edit: func(r *Request) { r.Verify, r.Images = true, append(r.Images, "late.test/app") },
			missing: true, says: "late.test"},
		{name: "a rate limit is no denial", image: "limited.test/app", says: "429"},
		{name: "a registry that is down", image: "down.test/app", says: "read tcp 192.0.2.2:443: no"},
		{name: "one that hangs", image: "slow.test/app", says: "deadline exceeded"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				// The library's pause before a retry is of random length, and does not end with the context.
				t.Cleanup(func() { time.Sleep(time.Minute) })
				resolver, req := newResolver(t.Context(), &registries{}, func(types.NamespacedName) {}), request(tc.image)
				if tc.edit != nil {
					tc.edit(&req)
				}
				resolver.Lookup(revision, req)
				time.Sleep(time.Minute)
				got := resolver.Lookup(revision, req)
				if !cmp.Equal(got.Digests, tc.digests) || got.Missing != tc.missing || got.Denied != tc.denied || !strings.Contains(got.Failure, tc.says) {
					t.Errorf("Lookup() = %+v, want digests %v, missing %t, denied %t and %q", got, tc.digests, tc.missing, tc.denied, tc.says)
				}
			})
		})
	}
}

func TestALateImageIsFoundSoonWhateverOtherRegistriesDo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var registries registries
		var changes atomic.Int32
		resolver := newResolver(t.Context(), &registries, func(name types.NamespacedName) {
			if name == revision {
				changes.Add(1)
			}
		})
		for i := range 100 {
			resolver.Lookup(types.NamespacedName{Namespace: "ns", Name: strings.Repeat("x", i+1)}, request("slow.test/app"))
		}
		resolver.Lookup(revision, request("late.test/app"))
		time.Sleep(5 * time.Minute)
		registries.pushed.Store(true)
		time.Sleep(lastRetry)
		synctest.Wait()

		if got := resolver.Lookup(revision, request("late.test/app")); len(got.Digests) != 1 || changes.Load() != 2 {
			t.Errorf("Lookup() = %+v after %d changes, want a digest after 2", got, changes.Load())
		}
	})
}

func TestARegistryThatKeepsRefusingIsAskedLessOften(t *testing.T) {
	for host, slows := range map[string]bool{"late.test": true, "private.test": true, "limited.test": true, "down.test": false} {
		t.Run(host, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var registries registries
				req := request(host + "/app")
				req.Verify = true
				newResolver(t.Context(), &registries, func(types.NamespacedName) {}).Lookup(revision, req)
				time.Sleep(time.Hour)
				registries.asked.Store(0)
				time.Sleep(time.Hour)
				if asked := registries.asked.Load(); asked < 11 || (asked <= 12) != slows {
					t.Errorf("It was asked %d times in the second hour", asked)
				}
			})
		})
	}
}

func TestANewPullSecretIsTriedAtOnceHoweverLongTheWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		resolver, req := newResolver(t.Context(), &registries{}, func(types.NamespacedName) {}), request("private.test/app")
		req.Verify = true
		resolver.Lookup(revision, req)
		time.Sleep(time.Hour)
		account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: "default"}, ImagePullSecrets: []corev1.LocalObjectReference{{Name: "login"}}}
		if _, err := resolver.registry.kube.CoreV1().ServiceAccounts("ns").Update(t.Context(), account, metav1.UpdateOptions{}); err != nil {
			t.Fatal(err)
		}
		time.Sleep(lastRetry + time.Second)
		if got := resolver.Lookup(revision, req); !cmp.Equal(got.Digests, []string{"private.test/app@" + digest}) {
			t.Errorf("Lookup() = %+v, want a digest", got)
		}
	})
}

//go:build e2e

package serving

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// cloudRegistry stands before the cluster's registry, and answers 401 to all but the node.
type cloudRegistry struct {
	// repository is the test's own, as this registry names it.
	repository string
	// pulls counts the node's requests for a manifest.
	pulls atomic.Int32
}

// newCloudRegistry lets onPull change the tag or digest that each of the node's pulls asks for. "" fails the pull.
func newCloudRegistry(e *harness.Env, onPull func(n int32, reference string) string) *cloudRegistry {
	harness.SkipUnlessBuiltin(e.T)
	behind, _, _ := strings.Cut(os.Getenv("KO_DOCKER_REPO"), "/")
	node, _, err := net.SplitHostPort(behind)
	e.Must(err)
	registry, proxy := &cloudRegistry{}, httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: behind})
	listener, err := net.Listen("tcp", net.JoinHostPort(node, "0"))
	e.Must(err)
	server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if client, _, _ := net.SplitHostPort(r.RemoteAddr); client != node {
			w.Header().Set("WWW-Authenticate", `Basic realm="cloud"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		if repository, reference, isPull := strings.Cut(r.URL.Path, "/manifests/"); isPull {
			if reference = onPull(registry.pulls.Add(1), reference); reference == "" {
				http.Error(w, "pull access denied", http.StatusForbidden)
				return
			}
			r.URL.Path = repository + "/manifests/" + reference
		}
		proxy.ServeHTTP(w, r)
	})}}
	server.Start()
	e.T.Cleanup(server.Close)
	registry.repository = strings.TrimSuffix(strings.Replace(e.OwnImage("v1"), behind, listener.Addr().String(), 1), ":v1")
	return registry
}

func asAsked(_ int32, reference string) string { return reference }

// pushVariant gives a tag the test app under another digest than Push does.
func pushVariant(e *harness.Env, tag string) {
	e.Push("testapp", e.OwnImage(tag))
	ref, err := name.NewTag(e.OwnImage(tag))
	e.Must(err)
	found, err := remote.Get(ref, remote.WithContext(e.Ctx))
	e.Must(err)
	found.Manifest = append(found.Manifest, '\n')
	e.Must(remote.Put(ref, found, remote.WithContext(e.Ctx)))
}

func waitPinned(e *harness.Env, revision string) (image string) {
	e.T.Helper()
	harness.WaitFor(e, e.Kube.AppsV1().Deployments(e.Namespace), revision+"-deployment", func(d *appsv1.Deployment) error {
		image = d.Spec.Template.Spec.Containers[0].Image
		stored := harness.Get(e, e.Revisions(), revision).Status.ContainerStatuses[0].ImageDigest
		return errors.Join(harness.Differs(image, stored), harness.Differs(d.Spec.Paused, false), harness.Differs(d.Status.ObservedGeneration, d.Generation))
	})
	return image
}

func runAll(pods []corev1.Pod, image string) error {
	for _, pod := range pods {
		if got := pod.Status.ContainerStatuses[0].ImageID; got != image {
			return fmt.Errorf("pod %s runs %s, not %s", pod.Name, got, image)
		}
	}
	return nil
}

func TestAnImageThatOnlyNodesMayPullIsPinnedToWhatRanFirst(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	registry := newCloudRegistry(e, asAsked)
	want := registry.repository + "@" + e.Push("testapp", e.OwnImage("v1"))
	pods, _ := harness.Record[*corev1.Pod](e, e.Kube.CoreV1().Pods(e.Namespace), "")
	service := e.CreateReady("app", harness.WithImage(registry.repository+":v1"), harness.WithScale(1, 2))
	expectEqual(t, "the pinned image", waitPinned(e, "app-00001"), want)

	pushVariant(e, "v1")
	harness.Edit(e, e.Revisions(), "app-00001", func(r *v1.Revision) { r.Annotations["autoscaling.knative.dev/min-scale"] = "2" })
	e.Must(runAll(e.WaitReadyPods("", 2), want))
	e.Gateway().Expect(harness.Host(service), "ok")
	expectEqual(t, "the node's pulls", registry.pulls.Load(), 1)

	sets, err := e.Kube.AppsV1().ReplicaSets(e.Namespace).List(e.Ctx, metav1.ListOptions{})
	e.Must(err)
	expectEqual(t, "the ReplicaSets", len(sets.Items), 1)
	for _, change := range pods.Changes() {
		if change.Object.DeletionTimestamp != nil {
			t.Fatalf("Pod %s was deleted", change.Object.Name)
		}
	}

	// The node has the first push under this tag.
	e.UpdateReady("app", harness.WithMessage("again"))
	if got := waitPinned(e, "app-00002"); got == want {
		t.Errorf("The new Revision is pinned to the earlier push, %s", got)
	}
}

func TestAPodThatPulledAMovedTagIsReplacedWithNoRequestLost(t *testing.T) {
	t.Parallel()
	harness.SkipUnlessLong(t)
	e := harness.New(t)
	e.Push("testapp", e.OwnImage("v1"))
	pushVariant(e, "moved")
	registry := newCloudRegistry(e, func(n int32, reference string) string {
		if n > 1 && reference == "v1" {
			return "moved"
		}
		return reference
	})
	service := e.CreateReady("app", harness.WithImage(registry.repository+":v1"), harness.WithScale(2, 2))
	load := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Path: "/?sleep=200ms", Callers: 4})
	pinned := waitPinned(e, "app-00001")
	e.WaitEvent("Revision", corev1.EventTypeNormal, "pulled another image")
	e.Eventually("both pods run the pinned image", func() error {
		ready := e.ReadyPods("")
		return errors.Join(harness.Differs(len(ready), 2), runAll(ready, pinned))
	})
	e.ExpectNoFailures(load.Stop())
}

func TestOneFailedPullOfADigestEndsNoRollout(t *testing.T) {
	t.Parallel()
	harness.SkipUnlessLong(t)
	e := harness.New(t)
	registry := newCloudRegistry(e, func(n int32, reference string) string {
		if n == 1 {
			return ""
		}
		return reference
	})
	image := registry.repository + "@" + e.Push("testapp", e.OwnImage("v1"))
	e.CreateReady("app", harness.WithScale(1, 1), harness.WithAnnotation("ebbtide.dev/rollout-strategy", "Rolling"))
	history, _ := harness.Record[*v1.Revision](e, e.Revisions(), "")
	service := e.UpdateReady("app", harness.WithImage(image))
	expectTraffic(t, service.Status.Traffic, routedTo("app-00002", 100, "", true))

	named := false
	for _, change := range history.Changes() {
		ready := change.Object.Status.GetCondition(apis.ConditionReady)
		if named = named || ready.GetReason() == "ImagePullBackOff"; ready.IsFalse() {
			t.Errorf("%s said %+v", change.Object.Name, ready)
		}
	}
	expectEqual(t, "the failed pull was shown", named, true)
}

func TestANameThatTheRegistryDeniesToAllFailsWithTheNodesWords(t *testing.T) {
	t.Parallel()
	harness.SkipUnlessLong(t)
	e := harness.New(t)
	var allowed atomic.Bool
	registry := newCloudRegistry(e, func(_ int32, reference string) string {
		if !allowed.Load() {
			return ""
		}
		return reference
	})
	e.Push("testapp", e.OwnImage("v1"))
	e.Create("app", harness.WithImage(registry.repository+":v1"))
	service := e.WaitFalse("app", "The node cannot pull", "pull access denied", "Check the image's name", "401")
	t.Log(service.Status.GetCondition(apis.ConditionReady).Message)
	e.Consistently(25*time.Second, "it stays False as its pod is replaced", func() error {
		return harness.IsFalse(harness.Get(e, e.Revisions(), "app-00001"), apis.ConditionReady, "ImagePullBackOff")
	})
	allowed.Store(true)
	expectHealed(e, time.Now())
}

//go:build e2e

package serving

import (
	"errors"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"knative.dev/pkg/apis"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

func crashing(s *v1.Service) {
	harness.WithEnv("EXIT_CODE", "3")(s)
	harness.WithEnv("EXIT_MESSAGE", "out of luck")(s)
}

func withoutEnv(s *v1.Service) { s.Spec.Template.Spec.Containers[0].Env = nil }

func TestFailureOfAReplacedRevisionLeavesNoPods(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.Create("app", crashing, harness.WithScale(3, 3))
	e.WaitFalse("app", "exited with code 3", "out of luck", "One pod is kept")
	e.Must(harness.IsFalse(harness.Get(e, e.Revisions(), "app-00001"), apis.ConditionReady, "ExitCode3"))
	e.WaitPods(harness.OfRevision("app-00001"), 1)

	e.Update("app", withoutEnv, harness.WithScale(1, 1))
	took := e.Within(15*time.Second, "the crashing Revision has no pods", e.HasPods(harness.OfRevision("app-00001"), 0))
	t.Logf("No pods %v after the update", took)
	e.Gateway().Expect(harness.Host(e.WaitReady("app")), "ok")
}

func TestFailureThatHealsLateTakesNoTraffic(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	needsSecret, mend := missingSecret(e)
	e.Create("app", needsSecret, harness.WithMessage("old"))
	harness.WaitFor(e, e.Revisions(), "app-00001", func(r *v1.Revision) error {
		return harness.Differs(r.Status.GetCondition(apis.ConditionReady).GetReason(), "MissingReference")
	})
	service := e.UpdateReady("app", harness.WithMessage("new"),
		harness.WithSpec(func(s *v1.RevisionSpec) { s.Volumes, s.Containers[0].VolumeMounts = nil, nil }))
	load := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Pause: 100 * time.Millisecond})

	// The old Revision needs a pod to recover, and gets one only while a Route leads to it.
	harness.Create(e, e.Routes(), &v1.Route{
		ObjectMeta: metav1.ObjectMeta{Name: "old"},
		Spec:       v1.RouteSpec{Traffic: []v1.TrafficTarget{harness.ToRevision("app-00001", 100, "")}},
	})
	mend()
	e.Gateway().Expect(harness.WaitFor(e, e.Routes(), "old", harness.IsReady).Status.URL.Host, "old")

	e.Consistently(3*time.Second, "the newer Revision is the latest ready", func() error {
		service := harness.Get(e, e.Services(), "app")
		return errors.Join(harness.IsReady(service), harness.Differs(service.Status.LatestReadyRevisionName, "app-00002"))
	})
	outcomes := e.ExpectNoFailures(load.Stop())
	expectEqual(t, "the answers", outcomes.Bodies(), map[string]int{"new": len(outcomes)})
}

func TestFailureToWakeWithoutTheImage(t *testing.T) {
	t.Parallel()
	harness.SkipUnlessBuiltin(t)
	e := harness.New(t)
	image := e.OwnImage("v1")
	digest := e.Push("testapp", image)
	service := e.CreateReady("app", withoutPods, withDeadline, harness.WithImage(image),
		harness.WithContainer(func(c *corev1.Container) { c.ImagePullPolicy = corev1.PullAlways }))
	tag, err := name.NewTag(image)
	e.Must(err)
	e.Must(remote.Delete(tag.Digest(digest), remote.WithContext(e.Ctx)))

	held := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Requests: 1})
	service = e.WaitFalse("app", "The image does not exist", digest, whatHappensNext)
	expectEqual(t, "the latest ready Revision", service.Status.LatestReadyRevisionName, "app-00001")
	expectTraffic(t, service.Status.Traffic, routedTo("app-00001", 100, "", true))

	awaitRetry(e, "Failed")
	e.Push("testapp", image)
	expectHealed(e, time.Now())
	e.ExpectNoFailures(held.Wait())
}

func TestFailureOfAnAppOnLoopback(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	history, _ := harness.Record[*v1.Service](e, e.Services(), "")
	onLoopback := harness.WithEnv("LISTEN_HOST", "127.0.0.1")
	e.Create("default-probe", withDeadline, onLoopback, harness.WithScale(2, 2))
	// An exec probe runs inside the pod, so the kubelet calls this one ready.
	e.Create("exec-probe", withDeadline, onLoopback, harness.WithContainer(func(c *corev1.Container) {
		c.ReadinessProbe = &corev1.Probe{ProbeHandler: corev1.ProbeHandler{Exec: &corev1.ExecAction{Command: []string{"/ko-app/testapp", "probe"}}}}
	}))

	for _, service := range []string{"default-probe", "exec-probe"} {
		e.WaitFalse(service, "port 8080", "127.0.0.1", "NetworkPolicy", "One pod is kept")
		e.WaitPods(harness.OfService(service), 1)
	}
	for _, change := range history.Changes() {
		if change.Object.Status.GetCondition(apis.ConditionReady).IsTrue() {
			t.Errorf("%s was Ready at %v", change.Object.Name, change.At)
		}
	}
}

func TestFailureIsGivenUpOnAndTriedAgain(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	needsSecret, mend := missingSecret(e)
	e.Create("app", needsSecret, harness.WithAnnotation("ebbtide.dev/give-up-after", "8s"))
	e.WaitFalse("app", `Secret "token"`, "given up on", "Change ebbtide.dev/give-up-after")
	e.WaitPods("", 0)
	e.WaitEvent("Revision", corev1.EventTypeWarning, "GaveUp")

	mend()
	e.Consistently(4*time.Second, "it has no pods", e.HasPods("", 0))
	e.Update("app", harness.WithAnnotation("ebbtide.dev/give-up-after", "never"))
	expectHealed(e, time.Now())
}

func TestDeletedServiceGetsNoChildAgain(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	const finalizer = "test.ebbtide.dev/hold"
	service := e.CreateReady("app", harness.WithScale(1, 1), withoutTerminationDelay, func(s *v1.Service) { s.Finalizers = []string{finalizer} })
	release := func() {
		_, _ = harness.TryEdit(e, e.Services(), "app", func(s *v1.Service) { s.Finalizers = nil }) // It may be gone.
	}
	t.Cleanup(release)

	children := []func() (made, left []string){
		followChildren[*v1.Configuration](e, e.Configurations()),
		followChildren[*v1.Route](e, e.Routes()),
		followChildren[*v1.Revision](e, e.Revisions()),
		followChildren[metav1.Object](e, e.Ebbtide.AutoscalingV1alpha1().PodAutoscalers(e.Namespace)),
		followChildren[metav1.Object](e, e.Ebbtide.NetworkingV1alpha1().ServerlessServices(e.Namespace)),
		followChildren[*appsv1.Deployment](e, e.Kube.AppsV1().Deployments(e.Namespace)),
		followChildren[*corev1.Service](e, e.Kube.CoreV1().Services(e.Namespace)),
		followChildren[*corev1.Pod](e, e.Kube.CoreV1().Pods(e.Namespace)),
	}
	noChildren := func() error {
		for _, kind := range children {
			if made, left := kind(); len(made)+len(left) > 0 {
				return fmt.Errorf("%q were made, and %q are left", made, left)
			}
		}
		return nil
	}

	e.Must(e.Services().Delete(e.Ctx, "app", metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationForeground)}))
	e.Eventually("the children are gone", noChildren)
	e.Update("app", harness.WithLabel("touched", "true"))
	e.Consistently(3*time.Second, "there are no children", noChildren)
	expectStatus(t, "the deleted Service", e.Gateway().Get(harness.Host(service), "/"), http.StatusNotFound)

	release()
	e.Eventually("the Service is gone", harness.IsAbsent(e, e.Services(), "app"))
}

// followChildren returns a function that names the objects of one kind that were made since, and those that exist.
func followChildren[T metav1.Object, L interface {
	metav1.ListInterface
	runtime.Object
}](e *harness.Env, client harness.ListWatcher[L]) func() (made, left []string) {
	history, _ := harness.Record[T](e, client, "")
	return func() (made, left []string) {
		for _, change := range history.Changes() {
			if change.Type == watch.Added {
				made = append(made, fmt.Sprintf("%T %s", change.Object, change.Object.GetName()))
			}
		}
		list, err := client.List(e.Ctx, metav1.ListOptions{})
		e.Must(err)
		e.Must(meta.EachListItem(list, func(item runtime.Object) error {
			left = append(left, fmt.Sprintf("%T %s", item, item.(metav1.Object).GetName()))
			return nil
		}))
		return made, left
	}
}

//go:build e2e

package nodes

import (
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// cause is a row of the table of a Revision's reasons in docs/troubleshooting.md.
type cause struct {
	// arrange returns what makes the Service fail.
	arrange func(*harness.Env) harness.Option
	// reason is the Revision's, and words are in the Service's message.
	reason string
	words  []string
	// advice is in what "kubectl ebb why" says.
	advice []string
	// mend, if set, removes the cause.
	mend func(*harness.Env)
	// long leaves it out of the default run, since each pod costs an emulated machine seconds.
	long bool
}

var causes = map[string]cause{
	"OOM at start": {
		arrange: with(withMemoryLimit, harness.WithEnv("ALLOCATE", "64")),
		reason:  "ExitCode137",
		words:   []string{"OOMKilled", "memory limit"},
		advice:  []string{"OOMKilled", "memory limit", "32Mi"},
	},
	"exit": {
		arrange: with(harness.WithEnv("EXIT_CODE", "3")),
		reason:  "ExitCode3",
		words:   []string{"exited with code 3", "Exiting with code 3"},
		advice:  []string{"Correct what makes the container exit"},
	},
	"no such command": {
		arrange: with(harness.WithContainer(func(c *corev1.Container) { c.Command = []string{"/absent"} })),
		reason:  "ExitCode128",
		words:   []string{"/absent", "no such file or directory"},
		long:    true,
	},
	"Secret volume": {
		arrange: with(harness.WithSecretVolume("token")),
		reason:  "MissingReference",
		words:   []string{`Secret "token" does not exist`},
		advice:  []string{"Create what is missing"},
		mend:    createToken,
	},
	"Secret variable": {
		arrange: with(harness.WithContainer(func(c *corev1.Container) { c.EnvFrom = fromToken })),
		reason:  "MissingReference",
		words:   []string{`Secret "token" does not exist`},
		mend:    createToken,
		long:    true,
	},
	"corrupt image": {
		arrange: func(e *harness.Env) harness.Option { return harness.WithImage(pushCorruptImage(e)) },
		reason:  "ImagePullBackOff",
		words:   []string{"The node cannot pull image"},
	},
	"absent digest": {
		arrange: func(e *harness.Env) harness.Option { return harness.WithImage(absentDigest(e)) },
		reason:  "ContainerMissing",
		words:   []string{"The image does not exist"},
		long:    true,
	},
	"root forbidden": {
		arrange: with(harness.WithContainer(func(c *corev1.Container) { c.SecurityContext = rootForbidden })),
		reason:  "CreateContainerConfigError",
		words:   []string{"runAsUser breaks non-root policy"},
		long:    true,
	},
	"loopback": {
		arrange: with(harness.WithEnv("LISTEN_HOST", "127.0.0.1")),
		reason:  "ProgressDeadlineExceeded",
		words:   []string{"port 8080", "127.0.0.1"},
		advice:  []string{"listens on port 8080"},
	},
	"too little memory": {
		arrange: with(harness.WithContainer(func(c *corev1.Container) {
			c.Resources.Requests = corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("100Gi")}
		})),
		reason: "Unschedulable",
		words:  []string{"Insufficient memory"},
	},
}

var (
	withMemoryLimit = harness.WithContainer(func(c *corev1.Container) {
		c.Resources.Limits = corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("32Mi")}
	})
	fromToken     = []corev1.EnvFromSource{{SecretRef: &corev1.SecretEnvSource{LocalObjectReference: corev1.LocalObjectReference{Name: "token"}}}}
	rootForbidden = &corev1.SecurityContext{RunAsNonRoot: new(true), RunAsUser: new(int64(0))}
)

func with(options ...harness.Option) func(*harness.Env) harness.Option {
	return func(*harness.Env) harness.Option {
		return func(s *v1.Service) {
			for _, option := range options {
				option(s)
			}
		}
	}
}

func createToken(e *harness.Env) {
	harness.Create(e, e.Kube.CoreV1().Secrets(e.Namespace), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "token"}})
}

func absentDigest(e *harness.Env) string {
	return e.OwnImage("v1") + "@sha256:" + strings.Repeat("0", 64)
}

// pushCorruptImage returns an image that the registry has, but that no node can unpack.
func pushCorruptImage(e *harness.Env) string {
	e.T.Helper()
	from, fromErr := name.ParseReference(e.Image("testapp"))
	to, toErr := name.ParseReference(e.OwnImage("corrupt"))
	layer, layerErr := tarball.LayerFromOpener(func() (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(strings.Repeat("not a tar file", 100))), nil
	})
	e.Must(errors.Join(fromErr, toErr, layerErr))
	image, err := remote.Image(from, remote.WithContext(e.Ctx))
	e.Must(err)
	image, err = mutate.AppendLayers(image, layer)
	e.Must(err)
	e.Must(remote.Write(to, image, remote.WithContext(e.Ctx)))
	return to.String()
}

func TestCausesAsAKubeletWordsThem(t *testing.T) {
	skipUnlessGuests(t)
	withSecond(t)
	for name, c := range causes {
		t.Run(name, func(t *testing.T) {
			if c.long {
				harness.SkipUnlessLong(t)
			}
			t.Parallel()
			c.expectFailure(harness.New(t))
		})
	}
}

func (c cause) expectFailure(e *harness.Env) {
	e.Create("app", onSecond(e), c.arrange(e), harness.WithTemplateAnnotation("serving.knative.dev/progress-deadline", "15s"))
	e.Within(2*harness.Patience, "status and why name the cause", func() error {
		service := harness.Get(e, e.Services(), "app")
		if err := harness.IsFalse(service, apis.ConditionReady, c.words...); err != nil {
			return err
		}
		e.T.Log(service.Status.GetCondition(apis.ConditionReady).Message)
		return errors.Join(
			harness.IsFalse(harness.Get(e, e.Revisions(), "app-00001"), apis.ConditionReady, c.reason+": "),
			harness.HasWords(why(e), c.advice...))
	})
	if c.mend != nil {
		c.mend(e)
		e.Gateway().Expect(harness.Host(e.WaitReady("app")), "ok")
	}
}

// The Revision's only ready pod is killed while two more wait for a node.
// The stand-in has no memory limits, so there a SIGKILL takes the place of the OOM kill.
func oneKillCapsNothing(e *harness.Env) {
	e.CreateReady("app", onSecond(e), withMemoryLimit, harness.WithScale(1, 3), harness.WithEnv("START_DELAY", "3s"))
	pod := e.WaitReadyPods("", 1)[0]
	scheduleOn(e)
	setMinScale(e, 3)
	e.WaitPods("", 3)
	deployments, _ := harness.Record[*appsv1.Deployment](e, e.Kube.AppsV1().Deployments(e.Namespace), "")

	if !*guests {
		e.Crash(pod)
	} else if response, err := e.ClientOf(pod, "8080").Do(e.Ctx, harness.Request{Host: pod.Name, Path: "/allocate?size=64"}); err == nil {
		e.T.Fatalf("The app outlived its memory limit, and answered %v", response)
	}
	e.Eventually("the killed container runs again", func() error {
		pod := harness.Get(e, e.Kube.CoreV1().Pods(e.Namespace), pod.Name)
		if last := pod.Status.ContainerStatuses[0].LastTerminationState.Terminated; last == nil || last.ExitCode != 137 {
			return errors.New("no kill is reported")
		}
		return harness.Differs(harness.PodReady(pod), true)
	})
	scheduleOn(e, first)
	e.WaitReadyPods("", 3)
	e.Gateway().Expect(harness.Host(e.WaitReady("app")), "ok")
	expectReplicas(e, deployments, 3)
}

// expectReplicas requires that a Deployment never had fewer replicas.
func expectReplicas(e *harness.Env, deployments *harness.History[*appsv1.Deployment], want int32) {
	e.T.Helper()
	for _, change := range deployments.Changes() {
		if got := *change.Object.Spec.Replicas; got < want {
			e.T.Fatalf("At %s the Deployment was scaled to %d of %d pods", change.At.UTC().Format(time.TimeOnly), got, want)
		}
	}
}

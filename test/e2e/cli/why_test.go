//go:build e2e

package cli

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

func TestWhy(t *testing.T) {
	t.Parallel()
	type options = []harness.Option
	for _, tc := range []struct {
		name string
		// cause prepares the namespace, and returns what makes the Service fail in it.
		cause  func(*harness.Env) options
		reason string
		want   []string
	}{{
		name: "no node",
		cause: func(*harness.Env) options {
			return options{harness.WithSpec(func(s *v1.RevisionSpec) { s.NodeSelector = map[string]string{"test.ebbtide.dev/absent": "true"} })}
		},
		reason: "Unschedulable",
		want:   []string{"Blocked at Pod", "didn't match Pod's node affinity/selector", "Add a node that fits"},
	}, {
		name: "quota",
		cause: func(e *harness.Env) options {
			e.ForbidPods()
			return nil
		},
		reason: "FailedCreate",
		want:   []string{"Blocked at Deployment", "exceeded quota: no-pods", "kubectl describe resourcequota"},
	}, {
		name: "admission",
		cause: func(e *harness.Env) options {
			harness.Edit(e, e.Kube.CoreV1().Namespaces(), e.Namespace, func(ns *corev1.Namespace) {
				ns.Labels["pod-security.kubernetes.io/enforce"] = "restricted"
			})
			return nil
		},
		reason: "FailedCreate",
		want:   []string{"Blocked at Deployment", "violates PodSecurity", "the policy that refuses it"},
	}, {
		name:   "Secret",
		cause:  func(*harness.Env) options { return options{harness.WithSecretVolume("token")} },
		reason: "MissingReference",
		want:   []string{`Secret "token" does not exist`, "Create what is missing"},
	}, {
		name: "ConfigMap",
		cause: func(*harness.Env) options {
			return options{harness.WithContainer(func(c *corev1.Container) {
				c.EnvFrom = []corev1.EnvFromSource{{ConfigMapRef: &corev1.ConfigMapEnvSource{LocalObjectReference: corev1.LocalObjectReference{Name: "flags"}}}}
			})}
		},
		reason: "MissingReference",
		want:   []string{`ConfigMap "flags" does not exist`, "Create what is missing"},
	}, {
		name: "service account",
		cause: func(*harness.Env) options {
			return options{harness.WithSpec(func(s *v1.RevisionSpec) { s.ServiceAccountName = "robot" })}
		},
		reason: "FailedCreate",
		want:   []string{`serviceaccount "robot" not found`, "Create the service account"},
	}, {
		name: "registry",
		cause: func(e *harness.Env) options {
			harness.SkipUnlessBuiltin(e.T)
			host, _, _ := strings.Cut(os.Getenv("KO_DOCKER_REPO"), ":")
			return options{harness.WithImage(net.JoinHostPort(host, "1") + "/app:v1")} // Nothing listens there.
		},
		reason: "registries-skipping-tag-resolving",
		want:   []string{"Blocked at Revision app-00001: ResolvingDigests", "connection refused", "Make the registry reachable"},
	}, {
		name: "loopback",
		cause: func(*harness.Env) options {
			return options{harness.WithEnv("LISTEN_HOST", "127.0.0.1"), harness.WithTemplateAnnotation("serving.knative.dev/progress-deadline", "5s")}
		},
		reason: "does not answer on port",
		want:   []string{"ProgressDeadlineExceeded", "port 8080", "127.0.0.1", "NetworkPolicy"},
	}, {
		name:   "no image",
		cause:  func(e *harness.Env) options { return options{harness.WithImage(e.OwnImage("never-pushed"))} },
		reason: "ContainerMissing",
		want:   []string{"Blocked at Revision app-00001: ContainerMissing", "never-pushed", "Push the image"},
	}, {
		name: "exit",
		cause: func(*harness.Env) options {
			return options{harness.WithEnv("EXIT_CODE", "3"), harness.WithEnv("EXIT_MESSAGE", "no \x1b[2Jdatabase\a")}
		},
		reason: "ExitCode3",
		want:   []string{"Blocked at Pod", "exited with code 3: no database.", "Last log lines of container user-container |"},
	}} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			e := harness.New(t)
			e.Create("app", tc.cause(e)...)
			harness.WaitFor(e, e.Revisions(), "app-00001", func(revision *v1.Revision) error {
				return harness.HasWords(fmt.Sprint(harness.IsReady(revision)), tc.reason)
			})
			var exit harness.Exit
			e.Eventually("why names the cause", func() error {
				exit = ebb(e, "why app")
				return exit.Is(unwell, append(tc.want, "◀ blocks")...)
			})
			if t.Log("\n" + exit.Stdout); strings.ContainsAny(exit.Stdout, "\x1b\a") {
				t.Errorf("The output has control characters: %q", exit.Stdout)
			}
		})
	}
}

func TestWhyEveryPodIsUnready(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.CreateReady("app", harness.WithScale(1, 1), harness.WithReadinessPath("/healthz"))
	e.TellPod(e.WaitReadyPods("", 1)[0].Name, "/set?ready=false")
	// The progress deadline, of 10 minutes, must not be what ends this wait.
	e.Eventually("why names the probe", func() error { return ebb(e, "why app").Is(unwell, "◀ blocks", "readiness probe") })
}

func TestWhyAPodIsEjectedAndReplaced(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host := harness.InternalHost(e.CreateReady("app", harness.WithScale(2, 2)))
	pods := e.WaitReadyPods("", 2)
	sick, healthy := pods[0], pods[1]
	expectMetric := func(name string, want float64) {
		t.Helper()
		e.Eventually(fmt.Sprint(name, " is ", want), func() error {
			var sum float64
			for _, controller := range e.System().ReadyPods("app=controller") {
				sum += e.Metric(controller, name)
			}
			return harness.Differs(sum, want)
		})
	}
	load := e.InternalGateway().StartLoad(harness.LoadSpec{Host: host, Callers: 2, Pause: 100 * time.Millisecond})
	e.ExpectNoFailures(load.Next(20))

	e.TellPod(sick.Name, "/set?fault=errors")
	began := time.Now()
	harness.WaitFor(e, e.Revisions(), "app-00001", func(r *v1.Revision) error {
		return errors.Join(harness.IsReady(r), harness.IsFalse(r, "PodsHealthy", sick.Name))
	})
	ejected := time.Since(began)
	expectMetric("ebbtide_pods_unhealthy", 1)
	e.Must(ebb(e, "why app").Is(fine, "Pod/"+sick.Name+" Ejected", "fails requests that the other pods answer"))

	e.WaitEvent("Revision", corev1.EventTypeWarning, "PodReplaced", sick.Name)
	e.WaitGone(sick)
	t.Logf("Status showed the ejection after %v, and the pod was gone after %v", ejected, time.Since(began))
	e.WaitReadyPods("", 2)
	if answered := e.ExpectNoFailures(load.Next(50)).Pods(); len(answered) != 2 || answered[healthy.Name] == 0 {
		t.Errorf("The answers came from %v, want %s and a new pod", answered, healthy.Name)
	}
	harness.WaitFor(e, e.Revisions(), "app-00001", func(r *v1.Revision) error { return harness.Differs(r.Status.GetCondition("PodsHealthy"), nil) })
	expectMetric("ebbtide_pods_unhealthy", 0)
	expectMetric("ebbtide_pod_replacements_total", 1)
	e.Must(ebb(e, "why app").Is(fine, "Nothing blocks", "Replacing pod \""+sick.Name))
}

func TestWhyARolloutWaitsForAStream(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithAnnotation("ebbtide.dev/rollout-strategy", "Recreate"), harness.WithAnnotation("ebbtide.dev/stream-grace-period", "1h"))
	request, err := http.NewRequestWithContext(e.Ctx, http.MethodGet, "http://"+harness.InternalHost(service)+"/events?count=100000", nil)
	e.Must(err)
	response, err := e.InternalGateway().HTTP.Do(request)
	e.Must(err)
	defer response.Body.Close()

	e.Update("app", harness.WithMessage("new"))
	e.Eventually("why names the stream", func() error {
		return ebb(e, "why app").Is(unwell, "serves on", "streams get 1h", "ebbtide.dev/stream-grace-period")
	})
}

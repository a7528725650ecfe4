//go:build e2e

package serving

import (
	"errors"
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

const (
	progressDeadline = 15 * time.Second
	// healsWithin is the promised 30 s, and 5 s for a pod to start.
	healsWithin = 35 * time.Second
	// whatHappensNext is in the message of every failure that clears when its cause goes away.
	whatHappensNext = "turns Ready by itself"
)

var withDeadline = harness.WithTemplateAnnotation("serving.knative.dev/progress-deadline", progressDeadline.String())

// cause is something outside a Service that keeps its pods from starting.
type cause struct {
	// arrange sets the cause up. It returns the option that exposes a Service to it, and how to remove it.
	arrange func(e *harness.Env) (_ harness.Option, mend func())
	// words are in the Service's message.
	words []string
	// atOnce means that the Service does not wait for the deadline to turn False.
	atOnce bool
	// retryEvent is the reason of the Event that Kubernetes records on each of its own attempts.
	retryEvent string
}

var ownCauses = map[string]cause{
	"quota": {
		words:      []string{"exceeded quota: no-pods"},
		retryEvent: "FailedCreate",
		arrange: func(e *harness.Env) (harness.Option, func()) {
			return func(*v1.Service) {}, e.ForbidPods()
		},
	},
	"tag": {
		words:  []string{"The image does not exist", ":later"},
		atOnce: true,
		arrange: func(e *harness.Env) (harness.Option, func()) {
			return harness.WithImage(e.OwnImage("later")), func() { e.Push("testapp", e.OwnImage("later")) }
		},
	},
	"secret": {
		words:      []string{`Secret "token"`},
		retryEvent: "FailedMount",
		arrange:    missingSecret,
	},
}

func TestFailureHeals(t *testing.T) {
	t.Parallel()
	for name, c := range ownCauses {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := harness.New(t)
			option, mend := c.arrange(e)
			c.expectFailure(e, option, withDeadline)
			if c.retryEvent != "" {
				awaitRetry(e, c.retryEvent)
			}
			mend()
			expectHealed(e, time.Now())
		})
	}
}

// The deadline is the stock 10 minutes, so each cause is seen while the Service is still Unknown.
func TestCauseIsNamedBeforeTheDeadline(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		arrange func(*harness.Env) (harness.Option, func())
		words   []string
	}{
		"secret": {missingSecret, []string{"MissingReference", `Secret "token"`}},
		"room": {func(*harness.Env) (harness.Option, func()) {
			return harness.WithContainer(func(c *corev1.Container) {
				c.Resources.Requests = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("10000")}
			}), nil
		}, []string{"Unschedulable", "Insufficient cpu"}},
		"services": {func(e *harness.Env) (harness.Option, func()) {
			return harness.WithMessage("new"), e.Forbid(corev1.ResourceServices)
		}, []string{"WriteFailed", "exceeded quota: no-services"}},
	} {
		for _, deploy := range []string{"first", "update"} {
			t.Run(name+"/"+deploy, func(t *testing.T) {
				t.Parallel()
				e := harness.New(t)
				write := e.Create
				if deploy == "update" {
					e.CreateReady("app")
					write = e.Update
				}
				option, mend := c.arrange(e)
				write("app", option)
				took := e.Within(healsWithin, "the Service names the cause", func() error {
					return harness.HasWords(fmt.Sprint(harness.IsReady(harness.Get(e, e.Services(), "app"))), c.words...)
				})
				t.Logf("After %v, %v", took.Round(time.Millisecond), harness.IsReady(harness.Get(e, e.Services(), "app")))
				if mend != nil {
					mend()
					e.WaitReady("app")
				}
			})
		}
	}
}

// With -long the outage lasts 5 minutes, by when Kubernetes' back-offs are minutes long, and the other causes join in.
func TestGlobalOutageHeals(t *testing.T) {
	harness.SkipUnlessBuiltin(t)
	e := harness.New(t)
	e.SetConfig("config-deployment", map[string]string{"progress-deadline": progressDeadline.String()})
	e.Push("testapp", e.OwnImage("there"))

	type failure struct {
		env  *harness.Env
		mend func()
	}
	failures := map[string]failure{}
	if harness.Long() {
		// These start first: without a node and a registry they would fail for the wrong reason.
		for name, c := range ownCauses {
			env := harness.New(t)
			option, mend := c.arrange(env)
			c.expectFailure(env, option)
			failures[name] = failure{env, mend}
		}
	}

	uncordon, startRegistry := e.Cordon(), e.StopDaemon("registry")
	var over time.Time
	scenarios := map[string]harness.Scenario{
		"node": func(e *harness.Env, disturb func()) {
			cause{words: []string{"No node can take its pod", "were unschedulable"}}.expectFailure(e, harness.WithScale(3, 3))
			expectEqual(e.T, "pods for a cluster autoscaler to see", len(e.Pods("")), 3)
			disturb()
			expectHealed(e, over)
		},
		"registry": func(own *harness.Env, disturb func()) {
			cause{words: []string{"connection refused", "registries-skipping-tag-resolving"}}.
				expectFailure(own, harness.WithImage(e.OwnImage("there")))
			disturb()
			expectHealed(own, over)
		},
	}
	for name, f := range failures {
		scenarios[name] = func(e *harness.Env, disturb func()) {
			disturb()
			expectHealed(f.env.For(e.T), over)
		}
	}
	began := time.Now()
	harness.Around(t, func() {
		if harness.Long() {
			time.Sleep(time.Until(began.Add(5 * time.Minute)))
		}
		startRegistry()
		uncordon()
		for _, f := range failures {
			f.mend()
		}
		over = time.Now()
	}, scenarios)
}

func missingSecret(e *harness.Env) (_ harness.Option, mend func()) {
	return harness.WithSecretVolume("token"), func() {
		harness.Create(e, e.Kube.CoreV1().Secrets(e.Namespace), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "token"}})
	}
}

// expectFailure creates the Service "app", and sees it turn False for this cause.
func (c cause) expectFailure(e *harness.Env, options ...harness.Option) {
	e.T.Helper()
	began := time.Now()
	e.Create("app", options...)
	service := e.WaitFalse("app", append(c.words, whatHappensNext)...)
	took := time.Since(began)
	if c.atOnce == (took >= progressDeadline) {
		e.T.Errorf("The Service turned False after %v, with a deadline of %v", took, progressDeadline)
	}
	e.T.Logf("False after %v: %s", took.Round(time.Millisecond), service.Status.GetCondition(apis.ConditionReady).Message)

	e.Must(errors.Join(
		harness.IsFalse(harness.Get(e, e.Configurations(), "app"), apis.ConditionReady, c.words...),
		harness.IsFalse(harness.Get(e, e.Revisions(), "app-00001"), apis.ConditionReady, c.words...)))
	e.WaitEvent("Service", corev1.EventTypeWarning, c.words...)
	e.WaitEvent("Revision", corev1.EventTypeWarning, c.words...)
}

// expectHealed requires the first Revision of "app" to be Ready and serving soon after the cause went away.
func expectHealed(e *harness.Env, mended time.Time) {
	e.T.Helper()
	service := e.WaitReady("app")
	e.Gateway().Expect(harness.Host(service), "ok")
	took := time.Since(mended)
	e.T.Logf("Ready and serving %v after the cause went away", took.Round(time.Millisecond))
	if took > healsWithin {
		e.T.Errorf("That is more than %v", healsWithin)
	}
	expectEqual(e.T, "the Revisions", revisionNames(e, ""), []string{"app-00001"})
	e.WaitEvent("Service", corev1.EventTypeNormal, "Ready")
}

// awaitRetry returns just after Kubernetes has tried and failed once more.
func awaitRetry(e *harness.Env, reason string) {
	e.T.Helper()
	attempts := func() (n int32) {
		for _, event := range e.Events("reason=" + reason) {
			n += max(1, event.Count)
		}
		return n
	}
	before := attempts()
	e.Eventually("Kubernetes tries again", func() error {
		if attempts() == before {
			return fmt.Errorf("there are still %d %s Events", before, reason)
		}
		return nil
	})
}

//go:build e2e

package serving

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

func TestProbesHoldBackReady(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	overHTTP := corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: "/healthz"}}
	// An app that is late to be ready has its port open from the start.
	lateReady, lateListening := harness.WithEnv("READY_DELAY", "4s"), harness.WithEnv("START_DELAY", "4s")
	var names []string
	for kind, tc := range map[string]struct {
		handler corev1.ProbeHandler
		late    harness.Option
	}{
		"http": {overHTTP, lateReady},
		"tcp":  {corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{}}, lateListening},
		"exec": {corev1.ProbeHandler{Exec: &corev1.ExecAction{Command: []string{"/ko-app/testapp", "probe"}}}, lateReady},
		"grpc": {corev1.ProbeHandler{GRPC: &corev1.GRPCAction{}}, lateReady},
	} {
		for period := range int32(2) {
			names = append(names, e.Create(fmt.Sprintf("%s-%d", kind, period), tc.late, harness.WithContainer(func(c *corev1.Container) {
				c.ReadinessProbe = &corev1.Probe{ProbeHandler: tc.handler, PeriodSeconds: period}
			})).Name)
		}
	}
	names = append(names, e.Create("startup", lateReady, harness.WithContainer(func(c *corev1.Container) {
		c.StartupProbe = &corev1.Probe{ProbeHandler: overHTTP, PeriodSeconds: 1, FailureThreshold: 120}
	})).Name)

	// Each is asked as soon as it is Ready.
	gateway := e.Gateway()
	e.Eventually("all are Ready", func() error {
		list, err := e.Services().List(e.Ctx, metav1.ListOptions{})
		e.Must(err)
		for _, service := range list.Items {
			if i := slices.Index(names, service.Name); i >= 0 && harness.IsReady(&service) == nil {
				expectStatus(t, service.Name, gateway.Get(harness.Host(&service), "/healthz"), http.StatusOK)
				names = slices.Delete(names, i, i+1)
			}
		}
		return harness.Differs(names, nil, cmpopts.EquateEmpty())
	})
}

func TestProbesHoldBackAWakingRequest(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", withoutPods, harness.WithEnv("READY_DELAY", "2s"), harness.WithReadinessPath("/healthz"))
	expectStatus(t, "/healthz", e.Gateway().Get(harness.Host(service), "/healthz"), http.StatusOK)
}

func TestProbesKeepTrafficFromAnUnreadyPod(t *testing.T) {
	t.Parallel()
	for period := range int32(2) {
		t.Run(fmt.Sprint("period ", period), func(t *testing.T) {
			t.Parallel()
			e := harness.New(t)
			gateway := e.Gateway()
			host := harness.Host(e.CreateReady("app", harness.WithScale(1, 1), harness.WithReadinessPath("/healthz"),
				harness.WithContainer(func(c *corev1.Container) { c.ReadinessProbe.PeriodSeconds = period })))
			pod := e.WaitReadyPods(harness.OfService("app"), 1)[0].Name

			e.TellPod(pod, "/set?ready=false")
			e.Within(time.Minute, "a request is held or gets 503", func() error {
				ctx, cancel := context.WithTimeout(e.Ctx, 5*time.Second)
				defer cancel()
				response, err := gateway.Do(ctx, harness.Request{Host: host})
				if errors.Is(err, context.DeadlineExceeded) || err == nil && response.Status == http.StatusServiceUnavailable {
					return nil
				}
				e.Must(err)
				expectStatus(t, "while the pod turns unready", response, http.StatusOK)
				return errors.New("the pod still gets requests")
			})

			e.TellPod(pod, "/set?ready=true")
			gateway.Expect(host, "ok")
		})
	}
}

func TestProbesRestartADeadContainer(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithScale(1, 1), harness.WithContainer(func(c *corev1.Container) {
		c.LivenessProbe = &corev1.Probe{
			ProbeHandler: corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: "/livez"}}, PeriodSeconds: 1, TimeoutSeconds: 10,
		}
	}))
	name, pods := e.WaitReadyPods(harness.OfService("app"), 1)[0].Name, e.Kube.CoreV1().Pods(e.Namespace)
	restarts := func(pod *corev1.Pod) int32 { return pod.Status.ContainerStatuses[0].RestartCount }
	e.Consistently(4*time.Second, "a live container is left alone", func() error { return harness.Differs(restarts(harness.Get(e, pods, name)), 0) })

	e.TellPod(name, "/set?live=false")
	harness.WaitFor(e, pods, name, func(pod *corev1.Pod) error { return harness.Differs(restarts(pod), 1) })
	e.Gateway().Expect(harness.Host(service), "ok")
	expectEqual(t, "generation", e.WaitReady("app").Generation, 1)
}

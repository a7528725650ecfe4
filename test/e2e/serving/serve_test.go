//go:build e2e

package serving

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// It measures a time, so it runs before the parallel tests take the machine.
func TestServiceWithOnlyAnImage(t *testing.T) {
	e := harness.New(t)
	public, internal := e.Gateway(), e.InternalGateway()
	pods := e.WatchPods("")
	services, _ := harness.Record[*v1.Service](e, e.Services(), "")

	created := time.Now()
	service := e.CreateReady("app")
	public.Expect(harness.Host(service), "ok")
	internal.Expect(harness.InternalHost(service), "ok")
	expectEqual(t, "status.url", service.Status.URL.String(), "http://app."+e.Namespace+"."+domain)
	expectEqual(t, "status.address.url", service.Status.Address.URL.String(), "http://app."+e.Namespace+".svc.cluster.local")

	podReady := whenFirst(e, pods.History, harness.PodReady)
	serviceReady := whenFirst(e, services, func(s *v1.Service) bool { return harness.IsReady(s) == nil })
	t.Logf("Ready %v after its creation, and %v after its pod", serviceReady.Sub(created), serviceReady.Sub(podReady))
	if lag := serviceReady.Sub(podReady); lag > 3*time.Second {
		t.Errorf("The Service was Ready %v after its pod, want at most 3s", lag)
	}
}

// whenFirst waits for a change that matches, and says when the first such arrived.
func whenFirst[T any](e *harness.Env, history *harness.History[T], matches func(T) bool) (at time.Time) {
	e.T.Helper()
	e.Eventually("the watch shows the change", func() error {
		for _, change := range history.Changes() {
			if at = change.At; matches(change.Object) {
				return nil
			}
		}
		return errors.New("no event matches")
	})
	return at
}

func TestPodHoldsOnlyTheUsersContainers(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.CreateReady("app")

	pod := e.WaitReadyPods(harness.OfService("app"), 1)[0]
	if len(pod.Spec.Containers) != 1 || len(pod.Spec.InitContainers) != 0 {
		t.Fatalf("The pod has the containers %v and the init containers %v", pod.Spec.Containers, pod.Spec.InitContainers)
	}
	container := pod.Spec.Containers[0]
	expectEqual(t, "name", container.Name, "user-container")
	expectEqual(t, "image", container.Image, e.Image("testapp"))
	expectEqual(t, "ports", container.Ports, []corev1.ContainerPort{{Name: "user-port", ContainerPort: 8080, Protocol: corev1.ProtocolTCP}})
	expectEqual(t, "terminationMessagePolicy", container.TerminationMessagePolicy, corev1.TerminationMessageFallbackToLogsOnError)
	for _, volume := range pod.Spec.Volumes {
		if !strings.HasPrefix(volume.Name, "kube-api-access-") {
			t.Errorf("The pod has the volume %q", volume.Name)
		}
	}
	if !strings.HasPrefix(pod.Name, "app-00001-deployment-") {
		t.Errorf("The pod is named %q, want its Deployment's name first", pod.Name)
	}
}

func TestReadyNeverRunsAheadOfAnUpdate(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	replicas := gatewayReplicas(e)
	history, _ := harness.Record[*v1.Service](e, e.Services(), "")
	service := e.CreateReady("app", harness.WithMessage("1"))
	expectEqual(t, "observedGeneration of a fresh Service", service.Status.ObservedGeneration, 1)
	load := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Callers: 2})

	for generation := 2; generation <= 6; generation++ {
		message, name := strconv.Itoa(generation), fmt.Sprintf("app-%05d", generation)
		e.Update("app", harness.WithMessage(message))
		e.WaitReady("app")

		// Nothing here waits, since Ready promises all of it.
		for _, replica := range replicas {
			replica.Expect(harness.Host(service), message)
		}
		revision, configuration := harness.Get(e, e.Revisions(), name), harness.Get(e, e.Configurations(), "app")
		e.Must(harness.IsReady(revision))
		expectEqual(t, "generation label", revision.Labels[generationLabel], message)
		expectEqual(t, "latest created", configuration.Status.LatestCreatedRevisionName, name)
		expectEqual(t, "latest ready", configuration.Status.LatestReadyRevisionName, name)
		expectTraffic(t, harness.Get(e, e.Routes(), "app").Status.Traffic, routedTo(name, 100, "", true))
	}
	e.ExpectNoFailures(load.Stop())

	whenFirst(e, history, func(s *v1.Service) bool { return s.Generation == 6 && harness.IsReady(s) == nil })
	expectNeverFalse(t, history)
	for _, change := range history.Changes() {
		if seen := change.Object; harness.IsReady(seen) == nil {
			name := fmt.Sprintf("app-%05d", seen.Generation)
			expectEqual(t, "latest ready of a Ready Service", seen.Status.LatestReadyRevisionName, name)
			expectTraffic(t, seen.Status.Traffic, routedTo(name, 100, "", true))
		}
	}
}
